"""The two networks at work, with a cache for positions that come up again."""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, Record, kernel, lowest_bit, popcount, random_bits, whole
from bonepile.bots.draw.duel.features import judge_features, player_features
from bonepile.bots.draw.duel.kernel import DRAW, Duel, choices, is_over, moved, net_points
from bonepile.bots.draw.duel.weights import EXACT, MOST_POINTS
from bonepile.bots.network import JUDGE, OUTPUTS, PLAYER, Layers, Networks, forward

_CACHED = 1 << 13


class Evaluator(Record):
    layers: Layers
    keys: Annotated[Array[int], np.int64, _CACHED]
    values: Annotated[Array[float], np.float32, _CACHED]


@kernel
def move_value(
    nets: Networks, evaluator: Evaluator, duel: Duel, move: int, by_choice: int
) -> float:
    """What a move is worth beside the others, in points, to one who sees only the mover's tiles."""
    after, drawing = moved(duel, move), whole(move == DRAW)
    tiles = after.mine | (after.theirs | after.boneyard) << 28
    key = random_bits(tiles | after.left << 56 | after.right << 59 | drawing << 62)[1]
    key = random_bits(key ^ after.my_room ^ popcount(after.theirs) << 56 ^ by_choice << 62)[1]
    key = random_bits(key ^ after.their_room)[1]
    slot = key & _CACHED - 1
    if evaluator.keys[slot] != key:
        player_features(evaluator.layers, after, drawing, by_choice)
        evaluator.keys[slot], evaluator.values[slot] = key, forward(nets[PLAYER], evaluator.layers)
    return float(evaluator.values[slot])


@kernel
def best_move(nets: Networks, evaluator: Evaluator, duel: Duel, by_choice: int) -> int:
    """The player network's own choice."""
    moves = choices(duel, by_choice)
    best, most = lowest_bit(moves), -np.inf
    rest = moves if popcount(moves) > 1 else 0
    while rest:
        move, rest = lowest_bit(rest), rest & rest - 1
        value = move_value(nets, evaluator, duel, move, by_choice)
        best, most = (move, value) if value > most else (best, most)
    return best


@kernel
def judge(nets: Networks, layers: Layers, after: Duel, move: int, mine: int, theirs: int) -> None:
    """Leave in `layers.outputs` how the hand should end for whoever has just moved.

    `mine` and `theirs` say whether each player draws by choice.
    """
    if is_over(after):
        for output in range(OUTPUTS):
            layers.outputs[output] = EXACT[MOST_POINTS + net_points(after), output]
    else:
        judge_features(layers, after, whole(move == DRAW), mine, theirs)
        forward(nets[JUDGE], layers)
