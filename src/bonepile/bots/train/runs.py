"""What the expert chooses between: single plays, or in a long first turn whole trains."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bonepile.bots.train.exploring import LENGTH, MOST_RUNS, NUMBERS, Explorer
from bonepile.bots.train.features import plan
from bonepile.bots.train.kernel import TrainPosition
from bonepile.bots.train.planning import plan_train
from bonepile.rules.ends.moves import Play, play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, without
from bonepile.rules.train.moves import STOP
from bonepile.rules.train.view import TrainView

_EXPLORED = 400
"""The rest of the explorer's room is for the planner's trains."""


class Run(NamedTuple):
    """Plays on one train. In a long first turn a stop follows them."""

    arm: int
    numbers: tuple[int, ...]
    """The one that each leaves open."""

    def moves(self, view: TrainView) -> list[Move]:
        """From the seat to move. The stop is there only if the turn needs it."""
        train = view.layout.arms[self.arm]
        tiles = (Tile(*ends) for ends in pairwise((train.number, *self.numbers)))
        plays: list[Move] = [play(tile, train.name) for tile in tiles]
        return [*plays, STOP] if view.to_move in view.layout.starting else plays


def runs_for(view: TrainView, position: TrainPosition, explorer: Explorer) -> list[Run]:
    """At least one for each legal play or stop. They are also left in the explorer, in order."""
    layout, seat, runs = view.layout, view.to_move or 0, []
    for move in view.legal_moves:
        if isinstance(move, Play):
            arm = layout.place_of(move.end)
            numbers = [move.tile.other_end(layout.arms[arm].number)]
            if seat in layout.starting:
                rest = plan_train(without(view.hand, move.tile), numbers[0], view.options)
                numbers += [outer for _, outer in rest]
            runs += [Run(arm, tuple(numbers[:length])) for length in range(len(numbers), 0, -1)]
        else:
            runs.append(Run(seat, ()))
    rows = np.asarray(explorer.runs)
    if seat in layout.starting:
        explored = rows[: plan(position, seat, explorer, _EXPLORED)].tolist()
        runs += [Run(seat, tuple(row[NUMBERS:][: row[LENGTH]])) for row in explored]
        runs = _distinct(runs, layout.arms[seat].number)[:MOST_RUNS]
    for row, run in zip(rows, runs, strict=False):
        row[: NUMBERS + len(run.numbers)] = run.arm, len(run.numbers), *run.numbers
    return runs


def _distinct(runs: list[Run], start: int) -> list[Run]:
    """Trains that start alike and use the same tiles come to the same, whatever their order."""
    first: dict[object, Run] = {}
    for run in runs:
        numbers = start, *run.numbers
        tiles = frozenset(1 << inner | 1 << outer for inner, outer in pairwise(numbers))
        ends_on_double = len(set(numbers[-2:])) == 1
        first.setdefault((run.numbers[:1], tiles, ends_on_double), run)
    return list(first.values())
