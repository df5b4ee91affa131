"""What one seat knows of a position, as the numbers that the networks are given.

None names a number on a tile, so what is learned holds for every engine and set.
"""

from collections.abc import Callable
from typing import Annotated, Any, cast

import numpy as np
from numba import extending, types

from bonepile.bots.compiled import Array, Record, lowest_bit, popcount, whole
from bonepile.bots.ends.kernel import NOBODY, SEATS
from bonepile.bots.ends.overriding import generic
from bonepile.bots.train.exploring import Explorer, explore
from bonepile.bots.train.kernel import TrainPosition, cost_held, first_double

FEATURES = 64
SUMMARY = 8
"""The first features, which say most about how near a seat is to going out."""
_STEPS, _STEPS_FOR_A_LARGE_HAND, _LARGE_HAND = 300, 60, 18
_SPARE, _DOUBLES, _OTHERS, _TABLE = 20, 33, 42, 56
"""Where each later group of features starts."""


class Description(Record):
    features: Annotated[Array[float], np.float32, SEATS * FEATURES]
    """Seat after seat."""
    turns: Annotated[Array[float], np.float64, SEATS]
    """Roughly how many each seat needs to go out."""
    unseen: Annotated[Array[int], np.int64, 16]
    """For each number, the tiles with it that the seat last described has not seen."""
    spare: Annotated[Array[int], np.uint16, 16]
    explorer: Explorer


