"""The rules of Diominoes again, compiled, a whole throw at a time.

A seat's tiles keep the slots that they were dealt to, and a hand is a mask of slots. Sets of
numbers and of totals are masks too. Lockstep tests hold all this equal to `rules/`.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Array, Record, below, kernel, lowest_bit, popcount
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


class Position(Record):
    """A hand between two throws, with every seat's tiles."""

    players: int
    most_dice: int
    set_size: int
    dealt: int
    target: int
    thrower: int
    run: int
    misses: int
    ending: int
    held: Annotated[Array[int], np.int64, SEATS]
    scores_before: Annotated[Array[int], np.int32, SEATS]
    points: Annotated[Array[int], np.int32, SEATS]
    value: Annotated[Array[float], np.float32, SEATS]
    """Expected final points, once a search has appraised the position."""
    answers: Annotated[Array[int], np.int8, SEATS]
    """To this throw: the slot that goes, PASSED or UNANSWERED."""
    tiles: Annotated[Array[int], np.int8, SEATS, SLOTS]


# Kernels that allocate nothing can do without counting references, which is most of a call's cost.
lean = kernel(_nrt=False)


def new_positions(options: DiominoesOptions, count: int = 1) -> Array[Position]:
    """The first has no tiles yet, and `options.first` is to throw. The rest are blank."""
    positions = Position.zeros(count)
    first = positions[0]
    first.players, first.most_dice = options.players, options.most_dice
    first.set_size, first.dealt = len(full_set(options.set)), options.tiles
    first.target = options.target or NO_TARGET
    first.thrower, first.ending = options.first, IN_PLAY
    np.asarray(first.answers).fill(UNANSWERED)
    return positions


@lean
def deal(position: Position, pool: NDArray[np.int8], state: int) -> int:
    """Deal from a pool that has the set in any order. Returns the generator's next state."""
    left = position.set_size
    for seat in range(position.players):
        position.held[seat] = (1 << position.dealt) - 1
        for slot in range(position.dealt):
            state, place = below(state, left)
            left -= 1
            pool[place], pool[left] = pool[left], pool[place]
            position.tiles[seat, slot] = pool[left]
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
def seat_after(position: Position, seat: int) -> int:
    return seat + 1 if seat + 1 < position.players else 0


@lean
def totals_covered(position: Position, seat: int, held: int) -> int:
    """The totals that the seat could make if it held these slots."""
    if popcount(held) == 1:
        tile = position.tiles[seat, lowest_bit(held)]
        return 1 << int(HIGH[tile] + LOW[tile])
    numbers = totals = 0
    while held:
        tile = position.tiles[seat, lowest_bit(held)]
        totals |= numbers << HIGH[tile] | numbers << LOW[tile]
        numbers |= 1 << HIGH[tile] | 1 << LOW[tile]
        held &= held - 1
    return totals


@lean
def layable(position: Position, seat: int, total: int) -> int:
    """The slots that can take part in making the total: so, those that the seat can be rid of."""
    held: int = position.held[seat]
    if popcount(held) == 1:
        return held if totals_covered(position, seat, held) >> total & 1 else 0
    shown = shown_twice = slots = 0
    rest = held
    while rest:
        tile = position.tiles[seat, lowest_bit(rest)]
        ends = 1 << HIGH[tile] | 1 << LOW[tile]
        shown_twice |= shown & ends
        shown |= ends
        rest &= rest - 1
    while held:
        slot = lowest_bit(held)
        tile = position.tiles[seat, slot]
        on_others = shown_twice | shown & ~(1 << HIGH[tile] | 1 << LOW[tile])
        slots |= ((on_others << HIGH[tile] | on_others << LOW[tile]) >> total & 1) << slot
        held &= held - 1
    return slots


@lean
def partners(position: Position, seat: int, slot: int, total: int) -> int:
    """The slots that make the total as a pair with this one."""
    tile = position.tiles[seat, slot]
    wanted = 1 << total >> HIGH[tile] | 1 << total >> LOW[tile]
    rest, slots = position.held[seat] & ~(1 << slot), 0
    while rest:
        other = position.tiles[seat, lowest_bit(rest)]
        slots |= ((wanted >> HIGH[other] | wanted >> LOW[other]) & 1) << lowest_bit(rest)
        rest &= rest - 1
    return slots


@lean
def settle(position: Position) -> None:
    """Carry out `position.answers`. Those that follow a seat's going out are ignored."""
    seat = position.thrower
    position.run = position.run + 1 if position.answers[seat] >= 0 else 0
    position.misses += 1
    out, tiles_left = -1, 0
    for _ in range(position.players):
        if position.answers[seat] >= 0 and out < 0:
            position.held[seat] ^= 1 << position.answers[seat]
            position.points[seat] += 0 if seat == position.thrower else ANSWER_POINTS
            position.misses = 0
            out = out if position.held[seat] else seat
        position.answers[seat] = UNANSWERED
        tiles_left += popcount(position.held[seat])
        seat = seat_after(position, seat)
    if out >= 0:
        position.points[out] += tiles_left
        position.ending = OUT
    elif tiles_left == position.players:
        position.ending = LAST_TILES
    elif position.misses == STALL_LIMIT:
        position.ending = STALLED
    if position.ending == IN_PLAY:
        _next_throw(position)
    else:
        _bank(position)


@lean
def stop(position: Position) -> None:
    _bank(position)
    _next_throw(position)


@lean
def _bank(position: Position) -> None:
    position.points[position.thrower] += THROWER_POINTS * position.run
    position.run = 0


@lean
def _next_throw(position: Position) -> None:
    for seat in range(position.players):
        if position.scores_before[seat] + position.points[seat] >= position.target:
            position.ending = TARGET
            return
    if not position.run:
        position.thrower = seat_after(position, position.thrower)
