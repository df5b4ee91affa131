"""The bot matches on which the coach is measured."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, count, cycle
from typing import Any

import bonepile
from bonepile.bots import LEVELS
from bonepile.lab.estimates import Ratio
from bonepile.rules.games import GAMES
from bonepile.rules.match import Match


def sample(points: float, count: int = 1) -> Ratio:
    """A `Ratio` sums whole numbers, so it is given thousandths."""
    return Ratio.of(round(1000 * points), 1000 * count)


def played(game: str, levels: Sequence[str], seed: int, **options: Any) -> Match:
    match = bonepile.new_match(game, seed=seed, **{"players": len(levels), **options})
    bots = [bonepile.bot(level, seed=seed) for level in levels]
    while (seat := match.to_move) is not None:
        match = match.play(bots[seat].choose(match.view(seat)))
    return match


def round_robin(game: str, first_seed: int) -> Iterator[tuple[Sequence[str], Match]]:
    """Usual matches without end, in which all levels meet equally often and change seats."""
    players = bonepile.new_match(game).options.players
    tables = [
        table[turn:] + table[:turn]
        for turn in range(players)
        for table in combinations(LEVELS, players)
    ]
    for seed, levels in zip(count(first_seed), cycle(tables)):
        yield levels, played(game, levels, seed)


def measure_each_game(
    measure: Callable[[str, int, int], None], description: str | None, matches: int
) -> None:
    """Call `measure(game, matches, seed)` as the command line asks."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--matches", type=int, default=matches)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for game in args.games:
        measure(game, args.matches, args.seed)