def _store(typing: Any, array: Any, start: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        first = builder.gep(
            context.make_array(array)(context, builder, arguments[0]).data, [arguments[1]]
        )
        for i, kind in enumerate(values):
            value = context.cast(builder, builder.extract_value(arguments[2], i), kind, array.dtype)
            builder.store(value, builder.gep(first, [arguments[1].type(i)]))

    return types.void(array, types.int64, values), emit


store: Callable[[Array[float], int, tuple[float, ...]], None] = cast(Any, extending).intrinsic(
    _store
)
"""In a kernel: `array[start:][: len(values)] = values`, where Numba's own loop would be slow."""


@generic
def plan(position: TrainPosition, seat: int, explorer: Explorer, room: int) -> int:
    """Explore what the seat could add to its own train. With `room`, list every way."""
    for number in range(16):
        explorer.left[number] = position.held[seat, number]
    steps = _STEPS if position.counts[seat] <= _LARGE_HAND else _STEPS_FOR_A_LARGE_HAND
    return explore(explorer, whole(position.ends[seat]), position.blank, max(steps, room), room)


@generic(fastmath=True)
def describe(position: TrainPosition, seat: int, out: Description) -> None:
    """It reads no other seat's tiles."""
    explorer, unseen, spare = out.explorer, out.unseen, out.spare
    count, cost, end = whole(position.counts[seat]), cost_held(position, seat), position.ends[seat]
    plan(position, seat, explorer, whole(0))
    length, plan_cost = explorer.length, explorer.cost
    last, second = explorer.best[length], explorer.best[min(length, 1)]
    ends_on_double = length > 0 and explorer.best[length - 1] == last
    planned_doubles = 0
    for i in range(length):
        planned_doubles += explorer.best[i] == explorer.best[i + 1]

    public = private = 0
    for arm in range(position.players + 1):
        is_public = position.public >> arm & 1
        public |= (is_public & (arm != seat)) << position.ends[arm]
        private |= (1 - is_public & (arm != seat)) << position.ends[arm]
    numbers = spare_numbers = 0
    for number in range(16):
        held = whole(position.held[seat, number])
        unseen[number] = position.highest + 1 - whole(position.played[number]) - popcount(held)
        spare[number] = explorer.left[number]
        numbers |= whole(held != 0) << number
        spare_numbers |= whole(explorer.left[number] != 0) << number

    # Each spare tile once, by its lower number.
    fit = fit_cost = fit_private = linked = doubles = lone_doubles = fit_doubles = 0
    rarity, rarest, waiting = 0.0, 0.0, spare_numbers
    while waiting:
        low, waiting = lowest_bit(waiting), waiting & waiting - 1
        highs = whole(spare[low]) >> low << low
        while highs:
            high, highs = lowest_bit(highs), highs & highs - 1
            tile = 1 << low | 1 << high
            fits, is_linked = (
                whole(tile & public != 0),
                whole((spare[low] | spare[high]) & ~tile != 0),
            )
            fit, fit_cost = fit + fits, fit_cost + fits * (low + high or position.blank)
            fit_private += tile & private != 0
            linked += is_linked
            doubles += low == high
            lone_doubles += (low == high) * (1 - is_linked)
            fit_doubles += (low == high) * fits
            rare = (1 - fits) * 4.0 / (2 + unseen[low] + unseen[high] * (low != high))
            rarity, rarest = rarity + rare, max(rarest, rare)
    explore(explorer, whole(position.ends[position.players]), position.blank, whole(16), whole(0))

    hidden = 1.0 + position.set_size - position.plays - count
    pips, per_number = 0.25 / position.highest, 1.0 / position.highest
    spares, is_marked = count - length, position.public >> seat & 1
    wait = seat - position.to_move + position.players * (seat < position.to_move)
    out.turns[seat] = count + 1.5 * (spares - fit) + wait / position.players
    at, open_to_seat = seat * FEATURES, public | 1 << end
    store(out.features, at, (
        0.2 * count, 0.3 * spares, 0.5 * fit, cost * pips, is_marked, wait / position.players,
        spares == 0, 2.0 / (1 + count),
        0.2 * length, plan_cost * pips, length == 0, length == 1, 0.5 * planned_doubles,
        ends_on_double, unseen[last] * per_number, unseen[end] * per_number,
        length > 0 and second == end, numbers & open_to_seat != 0,
        2 * _tiles_showing(position, out, open_to_seat) / hidden, 0.2 * popcount(numbers),
    ))  # fmt: skip
    store(out.features, at + _SPARE, (
        spares == 1, fit > 0, 2 * fit_cost * pips, 0.5 * fit_private, 0.3 * linked, doubles,
        lone_doubles, fit_doubles, 0.5 * rarity, rarest, 0.2 * popcount(spare_numbers),
        0.5 * explorer.length, 0.5 * popcount(numbers & public),
    ))  # fmt: skip

    double = first_double(position)
    is_open, number = whole(double != NOBODY), position.ends[max(double, 0)]
    can_cover = is_open & numbers >> number
    store(out.features, at + _DOUBLES, (
        is_open, can_cover, is_open & spare_numbers >> number, double == seat,
        is_open * unseen[number] * per_number, 0.5 * popcount(position.doubles),
        wait == 0, wait == 0 and can_cover != 0, position.doubles >> seat & (double != seat),
    ))  # fmt: skip

    _describe_others(position, seat, out, (is_open << number, hidden))
    boneyard = position.set_size - position.taken
    store(out.features, at + _TABLE, (
        boneyard == 0, min(boneyard, 30) / 30, 2.0 / position.players, 6 * per_number - 0.5,
        position.extra_goes_anywhere, popcount(position.starting) / position.players,
        count == 0, count == 1,
    ))  # fmt: skip


@generic
def _tiles_showing(position: TrainPosition, out: Description, numbers: int) -> int:
    """About how many unseen tiles show one of these numbers."""
    tiles = 0
    while numbers:
        tiles, numbers = tiles + out.unseen[lowest_bit(numbers)], numbers & numbers - 1
    return tiles


@generic(fastmath=True)
def _describe_others(
    position: TrainPosition, seat: int, out: Description, known: tuple[int, float]
) -> None:
    """`known`: the mask of the number that must be covered, and how many tiles are unseen."""
    (to_cover, hidden), public = known, 0
    for arm in range(position.players + 1):
        public |= (position.public >> arm & 1) << position.ends[arm]
    fewest, tiles, marked, shut, other = 99, 0, 0, 0, seat
    next_count = next_stuck = fewest_stuck = stuck = danger = danger_stuck = 0.0
    danger_marked = way_back = 0.0
    for ahead in range(1, position.players):
        other = other + 1 if other + 1 < position.players else 0
        count, end = whole(position.counts[other]), position.ends[other]
        may_hold = (to_cover or public | 1 << end) & ~whole(position.lacks[other])
        fits = count * _tiles_showing(position, out, may_hold) / hidden
        chance, nearness = 1 / (1 + fits + 0.5 * fits * fits), 1 / max(count, 0.7)
        is_marked, lacks_own = position.public >> other & 1, position.lacks[other] >> end & 1
        if ahead == 1:
            next_count, next_stuck = count, chance
        if count < fewest:
            fewest, fewest_stuck = count, chance
        tiles, stuck, danger = tiles + count, stuck + chance, danger + nearness
        marked, shut = marked + is_marked, shut + (is_marked & lacks_own)
        danger_stuck += nearness * chance
        danger_marked += nearness * is_marked
        way_back += is_marked * out.unseen[end] / position.highest
    each = 1 / (position.players - 1)
    store(out.features, seat * FEATURES + _OTHERS, (
        0.2 * fewest, fewest <= 1, fewest == 0, 0.2 * next_count, 0.2 * tiles * each, next_stuck,
        fewest_stuck, stuck * each, 0.5 * danger, danger_stuck, danger_marked, 0.4 * marked,
        0.4 * shut, 0.5 * way_back,
    ))  # fmt: skip
