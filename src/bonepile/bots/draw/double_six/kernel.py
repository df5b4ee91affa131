"""Two-player double-six Draw in a few integers. A set of tiles is a mask over `full_set(6)`."""

# The moves again, as the networks try each: 18 ns here, 28 ns on a position with no tile masks.

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bonepile.bots.compiled import Array, kernel, popcount, whole
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.ends import kernel as ends
from bonepile.bots.ends.history import History, Step
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.tiles import full_set

TILES = full_set(6)
SIZE = len(TILES)
HIGH, LOW = ends.HIGH.astype(np.int64), ends.LOW.astype(np.int64)
PIPS = HIGH + LOW
NO_END = 7
"""Both ends of an empty line."""
SUIT = np.array([sum(1 << i for i, tile in enumerate(TILES) if n in tile) for n in range(8)])
DOUBLE = np.array([1 << TILES.index((n, n)) for n in range(7)])
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(1 << i for i, tile in enumerate(TILES) if tile.pips & bit) for bit in (1, 2, 4, 8)
)

# A move is a tile's index, plus RIGHT for that end, or one of the other two.
RIGHT = 32
DRAW = 28
PASS = 29

_EACH_NUMBER = 0x01010101010101


class Rules(NamedTuple):
    """As in a `DrawPosition`."""

    tiles: int
    reserve: int
    closed_ends: int
    own_pips: int


class Duel(NamedTuple):
    """A position, from the side of the player whose turn it is or has just been."""

    mine: int
    theirs: int
    boneyard: int
    left: int
    right: int
    my_room: int
    """A byte for each number: how many of my tiles can show it, if I drew only when I had to."""
    their_room: int
    rules: Rules


@lru_cache
def rules_of(options: DrawOptions) -> Rules:
    position = new_position(options)
    return Rules(*(int(getattr(position, rule)) for rule in Rules._fields))


@kernel
def dealt(shuffle: Array[int], rules: Rules) -> Duel:
    """From the side of the first seat."""
    first = second = boneyard = 0
    for place in range(rules.tiles):
        first, second = first | 1 << shuffle[place], second | 1 << shuffle[rules.tiles + place]
    for place in range(2 * rules.tiles, SIZE):
        boneyard |= 1 << shuffle[place]
    room = rules.tiles * _EACH_NUMBER
    return Duel(first, second, boneyard, NO_END, NO_END, room, room, rules)


@kernel
def drawable(duel: Duel) -> int:
    return max(popcount(duel.boneyard) - duel.rules.reserve, 0)


@kernel
def pips(tiles: int) -> int:
    low_bits = popcount(tiles & _ONES) + 2 * popcount(tiles & _TWOS)
    return low_bits + 4 * popcount(tiles & _FOURS) + 8 * popcount(tiles & _EIGHTS)


@kernel
def room_for(room: int, number: int) -> int:
    return room >> 8 * number & 0xFF


@kernel
def choices(duel: Duel, by_choice: int) -> int:
    """The mask of moves. Where the ends are alike, only the left one is offered."""
    if duel.left == NO_END:
        return duel.mine
    moves: int = duel.mine & SUIT[duel.left]
    if duel.left != duel.right:
        moves |= (duel.mine & SUIT[duel.right]) << RIGHT
    if drawable(duel) and (by_choice or not moves):
        moves |= 1 << DRAW
    return moves if moves else 1 << PASS


@kernel
def moved(duel: Duel, move: int) -> Duel:
    """After my move, still from my side. A draw has been announced, and awaits `drawn`."""
    mine, theirs, boneyard, left, right, room, their_room, rules = duel
    if move in (DRAW, PASS):
        room &= ~(0xFF << 8 * left | 0xFF << 8 * right)
        return Duel(mine, theirs, boneyard, left, right, room, their_room, rules)
    tile = move % RIGHT
    places = min(room_for(room, HIGH[tile]), room_for(room, LOW[tile]))
    if places == 0:  # so a draw was by choice, and showed nothing
        places = popcount(mine)
        room = places * _EACH_NUMBER
    # Every number with at least that much room has lost a place.
    room -= (room + (128 - places) * _EACH_NUMBER) >> 7 & _EACH_NUMBER
    if left == NO_END:
        left, right = HIGH[tile], LOW[tile]
    elif move >= RIGHT:
        right = PIPS[tile] - right
    else:
        left = PIPS[tile] - left
    return Duel(mine ^ 1 << tile, theirs, boneyard, left, right, room, their_room, rules)


@kernel
def drawn(duel: Duel, tile: int) -> Duel:
    mine, theirs, boneyard, left, right, room, their_room, rules = duel
    bit, room = 1 << tile, room + _EACH_NUMBER
    return Duel(mine | bit, theirs, boneyard ^ bit, left, right, room, their_room, rules)


@kernel
def turned(duel: Duel) -> Duel:
    """The same position from the other side."""
    mine, theirs, boneyard, left, right, my_room, their_room, rules = duel
    return Duel(theirs, mine, boneyard, left, right, their_room, my_room, rules)


@kernel
def duel_move(action: int, tile: int) -> int:
    if action == ends.DRAW:
        return DRAW
    return PASS if action == ends.PASS else tile + RIGHT * (action == 1)


@kernel
def after_step(duel: Duel, step: Step, shuffle: Array[int]) -> Duel:
    """From the side of the first seat, before and after."""
    after = moved(turned(duel) if step.seat else duel, duel_move(step.action, step.tile))
    if step.action == ends.DRAW:
        after = drawn(after, whole(shuffle[SIZE - popcount(duel.boneyard)]))
    return turned(after) if step.seat else after


@kernel
def replay(shuffle: Array[int], history: History, rules: Rules, seat: int) -> Duel:
    """The position that a shuffle and its moves lead to, from a seat's side."""
    duel = dealt(shuffle, rules)
    for step in history:
        duel = after_step(duel, step, shuffle)
    return turned(duel) if seat else duel


@kernel
def is_over(duel: Duel) -> bool:
    if not duel.mine or not duel.theirs:
        return True
    fitting = SUIT[duel.left] | SUIT[duel.right]
    if (duel.mine | duel.theirs) & fitting:
        return False
    return not drawable(duel) or (duel.rules.closed_ends == 1 and not duel.boneyard & fitting)


@kernel
def net_points(duel: Duel) -> int:
    """Of a hand that is over: mine, or theirs with a minus."""
    mine, theirs = pips(duel.mine), pips(duel.theirs)
    sign = (mine < theirs) - (mine > theirs)
    return sign * (max(mine, theirs) + duel.rules.own_pips * min(mine, theirs))
