"""A hand for two with an empty boneyard, where nothing is hidden, played perfectly."""

import numpy as np

from bonepile.bots.compiled import kernel, lowest_bit, popcount
from bonepile.bots.draw.double_six.kernel import (
    PASS,
    PIPS,
    RIGHT,
    SIZE,
    SUIT,
    Table,
    net_points,
    plays,
)

_BEYOND = 999
_MINE, _THEIRS, _LEFT, _RIGHT, _UNTRIED, _LEAST, _MOST = range(7)


@kernel
def is_open(table: Table, most_tiles: int) -> bool:
    """Whether each player knows the other's tiles, and they are few enough to work out."""
    tiles = popcount(table.hands[0] | table.hands[1])
    return not table.boneyard and tiles <= most_tiles


@kernel
def exact_points(table: Table) -> int:
    """My net points after my move, by an alpha-beta search. Numba cannot cache a recursive one."""
    stack, depth = np.empty((2 * SIZE, 7), np.int64), 0
    mine, theirs, left, right = table.hands[1], table.hands[0], table.left, table.right
    untried, least, most = plays(mine, left, right) or 1 << PASS, -_BEYOND, _BEYOND
    while True:
        if not theirs or not (mine | theirs) & (SUIT[left] | SUIT[right]):
            least, untried = net_points(mine, theirs, table.rules), 0
        if untried and least < most:
            move, frame = lowest_bit(untried), stack[depth]
            frame[_MINE], frame[_THEIRS], frame[_LEFT], frame[_RIGHT] = mine, theirs, left, right
            frame[_UNTRIED], frame[_LEAST], frame[_MOST] = untried & untried - 1, least, most
            if move != PASS:
                mine, weight = mine ^ 1 << move % RIGHT, PIPS[move % RIGHT]
                left, right = (left, weight - right) if move >= RIGHT else (weight - left, right)
            mine, theirs, least, most, depth = theirs, mine, -most, -least, depth + 1
            untried = plays(mine, left, right) or 1 << PASS
        elif depth:
            depth, frame = depth - 1, stack[depth - 1]
            mine, theirs, left, right = frame[_MINE], frame[_THEIRS], frame[_LEFT], frame[_RIGHT]
            untried, least, most = frame[_UNTRIED], max(frame[_LEAST], -least), frame[_MOST]
        else:
            return -least
