"""Double-six Draw for two in a few integers. A set of tiles is a mask over the full set."""

# The moves again, as the networks try each: a position with no tile masks takes half as long again.

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bonepile.bots.compiled import Array, kernel, popcount, whole
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.ends import kernel as ends
from bonepile.bots.ends.history import History, Step, action_and_tile
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Move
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

EACH_NUMBER = 0x01010101010101
_LEFT_OPEN, _LEFT_ALONE, _COVERED = 1, 2, 4
_JUST_DREW, _BY_CHOICE = 1 << 56, 1 << 57

Seats = tuple[int, int]
"""Mine, and the other's."""


class Rules(NamedTuple):
    """As in a `DrawPosition`."""

    tiles: int
    reserve: int
    closed_ends: int
    own_pips: int


class Table(NamedTuple):
    """A position, from the side of the player whose turn it is or has just been."""

    hands: Seats
    rooms: Seats
    """A byte for each number: how many tiles of a hand can show it, if no draw was by choice."""
    signs: Seats
    """A byte for each number, of what a seat chose to do with it; then two flags."""
    boneyard: int
    left: int
    right: int
    rules: Rules


@lru_cache
def rules_of(options: DrawOptions) -> Rules:
    position = new_position(options)
    return Rules(*(int(getattr(position, rule)) for rule in Rules._fields))


@kernel
def _mask_of(shuffle: Array[int], first: int, count: int) -> int:
    tiles = 0
    for place in range(first, first + count):
        tiles |= 1 << shuffle[place]
    return tiles


@kernel
def dealt(shuffle: Array[int], rules: Rules, by_choice: int) -> Table:
    """From the side of the first seat. `by_choice` is the mask of the seats that may draw so."""
    each = rules.tiles
    hands = _mask_of(shuffle, whole(0), each), _mask_of(shuffle, each, each)
    room, flags = each * EACH_NUMBER, by_choice * _BY_CHOICE
    signs, boneyard = (
        (flags & _BY_CHOICE, flags >> 1 & _BY_CHOICE),
        (1 << SIZE) - 1 - hands[0] - hands[1],
    )
    return Table(hands, (room, room), signs, boneyard, NO_END, NO_END, rules)


@kernel(inline="always")
def _with_mine(seats: Seats, mine: int) -> Seats:
    return mine, seats[1]


@kernel
def unseen(table: Table) -> int:
    return table.hands[1] | table.boneyard


@kernel
def drawable(table: Table) -> int:
    return max(popcount(table.boneyard) - table.rules.reserve, 0)


@kernel
def pips(tiles: int) -> int:
    low_bits = popcount(tiles & _ONES) + 2 * popcount(tiles & _TWOS)
    return low_bits + 4 * popcount(tiles & _FOURS) + 8 * popcount(tiles & _EIGHTS)


@kernel
def byte_for(numbers: int, number: int) -> int:
    """Of a seat's room or signs."""
    return numbers >> 8 * number & 0xFF


@kernel
def draws_by_choice(signs: int) -> int:
    return whole(signs & _BY_CHOICE != 0)


@kernel
def plays(tiles: int, left: int, right: int) -> int:
    """As a mask of moves. Where the ends are alike, only the left one is offered."""
    return whole(tiles & SUIT[left] | (tiles & SUIT[right]) * (left != right) << RIGHT)


@kernel
def choices(table: Table) -> int:
    """The mask of my moves."""
    if table.left == NO_END:
        return table.hands[0]
    moves = plays(table.hands[0], table.left, table.right)
    if drawable(table) and (draws_by_choice(table.signs[0]) or not moves):
        moves |= 1 << DRAW
    return moves if moves else 1 << PASS


