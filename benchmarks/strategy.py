"""The claims of the strategy pages: players with one habit changed, against the unchanged player.

They meet in the arena, so every deal is played from every seat.
"""

import argparse
import random
from itertools import combinations
from statistics import fmean
from typing import Any

import bonepile
from bonepile import Move, View
from bonepile.lab.arena import Arena
from bonepile.lab.estimates import as_text
from bonepile.lab.runner import run
from bonepile.rules.diominoes.moves import PASS, STOP, Throw
from bonepile.rules.diominoes.totals import chance_of, totals_covered
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import DRAW, Play
from bonepile.rules.games import game_named
from bonepile.rules.tiles import Tiles, full_set


class Habit:
    """Plays as its level does, except where `instead` gives a legal move."""

    level = "club"

    def __init__(self, seed: int) -> None:
        self.usual, self.random = bonepile.bot(self.level, seed), random.Random(seed)

    def choose(self, view: View) -> Move:
        move = self.instead(view) if len(view.legal_moves) > 1 else None
        return move if move is not None and move in view.legal_moves else self.usual.choose(view)

    def instead(self, view: Any) -> Move | None:
        raise NotImplementedError


def _has_drawn(view: DrawView) -> bool:
    return bool(view.events) and view.events[-1][:2] == (view.seat, DRAW)


class DrawsEachTurn(Habit):
    def instead(self, view: DrawView) -> Move | None:
        return None if _has_drawn(view) else DRAW


class DrawsOnFirstTurn(Habit):
    def instead(self, view: DrawView) -> Move | None:
        return None if any(event.seat == view.seat for event in view.events) else DRAW


class DrawsWithOneChoice(Habit):
    """Draws one tile when only one fits, unless it is close to going out."""

    def instead(self, view: DrawView) -> Move | None:
        fitting = {move.tile for move in view.legal_moves if isinstance(move, Play)}
        return DRAW if len(fitting) == 1 and len(view.hand) > 3 and not _has_drawn(view) else None


class DoublesFirst(Habit):
    level = "greedy"

    def instead(self, view: DrawView) -> Move | None:
        doubles = (m for m in view.legal_moves if isinstance(m, Play) and m.tile.is_double)
        return next(doubles, None)


class HeaviestTile(Habit):
    def instead(self, view: DrawView) -> Move | None:
        return bonepile.bot("greedy", self.random.getrandbits(32)).choose(view)


class DrawsOnlyIfStuck(Habit):
    """Where the expert would draw by choice, it makes the play that it values most."""

    level = "expert"

    def instead(self, view: DrawView) -> Move | None:
        from bonepile.bots.draw.search import evaluate

        plays = [move for move in view.legal_moves if move != DRAW]
        if len(plays) == 1:
            return plays[0]
        if (move := self.usual.choose(view)) != DRAW:
            return move
        values = evaluate(view, self.random.getrandbits(32))
        return next(value.move for value in values if value.move != DRAW)


def _odds(hand: Tiles) -> tuple[float, float]:
    one, two = (float(chance_of(totals_covered(hand), dice)) for dice in (1, 2))
    return one, two


class StopsAt4(Habit):
    enough = 4

    def instead(self, view: DiominoesView) -> Move | None:
        if view.phase != "throw":
            return None
        one, two = _odds(view.hand)
        return STOP if view.at_risk >= self.enough else Throw(1 if one > two else 2)


class StopsAt8(StopsAt4):
    enough = 8


class StopsAt12(StopsAt4):
    enough = 12


class StopsAt16(StopsAt4):
    enough = 16


class NeverStops(StopsAt4):
    enough = 1000


class OneDie(Habit):
    """Stops when `club` would."""

    dice = 1

    def instead(self, view: DiominoesView) -> Move | None:
        move = self.usual.choose(view)
        return Throw(self.dice) if isinstance(move, Throw) else move


class TwoDice(OneDie):
    dice = 2


class NeverAnswers(Habit):
    def instead(self, view: DiominoesView) -> Move | None:
        return PASS


class ScrapsAtRandom(Habit):
    def instead(self, view: DiominoesView) -> Move | None:
        return self.random.choice(view.legal_moves) if view.phase == "scrap" else None


def duel(game: str, player: type[Habit], matches: int, jobs: int | None, **rules: object) -> None:
    rivals = [player.level] * (game_named(game).options.settle(rules).players - 1)
    entrant = f"{__file__}:{player.__name__}"
    finished = run(Arena.of(game, [entrant, *rivals], rules, matches, seed=1), jobs)
    total, showing = finished.total, finished.total.sides[0]
    if finished.stopped or total.forfeits:
        raise SystemExit(finished.stopped or total.forfeits[0].reason)
    print(
        f"{player.__name__:<18} v {player.level:<6}",
        f"{as_text(showing.net_points.mean(), 'signed')} a hand in {total.hands:,},",
        f"wins {as_text(showing.wins.share(), 'percent')}",
        flush=True,
    )


def draw(scale: float, jobs: int | None) -> None:
    for player in (DrawsEachTurn, DrawsOnFirstTurn, DrawsWithOneChoice, DoublesFirst, HeaviestTile):
        duel("draw", player, int(scale * 16_000), jobs, hands=1)


def draw_expert(scale: float, jobs: int | None) -> None:
    duel("draw", DrawsOnlyIfStuck, int(scale * 200), jobs)


def diominoes(scale: float, jobs: int | None) -> None:
    stopping = (StopsAt4, StopsAt8, StopsAt12, StopsAt16, NeverStops)
    for player in (*stopping, OneDie, TwoDice, NeverAnswers, ScrapsAtRandom):
        duel("diominoes", player, int(scale * 4000), jobs, hands=1)


def dice(scale: float, jobs: int | None) -> None:
    """Exact: every hand of up to five tiles of the double-six set."""
    print("tiles  one die  two dice  the better  one die is better")
    for size in range(1, 6):
        odds = [_odds(hand) for hand in combinations(full_set(6), size)]
        one, two = map(fmean, zip(*odds, strict=True))
        best, often = fmean(map(max, odds)), fmean(a > b for a, b in odds)
        print(f"{size:>5} {one:>8.1%} {two:>9.1%} {best:>11.1%} {often:>18.1%}")


if __name__ == "__main__":
    studies = {study.__name__: study for study in (draw, draw_expert, diominoes, dice)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=studies)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of hands")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    studies[arguments.study](arguments.scale, arguments.jobs)
