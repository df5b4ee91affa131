"""How long a class's match of Diominoes lasts, for each size of group and of hand.

No child was timed: the seconds below are assumptions, and `--pace` scales them all. Pupils think
about a throw at the same time, as the board lets them, and their answers are played in turn.
"""

import argparse
import random
from math import log
from statistics import fmean, quantiles
from typing import NamedTuple

import bonepile
from bonepile.rules.diominoes.moves import PASS, Lay, Scrap, Throw
from bonepile.rules.diominoes.view import DiominoesView

SECONDS = {"sit": 10, "throw": 4, "find": 12, "give up": 16, "scrap": 3}
"""The median time for each. `sit` is for reaching the table and looking at the deal."""
SPREAD = 0.5
"""Of the logarithm of each time: one in twelve takes over twice the median."""
PUPIL_SPREAD = 0.3
"""The same between pupils, who keep their speed for the match."""
SHOWN = 1.0
"""The least time for a move, which must cross the network and be seen."""
OVERLOOKED = 0.15
"""The share of totals that a pupil could make, and passes. A thrower has to look again."""


class Played(NamedTuple):
    seconds: float
    answers: float
    """For each pupil."""
    waits: list[float]
    """How long each move kept the table waiting."""


def play(players: int, tiles: int, pace: float, two_dice: bool, seed: int) -> Played:
    match = bonepile.new_match("diominoes", players=players, tiles=tiles, hands=1, seed=seed)
    chance, bot = random.Random(seed), bonepile.bot("casual", seed=seed)
    speeds = [pace * chance.lognormvariate(0, PUPIL_SPREAD) for _ in range(players)]

    def takes(seat: int, task: str) -> float:
        return speeds[seat] * chance.lognormvariate(log(SECONDS[task]), SPREAD)

    now = max(takes(seat, "sit") for seat in range(players))
    free_from, answers, waits = [now] * players, 0, []
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        assert isinstance(view, DiominoesView)
        move = bot.choose(view)
        if two_dice and isinstance(move, Throw):
            move = Throw(2)
        if view.phase == "answer":
            answers += 1
            overlooks = isinstance(move, Lay) and chance.random() < OVERLOOKED
            if overlooks or move == PASS:
                free_from[seat] += takes(seat, "give up")
            if overlooks and seat != view.thrower:
                move = PASS
            if move != PASS:
                free_from[seat] += takes(seat, "find")
        elif isinstance(move, Scrap):
            free_from[seat] += takes(seat, "scrap")
        else:
            free_from[seat] = now + takes(seat, "throw")
        waits.append(max(SHOWN, free_from[seat] - now))
        now += waits[-1]
        if isinstance(move, Throw):
            free_from = [now] * players
        match = match.play(move)
    return Played(now, answers / players, waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--pace", type=float, default=1, help="1.5 is half as slow again")
    parser.add_argument("--two-dice", action="store_true", help="whatever the odds")
    parser.add_argument("--tiles", type=int, nargs="+", default=[5, 6, 7])
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--clock", type=int, default=60)
    given = parser.parse_args()
    print(f"pupils tiles  median  9 in 10  within {given.minutes:g} min  sums each  over the clock")
    for players in (2, 3, 4):
        for tiles in given.tiles:
            seeds = range(given.matches)
            played = [play(players, tiles, given.pace, given.two_dice, seed) for seed in seeds]
            tenths = quantiles((each.seconds / 60 for each in played), n=10)
            within = fmean(each.seconds <= 60 * given.minutes for each in played)
            late = fmean(wait > given.clock for each in played for wait in each.waits)
            print(
                f"{players:6}{tiles:6}{tenths[4]:8.1f}{tenths[8]:9.1f}{within:15.1%}"
                f"{fmean(each.answers for each in played):11.1f}{late:16.2%}"
            )


if __name__ == "__main__":
    main()
