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
    """That was played or drawn. The rest is filled in by `replay`."""
    faced: int
    """The mask of the numbers that its player could match."""
    covered: int
    could_draw: bool
    could_play: bool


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
    return np.array([(*row, 0, 0, False, False) for row in rows], Step.stored)


def shuffle_of(hand: EndsHand) -> Shuffle:
    """Of an open hand. The tiles that were never drawn lie in rising order."""
    dealt = [INDEX[tile] for tiles in hand.dealt for tile in tiles]
    drawn = [INDEX[outcome] for _, _, outcome in hand.events if isinstance(outcome, Tile)]
    return np.array([*dealt, *drawn, *sorted(INDEX[tile] for tile in hand.boneyard)], np.uint8)


@generic
def replay(position: Position, shuffle: Shuffle, history: History) -> None:
    """Also notes what each step's player faced. With no steps, the seat to move stays so."""
    for place in range(len(shuffle)):
        position.order[place] = shuffle[place]
    rules.deal(position, history[0].seat if len(history) else position.to_move)
    for step in history:
        if step.action != OPEN:
            step.faced = rules.open_numbers(position)
            step.covered = position.ends[max(step.action, 0)]
            step.could_draw = rules.can_draw(position)
            step.could_play = rules.count_plays(position, whole(rules.ANY_PIPS)) > 0
        rules.make(position, step.action, step.tile)
