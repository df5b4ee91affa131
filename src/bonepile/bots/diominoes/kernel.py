"""The rules of Diominoes again, compiled, a whole throw at a time.

A seat's tiles keep the slots that they were dealt to, and a hand is a mask of slots. Sets of
numbers and of totals are masks too. Lockstep tests hold all this equal to `rules/`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import below, kernel, lowest_bit, popcount
from bonepile.rules.diominoes.hand import STALL_LIMIT
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import ANSWER_POINTS, THROWER_POINTS
from bonepile.rules.tiles import full_set

SEATS, SLOTS, MOST_DICE = 8, 15, 4
ENDINGS = ("out", "last-tiles", "stalled", "target")
IN_PLAY, OUT, LAST_TILES, STALLED, TARGET = range(-1, len(ENDINGS))
PASSED, UNANSWERED = -1, -2
NO_TARGET = 10**9

# A tile is its index in the largest set, of which the smaller sets are the beginning.
TILE_INDEX = {tile: index for index, tile in enumerate(full_set(12))}
HIGH = np.array([tile.high for tile in TILE_INDEX], np.int64)
LOW = np.array([tile.low for tile in TILE_INDEX], np.int64)

TABLE = np.dtype(
    [
        ("players", "i8"),
        ("most_dice", "i8"),
        ("set_size", "i8"),
        ("dealt", "i8"),
        ("target", "i8"),
        ("thrower", "i8"),
        ("run", "i8"),
        ("misses", "i8"),
        ("ending", "i8"),
        ("held", "i8", SEATS),
        ("scores_before", "i4", SEATS),
        ("points", "i4", SEATS),
        ("value", "f4", SEATS),  # expected final points, once a search has appraised the table
        ("answers", "i1", SEATS),  # to this throw: the slot that goes, PASSED or UNANSWERED
        ("tiles", "i1", (SEATS, SLOTS)),
    ],
    align=True,
)
Table = Any
"""One element of an array of `TABLE`. Kernels get it by reference."""
Tables = NDArray[Any]

# Kernels that allocate nothing can do without counting references, which is most of a call's cost.
lean = kernel(_nrt=False, no_cfunc_wrapper=True)
inner = kernel(_nrt=False, no_cfunc_wrapper=True, no_cpython_wrapper=True)
"""Compiles sooner, but only another kernel may call it."""


def new_tables(options: DiominoesOptions, count: int = 1) -> Tables:
    """Tables with no tiles yet, at which `options.first` is to throw."""
    tables = np.zeros(count, TABLE)
    tables["players"] = options.players
    tables["most_dice"] = options.most_dice
    tables["set_size"] = len(full_set(options.set))
    tables["dealt"] = options.tiles
    tables["target"] = options.target or NO_TARGET
    tables["thrower"] = options.first
    tables["ending"] = IN_PLAY
    tables["answers"] = UNANSWERED
    return tables


@lean
def deal(table: Table, pool: NDArray[np.int8], state: int) -> int:
    """Deal from a pool that has the set in any order. Returns the generator's next state."""
    left = table.set_size
    for seat in range(table.players):
        table.held[seat] = (1 << table.dealt) - 1
        for slot in range(table.dealt):
            state, place = below(state, left)
            left -= 1
            pool[place], pool[left] = pool[left], pool[place]
            table.tiles[seat, slot] = pool[left]
    return state


@lean
def roll(state: int, dice: int) -> tuple[int, int]:
    """The generator's next state, and the total of so many dice."""
    total = dice
    for _ in range(dice):
        state, face = below(state, 6)
        total += face
    return state, total


@lean
def seat_after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@lean
def totals_covered(table: Table, seat: int, held: int) -> int:
    """The totals that the seat could make if it held these slots."""
    if popcount(held) == 1:
        tile = table.tiles[seat, lowest_bit(held)]
        return 1 << int(HIGH[tile] + LOW[tile])
    numbers = totals = 0
    while held:
        tile = table.tiles[seat, lowest_bit(held)]
        totals |= numbers << HIGH[tile] | numbers << LOW[tile]
        numbers |= 1 << HIGH[tile] | 1 << LOW[tile]
        held &= held - 1
    return totals


@lean
def layable(table: Table, seat: int, total: int) -> int:
    """The slots that can take part in making the total: so, those that the seat can be rid of."""
    held: int = table.held[seat]
    if popcount(held) == 1:
        return held if totals_covered(table, seat, held) >> total & 1 else 0
    shown = shown_twice = slots = 0
    rest = held
    while rest:
        tile = table.tiles[seat, lowest_bit(rest)]
        ends = 1 << HIGH[tile] | 1 << LOW[tile]
        shown_twice |= shown & ends
        shown |= ends
        rest &= rest - 1
    while held:
        slot = lowest_bit(held)
        tile = table.tiles[seat, slot]
        on_others = shown_twice | shown & ~(1 << HIGH[tile] | 1 << LOW[tile])
        slots |= ((on_others << HIGH[tile] | on_others << LOW[tile]) >> total & 1) << slot
        held &= held - 1
    return slots


@lean
def partners(table: Table, seat: int, slot: int, total: int) -> int:
    """The slots that make the total as a pair with this one."""
    tile = table.tiles[seat, slot]
    wanted = 1 << total >> HIGH[tile] | 1 << total >> LOW[tile]
    rest, slots = table.held[seat] & ~(1 << slot), 0
    while rest:
        other = table.tiles[seat, lowest_bit(rest)]
        slots |= ((wanted >> HIGH[other] | wanted >> LOW[other]) & 1) << lowest_bit(rest)
        rest &= rest - 1
    return slots


@lean
def settle(table: Table) -> None:
    """Carry out `table.answers`. Those that follow a seat's going out are ignored."""
    seat = table.thrower
    table.run = table.run + 1 if table.answers[seat] >= 0 else 0
    table.misses += 1
    out, tiles_left = -1, 0
    for _ in range(table.players):
        if table.answers[seat] >= 0 and out < 0:
            table.held[seat] ^= 1 << table.answers[seat]
            table.points[seat] += 0 if seat == table.thrower else ANSWER_POINTS
            table.misses = 0
            out = out if table.held[seat] else seat
        table.answers[seat] = UNANSWERED
        tiles_left += popcount(table.held[seat])
        seat = seat_after(table, seat)
    if out >= 0:
        table.points[out] += tiles_left
        table.ending = OUT
    elif tiles_left == table.players:
        table.ending = LAST_TILES
    elif table.misses == STALL_LIMIT:
        table.ending = STALLED
    if table.ending == IN_PLAY:
        _next_throw(table)
    else:
        _bank(table)


@lean
def stop(table: Table) -> None:
    _bank(table)
    _next_throw(table)


@inner
def _bank(table: Table) -> None:
    table.points[table.thrower] += THROWER_POINTS * table.run
    table.run = 0


@inner
def _next_throw(table: Table) -> None:
    for seat in range(table.players):
        if table.scores_before[seat] + table.points[seat] >= table.target:
            table.ending = TARGET
            return
    if not table.run:
        table.thrower = seat_after(table, table.thrower)
