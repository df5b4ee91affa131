"""The two networks at work, with a cache for positions that come up again."""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, Record, kernel, lowest_bit, popcount, random_bits, whole
from bonepile.bots.draw.double_six.endings import exact_points, is_open
from bonepile.bots.draw.double_six.judge_features import judge_features
from bonepile.bots.draw.double_six.kernel import (
    DRAW,
    Table,
    choices,
    is_over,
    moved,
    net_points,
    unseen,
)
from bonepile.bots.draw.double_six.outputs import EXACT
from bonepile.bots.draw.double_six.player_features import player_features
from bonepile.bots.network import JUDGE, OUTPUTS, PLAYER, Layers, Networks, forward

_CACHED = 1 << 13
_TILES_WORKED_OUT = 13
"""In an open ending of a playout. With more it takes longer than the networks do."""


class Evaluator(Record):
    layers: Layers
    keys: Annotated[Array[int], np.int64, _CACHED]
    values: Annotated[Array[float], np.float32, _CACHED]


@kernel
def move_value(nets: Networks, evaluator: Evaluator, table: Table, move: int) -> float:
    """What a move is worth beside the others, in points, to one who sees only the mover's tiles."""
    after, drawing = moved(table, move), whole(move == DRAW)
    tiles = after.hands[0] | unseen(after) << 28
    key = random_bits(tiles | after.left << 56 | after.right << 59 | drawing << 62)[1]
    for place in range(2):
        key = random_bits(key ^ after.rooms[place] ^ popcount(after.hands[place]) << 56)[1]
        key = random_bits(key ^ after.signs[place])[1]
    slot = key & _CACHED - 1
    if evaluator.keys[slot] != key:
        player_features(evaluator.layers, after, drawing)
        evaluator.keys[slot], evaluator.values[slot] = key, forward(nets[PLAYER], evaluator.layers)
    return float(evaluator.values[slot])


@kernel
def best_move(nets: Networks, evaluator: Evaluator, table: Table) -> int:
    """The player network's own choice, unless the best can be worked out."""
    moves = choices(table)
    best, most = lowest_bit(moves), -np.inf
    rest = moves if popcount(moves) > 1 else 0
    while rest:
        move, rest = lowest_bit(rest), rest & rest - 1
        if is_open(table, whole(_TILES_WORKED_OUT + 1)):
            value = float(exact_points(moved(table, move)))
        else:
            value = move_value(nets, evaluator, table, move)
        best, most = (move, value) if value > most else (best, most)
    return best


@kernel
def is_settled(after: Table) -> bool:
    """Whether `judge` knows for certain how the hand ends."""
    return is_over(after) or is_open(after, whole(_TILES_WORKED_OUT))


@kernel
def judge(nets: Networks, layers: Layers, after: Table, move: int) -> None:
    """Leave in `layers.outputs` how the hand should end, from the side that has just moved."""
    if not is_settled(after):
        judge_features(layers, after, whole(move == DRAW))
        forward(nets[JUDGE], layers)
        return
    mine, theirs = after.hands
    points = net_points(mine, theirs, after.rules) if is_over(after) else exact_points(after)
    for output in range(OUTPUTS):
        layers.outputs[output] = EXACT[whole(points < 0), abs(points), output]