@kernel
def moved(table: Table, move: int) -> Table:
    """After my move, still from my side. A draw has been announced, and awaits `drawn`."""
    hands, rooms, signs, boneyard, left, right, rules = table
    mine, room, shown = hands[0], rooms[0], signs[0] & ~_JUST_DREW
    if move in (DRAW, PASS):
        room &= ~(0xFF << 8 * left | 0xFF << 8 * right)
        shown |= _JUST_DREW * (move == DRAW)
    else:
        tile = move % RIGHT
        places = min(byte_for(room, HIGH[tile]), byte_for(room, LOW[tile]))
        if places == 0:  # so a draw was by choice, and showed nothing
            places = popcount(mine)
            room = places * EACH_NUMBER
        # Every number with at least that much room has lost a place.
        room -= (room + (128 - places) * EACH_NUMBER) >> 7 & EACH_NUMBER
        mine ^= 1 << tile
        if left == NO_END:
            left, right = HIGH[tile], LOW[tile]
        else:
            covered, other = (right, left) if move >= RIGHT else (left, right)
            opened = PIPS[tile] - covered
            left, right = (other, opened) if move >= RIGHT else (opened, other)
            if not signs[0] & _JUST_DREW:
                shown |= _LEFT_OPEN << 8 * opened | _COVERED * (opened != covered) << 8 * covered
                shown |= _LEFT_ALONE * (other != covered) << 8 * other
    seats = _with_mine(hands, mine), _with_mine(rooms, room), _with_mine(signs, shown)
    return Table(seats[0], seats[1], seats[2], boneyard, left, right, rules)


@kernel
def drawn(table: Table, tile: int) -> Table:
    hands, rooms, signs, boneyard, left, right, rules = table
    hands = _with_mine(hands, hands[0] | 1 << tile)
    rooms = _with_mine(rooms, rooms[0] + EACH_NUMBER)
    return Table(hands, rooms, signs, boneyard ^ 1 << tile, left, right, rules)


@kernel
def turned(table: Table) -> Table:
    """The same position from the other side."""
    hands, rooms, signs, boneyard, left, right, rules = table
    hands, rooms, signs = (hands[1], hands[0]), (rooms[1], rooms[0]), (signs[1], signs[0])
    return Table(hands, rooms, signs, boneyard, left, right, rules)


@kernel
def turned_by(table: Table, seats: int) -> Table:
    return turned(table) if seats else table


@kernel
def table_move(action: int, tile: int) -> int:
    if action == ends.DRAW:
        return DRAW
    return PASS if action == ends.PASS else tile + RIGHT * (action == 1)


def code_of(move: Move, options: DrawOptions) -> int:
    return table_move(*action_and_tile(move, options))


@kernel
def after_step(table: Table, step: Step, shuffle: Array[int]) -> Table:
    """From the side of the step's seat, before and after."""
    after = moved(table, table_move(step.action, step.tile))
    if step.action == ends.DRAW:
        return drawn(after, whole(shuffle[SIZE - popcount(table.boneyard)]))
    return after


@kernel
def replay(shuffle: Array[int], history: History, rules: Rules, seat: int, by_choice: int) -> Table:
    """The position that a shuffle and its moves lead to, from a seat's side."""
    table, side = dealt(shuffle, rules, by_choice), 0
    for step in history:
        table, side = after_step(turned_by(table, step.seat - side), step, shuffle), step.seat
    return turned_by(table, seat - side)


@kernel
def is_over(table: Table) -> bool:
    """After my move."""
    if not table.hands[0]:
        return True
    fitting = SUIT[table.left] | SUIT[table.right]
    if (table.hands[0] | table.hands[1]) & fitting:
        return False
    return not drawable(table) or (table.rules.closed_ends == 1 and not table.boneyard & fitting)


@kernel
def net_points(mine: int, theirs: int, rules: Rules) -> int:
    """Mine, of a hand that has ended with these tiles held."""
    own, other = pips(mine), pips(theirs)
    points = max(own, other) + rules.own_pips * min(own, other)
    return points * ((own < other) - (own > other))
