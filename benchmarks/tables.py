"""One player, or a partnership, among others at a table. Each deal is played from every side."""

import time
from collections.abc import Callable
from typing import Any

import bonepile
from bonepile.bots.ladder import Bot
from bonepile.lab.estimates import Ratio, as_text

HEADING = f"{'table':13}{'par':>4}{'matches':>8}  {'won':20}{'points a hand':17}mean ms  most ms"


def play_deal(start: bonepile.Match, ours: Bot, theirs: Bot, times: list[float]) -> list[Ratio]:
    """The share of matches won outright, and net points a hand against the others' mean."""
    sides, wins, net, hands = start.options.sides, 0, 0, 0
    for side in sides:
        match = start
        while not match.over:
            view, started = match.view(match.to_move), time.process_time()
            move = (ours if view.seat in side else theirs).choose(view)
            if view.seat in side and len(view.legal_moves) > 1:
                times.append(time.process_time() - started)
            match = match.play(move)
        wins += match.winners == side
        ahead = sum(match.scores[side[0]] - match.scores[other[0]] for other in sides)
        net += match.scoring.sign * ahead
        hands += len(match.finished) * (len(sides) - 1)
    return [Ratio.of(wins, len(sides)), Ratio.of(net, hands)]


def measure(
    game: str,
    chosen: dict[str, Any],
    players: Callable[[int], tuple[Bot, Bot]],
    seed: int,
    matches: int = 0,
    hands: int = 0,
) -> str:
    """A row under HEADING, less its name, from at least so many matches and hands."""
    short = bonepile.new_match(game, seed=seed, hands=2, **chosen)
    play_deal(short, *players(seed), [])  # loading kernels is not timed
    sides, wins, points = len(short.options.sides), Ratio(), Ratio()
    times: list[float] = []
    while wins.y < matches or points.y < hands * (sides - 1):
        start = bonepile.new_match(game, seed=seed + wins.samples, **chosen)
        won, net = play_deal(start, *players(seed + wins.samples), times)
        wins, points = wins + won, points + net
    return (
        f"{1 / sides:4.0%}{wins.y:8}  {as_text(wins.share(), 'percent'):20}"
        f"{as_text(points.mean(), 'signed'):17}"
        f"{1000 * sum(times) / len(times):7.1f}{1000 * max(times):9.0f}"
    )
