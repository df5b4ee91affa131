"""A hand of a game that matches ends, compiled: `rules/ends` again, for speed.

A tile is its index in `full_set`. A hand is kept as a mask for each number, of the numbers that its
tiles pair with it, so every set fits. A play is an arm and the number that it leaves open there.
"""

from typing import Annotated, Self

import numpy as np

from bonepile.bots.compiled import Array, Record, nth_bit, popcount, whole
from bonepile.bots.ends.overriding import generic
from bonepile.rules.ends.layout import opening_rank
from bonepile.rules.options import Options
from bonepile.rules.tiles import full_set

SEATS, MOST_ARMS = 8, 9
TILES = full_set(12)
INDEX = {tile: index for index, tile in enumerate(TILES)}
HIGH = np.array([tile.high for tile in TILES], np.uint8)
LOW = np.array([tile.low for tile in TILES], np.uint8)
RANK = np.argsort([INDEX[tile] for tile in sorted(TILES, key=opening_rank)])

DRAW, PASS, OPEN, GIVE_WAY = range(-4, 0)
"""What a move does, unless it plays on the arm with that index. GIVE_WAY ends a turn by choice."""
ENDINGS = ("out", "blocked")
IN_PLAY, OUT, BLOCKED = -1, 0, 1
NOBODY = -1
ANY_PIPS = -1


class Position(Record):
    players: int
    sides: int
    """Seats that are this many apart are partners."""
    highest: int
    set_size: int
    tiles: int
    to_move: int
    taken: int
    drew: int
    """How often in this turn."""
    went_out: bool
    order: Annotated[Array[int], np.uint8, 96]
    """The shuffle: dealt and drawn from the front."""
    ends: Annotated[Array[int], np.uint8, 2]
    """The open number of each arm. Its length is a constant, so loops over it are unrolled."""
    opened_by: Annotated[Array[int], np.uint8, MOST_ARMS]
    held: Annotated[Array[int], np.uint16, SEATS, 16]
    counts: Annotated[Array[int], np.uint8, SEATS]
    pips: Annotated[Array[int], np.int16, SEATS]
    points: Annotated[Array[int], np.int16, SEATS]
    played: Annotated[Array[int], np.uint8, 16]
    """How many tiles on the table show each number."""
    lacks: Annotated[Array[int], np.uint16, SEATS]
    """The numbers that each seat seems not to hold."""
    likes: Annotated[Array[int], np.uint16, SEATS]
    """The numbers that each seat has chosen to leave open."""

    @classmethod
    def undealt(cls, options: Options, hand_number: int = 1) -> Self:
        new, aside = cls.zeros(1)[0], options.set_aside(hand_number)
        tiles = [index for index, tile in enumerate(full_set(options.set)) if tile not in aside]
        new.players, new.sides, new.tiles = options.players, len(options.sides), options.tiles
        new.highest, new.set_size = options.set, len(tiles)
        np.asarray(new.order)[: len(tiles)] = tiles
        return new


# The rules that games differ in


@generic
def reset(position: Position) -> None:
    """Prepare the game's own fields for a new hand, and the ends if no tile is to open it."""


@generic
def may_play(position: Position, seat: int, arm: int) -> bool:
    return True


@generic
def is_repeat(position: Position, arm: int) -> bool:
    """Whether every play on this arm comes to the same as one on an earlier arm."""
    return False


@generic
def can_draw(position: Position) -> bool:
    return position.taken < position.set_size


@generic
def after_play(position: Position, arm: int, covered: int) -> None:
    """Score in play, open more arms, or keep the turn."""
    end_turn(position)


@generic
def after_pass(position: Position) -> None:
    end_turn(position)


@generic
def is_blocked(position: Position) -> bool:
    return not can_draw(position) and not anyone_can_play(position)


@generic
def ending(position: Position) -> int:
    """Of a hand that has been opened."""
    return OUT if position.went_out else BLOCKED if is_blocked(position) else IN_PLAY


@generic
def settle(position: Position) -> None:
    """Add to `points` what a hand that is over gives each seat."""
    raise NotImplementedError("a game must override `settle`")


# What follows from them


@generic
def deal(position: Position, opener: int) -> None:
    """Start a hand from `position.order`."""
    for seat in range(SEATS):
        position.counts[seat] = position.pips[seat] = position.points[seat] = 0
        position.lacks[seat] = position.likes[seat] = 0
    for number in range(16):
        position.played[number] = 0
    position.to_move, position.taken, position.drew, position.went_out = opener, 0, 0, False
    for seat in range(position.players):
        for number in range(16):
            position.held[seat, number] = 0
        for _ in range(position.tiles):
            _take(position, seat)
    reset(position)


