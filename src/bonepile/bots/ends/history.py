"""A hand's moves and shuffle as arrays, for the kernels to replay."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Array, Record, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.kernel import DRAW, GIVE_WAY, INDEX, OPEN, PASS, Position
from bonepile.bots.ends.overriding import generic
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.moves import Event, Move
from bonepile.rules.tiles import Tile

UNKNOWN = 255
"""In place of a tile."""
Shuffle = NDArray[np.uint8]
"""The tiles of the set in the order that they are dealt, seat by seat, and then drawn."""


class Step(Record):
    seat: int
    action: int
    tile: int
    """That was played or drawn."""


History = Array[Step]


def action_and_tile(move: Move, options: EndsOptions) -> tuple[int, int]:
    if isinstance(move, Play):
        return OPEN if move.end is None else options.arm_names.index(move.end), INDEX[move.tile]
    return {"draw": DRAW, "pass": PASS}.get(move.verb, GIVE_WAY), UNKNOWN


def history_of(events: Iterable[Event], options: EndsOptions) -> History:
    rows = []
    for seat, move, outcome in events:
        action, tile = action_and_tile(move, options)
        rows.append((seat, action, INDEX[outcome] if isinstance(outcome, Tile) else tile))
    return np.array(rows, Step.stored)


def shuffle_of(hand: EndsHand) -> Shuffle:
    """Of an open hand. The tiles that were never drawn lie in rising order."""
    dealt = [INDEX[tile] for tiles in hand.dealt for tile in tiles]
    drawn = [INDEX[outcome] for _, _, outcome in hand.events if isinstance(outcome, Tile)]
    return np.array([*dealt, *drawn, *sorted(INDEX[tile] for tile in hand.boneyard)], np.uint8)


@generic
def redeal(position: Position, shuffle: Shuffle, history: History) -> None:
    """Go back to before the first move. If there has been none, the seat to move stays so."""
    for place in range(len(shuffle)):
        position.order[place] = shuffle[place]
    rules.deal(position, history[0].seat if len(history) else position.to_move)


@generic
def replay(position: Position, shuffle: Shuffle, history: History) -> None:
    redeal(position, shuffle, history)
    for step in history:
        rules.make(position, step.action, step.tile)


class Situation(Record):
    """What the player of a step faced."""

    numbers: int
    """The mask of those that it could match."""
    covered: int
    """The number that it played on."""
    can_play: bool
    can_draw: bool


def situations(position: Position, shuffle: Shuffle, history: History) -> Array[Situation]:
    """One for each step. The position is left after the last."""
    found = Situation.zeros(len(history))
    _observe(position, shuffle, history, found)
    return found


@generic
def _observe(position: Position, shuffle: Shuffle, history: History, out: Array[Situation]) -> None:
    redeal(position, shuffle, history)
    for time in range(len(history)):
        step, faced = history[time], out[time]
        if step.action != OPEN:
            faced.numbers = rules.open_numbers(position)
            faced.covered = position.ends[max(step.action, 0)]
            faced.can_play = rules.count_plays(position, whole(rules.ANY_PIPS)) > 0
            faced.can_draw = rules.can_draw(position)
        rules.make(position, step.action, step.tile)
