"""The two networks at work, with a memory for positions that come up again."""

from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel, popcount, random_bits, whole
from bonepile.bots.draw.duel.facts import tell_judge, tell_player
from bonepile.bots.draw.duel.network import OUTPUTS, WORK, aligned_zeros, forward
from bonepile.bots.draw.duel.outcomes import EXACT, JUDGE, MOST_POINTS, PLAYER
from bonepile.bots.draw.duel.position import DRAW, Duel, is_over, moved, net_points

_REMEMBERED = 1 << 13
MIND = np.dtype(
    [("work", WORK), ("keys", np.int64, _REMEMBERED), ("worths", np.float32, _REMEMBERED)],
    align=True,
)
Mind = Any


def new_mind() -> Mind:
    return aligned_zeros(1, MIND)[0]


@kernel
def appraise(networks: Any, mind: Mind, duel: Duel, move: int, bold: int) -> float:
    """What a move is worth beside the others, in points, to one who sees only the mover's tiles."""
    after, drawing = moved(duel, move), whole(move == DRAW)
    tiles = after.mine | (after.theirs | after.boneyard) << 28
    key = random_bits(tiles | after.left << 56 | after.right << 59 | drawing << 62)[1]
    key = random_bits(key ^ after.my_room ^ popcount(after.theirs) << 56 ^ bold << 62)[1]
    key = random_bits(key ^ after.their_room)[1]
    slot = key & _REMEMBERED - 1
    if mind.keys[slot] != key:
        tell_player(mind.work, after, drawing, bold)
        mind.keys[slot], mind.worths[slot] = key, forward(networks[PLAYER], mind.work)
    return float(mind.worths[slot])


@kernel
def judge(networks: Any, mind: Mind, after: Duel, move: int, bold: int, rival_bold: int) -> None:
    """Leave in `mind.work.outputs` how the hand should end for whoever has just moved."""
    if is_over(after):
        for output in range(OUTPUTS):
            mind.work.outputs[output] = EXACT[MOST_POINTS + net_points(after), output]
    else:
        tell_judge(mind.work, after, whole(move == DRAW), bold, rival_bold)
        forward(networks[JUDGE], mind.work)