@generic
def _take(position: Position, seat: int) -> None:
    tile = position.order[position.taken]
    high, low = HIGH[tile], LOW[tile]
    position.held[seat, high] |= 1 << low
    position.held[seat, low] |= 1 << high
    position.counts[seat] += 1
    position.pips[seat] += high + low
    position.taken += 1


@generic
def next_seat(position: Position, seat: int) -> int:
    return 0 if seat + 1 == position.players else seat + 1


@generic
def end_turn(position: Position) -> None:
    position.to_move, position.drew = next_seat(position, position.to_move), 0


@generic
def open_numbers(position: Position) -> int:
    """The mask of the numbers that the seat to move may match."""
    numbers = 0
    for arm in range(len(position.ends)):
        numbers |= whole(may_play(position, position.to_move, arm)) << position.ends[arm]
    return numbers


@generic
def plays(position: Position, seat: int, arm: int) -> int:
    """The mask of the numbers that the seat could leave open on an arm."""
    return whole(position.held[seat, position.ends[arm]]) * may_play(position, seat, arm)


@generic
def anyone_can_play(position: Position) -> bool:
    fits = 0
    for seat in range(position.players):
        for arm in range(len(position.ends)):
            fits |= plays(position, seat, arm)
    return fits != 0


@generic
def count_plays(position: Position, pips: int) -> int:
    """Those of the seat to move, with a tile whose pips are in this mask."""
    count = 0
    for arm in range(len(position.ends)):
        count += popcount(plays(position, position.to_move, arm) & pips >> position.ends[arm])
    return count


@generic
def nth_play(position: Position, pips: int, n: int) -> tuple[int, int]:
    """One of those that `count_plays` counts. It has no branch, which a CPU could not foresee."""
    chosen, among, place = 0, 0, 0
    for arm in range(len(position.ends)):
        numbers = plays(position, position.to_move, arm) & pips >> position.ends[arm]
        chosen, among, place = (arm, numbers, n) if n >= 0 else (chosen, among, place)
        n -= popcount(numbers)
    return chosen, nth_bit(among, place)


@generic
def play(position: Position, arm: int, opened: int) -> None:
    seat, covered = position.to_move, whole(position.ends[arm])
    position.held[seat, covered] &= ~(1 << opened)
    position.held[seat, opened] &= ~(1 << covered)
    position.counts[seat] -= 1
    position.went_out |= position.counts[seat] == 0
    position.pips[seat] -= covered + opened
    position.played[covered] += 1
    position.played[opened] += covered != opened
    from_hand = (position.drew == 0) << opened
    position.lacks[seat] &= ~from_hand
    position.likes[seat] |= from_hand
    position.ends[arm], position.opened_by[arm] = opened, seat
    after_play(position, arm, covered)


@generic
def open_with(position: Position, tile: int) -> None:
    """Its higher number goes to the first arm, and its lower to the second."""
    position.ends[0] = position.ends[1] = LOW[tile]
    position.opened_by[1] = position.to_move
    play(position, whole(0), whole(HIGH[tile]))


@generic
def draw(position: Position) -> None:
    seat = position.to_move
    # A second draw means that the first tile was kept, and that may show anything else.
    still_lacks = 0 if position.drew else whole(position.lacks[seat])
    position.lacks[seat] = still_lacks | open_numbers(position)
    position.drew += 1
    _take(position, seat)


@generic
def pass_turn(position: Position) -> None:
    position.lacks[position.to_move] |= open_numbers(position)
    after_pass(position)


@generic
def make(position: Position, action: int, tile: int) -> None:
    if action == DRAW:
        draw(position)
    elif action == PASS:
        pass_turn(position)
    elif action == OPEN:
        open_with(position, tile)
    elif action == GIVE_WAY:
        end_turn(position)
    else:
        play(position, action, whole(HIGH[tile] + LOW[tile]) - whole(position.ends[action]))


@generic
def usual_result(position: Position, own_pips: int) -> tuple[int, int]:
    """The side that went out or is lightest, as its first seat or NOBODY, and its points.

    They are the others' pips, and its own times `own_pips`; going out takes nothing off.
    """
    winner, lightest, own, total = NOBODY, 9999, 0, 0
    for side in range(position.sides):
        partner = side + position.sides if position.sides < position.players else side
        pips = position.pips[side] + position.pips[partner] * (partner != side)
        total += pips
        weight = pips if position.counts[side] and position.counts[partner] else -1
        if weight <= lightest:
            winner, lightest, own = side if weight < lightest else NOBODY, weight, pips
    return winner, total - own + own * (max(own_pips, 0) if lightest < 0 else own_pips)


@generic
def award(position: Position, side: int, points: int) -> None:
    """To each seat of a side, which may be NOBODY."""
    for seat in range(position.players):
        position.points[seat] += points * (side >= 0 and seat in (side, side + position.sides))
