"""A hand's moves and shuffle as arrays, for the kernels to replay."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel
from bonepile.bots.draw.table import (
    DRAW,
    LEFT,
    OPEN,
    PASS,
    RIGHT,
    Table,
    deal,
    index_of,
    make,
)
from bonepile.rules.draw.hand import DrawHand
from bonepile.rules.ends.moves import Draw, Play
from bonepile.rules.moves import Event, Move
from bonepile.rules.tiles import Tile

UNKNOWN = 255
"""In place of a tile."""
EVENT = np.dtype([(name, np.int64) for name in ("seat", "kind", "tile", "left", "right")])
"""A move, the tile that was played or drawn, and the ends that its player faced."""
History = Any
Shuffle = Any
"""The tiles of the set in the order that they are dealt, seat by seat, and then drawn."""

_KINDS = {None: OPEN, "left": LEFT, "right": RIGHT}


def kind_and_tile(move: Move) -> tuple[int, int]:
    if isinstance(move, Play):
        return _KINDS[move.end], index_of(move.tile)
    return DRAW if isinstance(move, Draw) else PASS, UNKNOWN


def history_of(events: Iterable[Event]) -> History:
    rows, left, right = [], 0, 0
    for seat, move, outcome in events:
        kind, tile = kind_and_tile(move)
        rows.append(
            (seat, kind, index_of(outcome) if isinstance(outcome, Tile) else tile, left, right)
        )
        if isinstance(move, Play):
            if kind == OPEN:
                left, right = move.tile
            elif kind == LEFT:
                left = move.tile.other_end(left)
            else:
                right = move.tile.other_end(right)
    return np.array(rows, EVENT)


def shuffle_of(hand: DrawHand, history: History) -> Shuffle:
    """Of an open hand. The tiles that were never drawn lie in rising order."""
    dealt = [index_of(tile) for tiles in hand.dealt for tile in tiles]
    drawn = history["tile"][history["kind"] == DRAW].tolist()
    return np.array([*dealt, *drawn, *sorted(map(index_of, hand.boneyard))], np.uint8)


@kernel
def replay(table: Table, shuffle: Shuffle, history: History, opener: int) -> None:
    for place in range(table.size):
        table.order[place] = shuffle[place]
    deal(table, opener)
    for event in history:
        make(table, event.kind, event.tile)


def opener_of(history: History, to_move: int | None) -> int:
    return int(history[0]["seat"]) if len(history) else to_move or 0
