"""What one seat knows of a position, as the numbers that the networks are given.

None names a number on a tile, so what is learned holds for every engine and set.
"""

from collections.abc import Callable
from typing import Annotated, Any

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
_STEPS, _STEPS_FOR_SPARES, _STEPS_FOR_A_LARGE_HAND, _LARGE_HAND = 300, 16, 60, 18
_A_PIP = 0.25
"""Over the set's highest number. Every feature is scaled to be near 1."""
_SPARE, _DOUBLES, _OTHERS, _TABLE = 20, 33, 42, 56
"""Where each later group of features starts."""
_intrinsic: Any = extending.intrinsic


class Description(Record):
    features: Annotated[Array[float], np.float32, SEATS * FEATURES]
    """Seat after seat."""
    turns: Annotated[Array[float], np.float64, SEATS]
    """Roughly how many each seat needs to go out."""
    unseen: Annotated[Array[int], np.int64, 16]
    """For each number, the tiles with it that the seat last described has not seen."""
    held: int
    spare: int
    """The masks of the numbers on its tiles, and on those outside its plan."""
    public: int
    private: int
    """The masks of the numbers at the ends of other trains, which it may use or may not."""
    explorer: Explorer


def _store(typing: Any, array: Any, start: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        first = builder.gep(data, [arguments[1]])
        for i, kind in enumerate(values):
            value = context.cast(builder, builder.extract_value(arguments[2], i), kind, array.dtype)
            builder.store(value, builder.gep(first, [arguments[1].type(i)]))

    return types.void(array, types.int64, values), emit


store: Callable[[Array[float], int, tuple[float, ...]], None] = _intrinsic(_store)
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
    explorer, unseen, at = out.explorer, out.unseen, seat * FEATURES
    count, cost, end = whole(position.counts[seat]), cost_held(position, seat), position.ends[seat]
    plan(position, seat, explorer, whole(0))
    length, last = explorer.length, explorer.best[explorer.length]
    planned_doubles = 0
    for i in range(length):
        planned_doubles += explorer.best[i] == explorer.best[i + 1]

    out.public = out.private = out.held = out.spare = 0
    for arm in range(position.players + 1):
        is_public = position.public >> arm & 1
        out.public |= (is_public & (arm != seat)) << position.ends[arm]
        out.private |= (1 - is_public & (arm != seat)) << position.ends[arm]
    for number in range(16):
        held = whole(position.held[seat, number])
        unseen[number] = position.highest + 1 - whole(position.played[number]) - popcount(held)
        out.held |= whole(held != 0) << number
        out.spare |= whole(explorer.left[number] != 0) << number

    hidden, open_to_seat = 1.0 + position.set_size - position.plays - count, out.public | 1 << end
    pips, per_number = _A_PIP / position.highest, 1.0 / position.highest
    store(out.features, at + SUMMARY, (
        0.2 * length, explorer.cost * pips, length == 0, length == 1, 0.5 * planned_doubles,
        length > 0 and explorer.best[length - 1] == last,
        unseen[last] * per_number, unseen[end] * per_number,
        length > 0 and explorer.best[1] == end, out.held & open_to_seat != 0,
        2 * _tiles_showing(position, out, open_to_seat) / hidden, 0.2 * popcount(out.held),
    ))  # fmt: skip

    spares, fit = count - length, _describe_spares(position, seat, out, count - length)
    wait = (seat - position.to_move) / position.players + (seat < position.to_move)
    out.turns[seat] = count + 1.5 * (spares - fit) + wait
    store(out.features, at, (
        0.2 * count, 0.3 * spares, 0.5 * fit, cost * pips, position.public >> seat & 1, wait,
        spares == 0, 2.0 / (1 + count),
    ))  # fmt: skip

    _describe_others(position, seat, out, _describe_doubles(position, seat, out), hidden)
    boneyard = position.set_size - position.taken
    store(out.features, at + _TABLE, (
        boneyard == 0, min(boneyard, 30) / 30, 2.0 / position.players, 6 * per_number - 0.5,
        position.extra_goes_anywhere, popcount(position.starting) / position.players,
        count == 0, count == 1,
    ))  # fmt: skip


@generic(fastmath=True)
def _describe_spares(position: TrainPosition, seat: int, out: Description, count: int) -> int:
    """Those that the plan left in the explorer. Returns how many fit a public train."""
    spare, numbers = out.explorer.left, out.spare
    fit = fit_cost = fit_private = linked = doubles = lone_doubles = fit_doubles = 0
    rarity = rarest = 0.0
    while numbers:
        low, numbers = lowest_bit(numbers), numbers & numbers - 1
        highs = whole(spare[low]) >> low << low  # each tile once, by its lower number
        while highs:
            high, highs = lowest_bit(highs), highs & highs - 1
            tile = 1 << low | 1 << high
            fits = whole(tile & out.public != 0)
            is_linked = whole((spare[low] | spare[high]) & ~tile != 0)
            fit, fit_cost = fit + fits, fit_cost + fits * (low + high or position.blank)
            fit_private += tile & out.private != 0
            linked += is_linked
            doubles += low == high
            lone_doubles += (low == high) * (1 - is_linked)
            fit_doubles += (low == high) * fits
            rare = (1 - fits) * 4.0 / (2 + out.unseen[low] + out.unseen[high] * (low != high))
            rarity, rarest = rarity + rare, max(rarest, rare)
    mexican = whole(position.ends[position.players])
    explore(out.explorer, mexican, position.blank, whole(_STEPS_FOR_SPARES), whole(0))
    store(out.features, seat * FEATURES + _SPARE, (
        count == 1, fit > 0, 2 * fit_cost * _A_PIP / position.highest, 0.5 * fit_private,
        0.3 * linked, doubles, lone_doubles, fit_doubles, 0.5 * rarity, rarest,
        0.2 * popcount(out.spare), 0.5 * out.explorer.length, 0.5 * popcount(out.held & out.public),
    ))  # fmt: skip
    return fit


@generic(fastmath=True)
def _describe_doubles(position: TrainPosition, seat: int, out: Description) -> int:
    """Returns the mask of the number that must be covered, if any."""
    double, moves_next = first_double(position), whole(seat == position.to_move)
    is_open, number = whole(double != NOBODY), position.ends[max(double, 0)]
    can_cover = is_open & out.held >> number
    store(out.features, seat * FEATURES + _DOUBLES, (
        is_open, can_cover, is_open & out.spare >> number, double == seat,
        is_open * out.unseen[number] / position.highest, 0.5 * popcount(position.doubles),
        moves_next, moves_next & can_cover, position.doubles >> seat & (double != seat),
    ))  # fmt: skip
    return is_open << number


@generic
def _tiles_showing(position: TrainPosition, out: Description, numbers: int) -> int:
    """About how many unseen tiles show one of these numbers."""
    tiles = 0
    while numbers:
        tiles, numbers = tiles + out.unseen[lowest_bit(numbers)], numbers & numbers - 1
    return tiles


@generic(fastmath=True)
def _describe_others(
    position: TrainPosition, seat: int, out: Description, to_cover: int, hidden: float
) -> None:
    """By their counts, markers and chances of being stuck. `hidden` counts the unseen tiles."""
    public = 0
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
