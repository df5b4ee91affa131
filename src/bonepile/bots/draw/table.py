"""A hand of Draw under any options, compiled: `rules/draw` again, for speed.

A table is one NumPy record, changed in place. A tile is its index in `full_set`. A hand is kept as
a mask for each number, of the numbers that its tiles pair with it, so every set fits.
"""

from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel, whole
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.tiles import Tile, full_set

TILES = full_set(12)
HIGH = np.array([tile.high for tile in TILES], np.uint8)
LOW = np.array([tile.low for tile in TILES], np.uint8)
RANK = np.array([1000 * tile.is_double + 16 * tile.pips + tile.high for tile in TILES], np.uint16)
"""The dealt tile of the highest rank opens."""

LEFT, RIGHT, DRAW, PASS, OPEN = range(5)
"""What a move does."""
ENDINGS = ("out", "blocked")
IN_PLAY, OUT, BLOCKED = -1, 0, 1
NOBODY = -1
RIGHT_SHIFT = 16
"""A play is a bit: the number that it leaves open, plus this on the right."""

_RULES = "players", "size", "tiles", "reserve", "by_choice", "closed_ends", "own_pips", "teams"
_STATE = "to_move", "taken", "drew"
TABLE = np.dtype(
    [
        *((name, np.int64) for name in (*_RULES, *_STATE)),
        ("order", np.uint8, 96),  # the shuffle: dealt and drawn from the front
        ("ends", np.uint8, 2),
        ("opened_by", np.uint8, 2),
        ("held", np.uint16, (8, 16)),
        ("counts", np.uint8, 8),
        ("pips", np.int16, 8),
        ("played", np.uint8, 16),  # how many tiles of the line show each number
        ("lacks", np.uint16, 8),  # the numbers that each seat seems not to hold
        ("likes", np.uint16, 8),  # the numbers that each seat has chosen to leave open
        ("highest", np.int64),
    ],
    align=True,
)
Table = Any


def index_of(tile: Tile) -> int:
    return tile.high * (tile.high + 1) // 2 + tile.low


def new_table(options: DrawOptions) -> Table:
    table, size = np.zeros(1, TABLE)[0], len(full_set(options.set))
    table["players"], table["tiles"] = options.players, options.tiles
    table["size"], table["highest"] = size, options.set
    table["reserve"] = size if options.drawing == "none" else options.reserve
    table["by_choice"] = options.drawing == "any"
    table["closed_ends"] = options.closed == "end"
    table["own_pips"] = {"difference": -1, "opponents": 0, "all": 1}[options.scoring]
    table["teams"] = options.teams
    table["order"][:size] = np.arange(size)
    return table


@kernel
def take(table: Table, seat: int) -> None:
    """Give the seat the next tile of the shuffle."""
    tile = table.order[table.taken]
    high, low = HIGH[tile], LOW[tile]
    table.held[seat, high] |= 1 << low
    table.held[seat, low] |= 1 << high
    table.counts[seat] += 1
    table.pips[seat] += high + low
    table.taken += 1


@kernel
def deal(table: Table, opener: int) -> None:
    """Start a hand from `table.order`."""
    for seat in range(8):
        table.counts[seat] = table.pips[seat] = table.lacks[seat] = table.likes[seat] = 0
    for number in range(16):
        table.played[number] = 0
    table.to_move, table.taken, table.drew = opener, 0, 0
    for seat in range(table.players):
        for number in range(16):
            table.held[seat, number] = 0
        for _ in range(table.tiles):
            take(table, seat)


@kernel
def highest_dealt(table: Table) -> int:
    """Its place in the shuffle."""
    best = 0
    for place in range(table.players * table.tiles):
        best = max(best, RANK[table.order[place]] << 7 | place)
    return best & 127


@kernel
def next_seat(table: Table, seat: int) -> int:
    return 0 if seat + 1 == table.players else seat + 1


@kernel
def plays(table: Table) -> int:
    """The mask of plays of the seat to move."""
    seat = table.to_move
    left, right = table.held[seat, table.ends[0]], table.held[seat, table.ends[1]]
    return whole(left) | whole(right) << RIGHT_SHIFT


@kernel
def can_draw(table: Table) -> bool:
    return bool(table.size - table.taken > table.reserve)


@kernel
def play(table: Table, bit: int) -> None:
    seat, side, opened = table.to_move, bit // RIGHT_SHIFT, bit % RIGHT_SHIFT
    end = whole(table.ends[side])
    table.held[seat, end] &= ~(1 << opened)
    table.held[seat, opened] &= ~(1 << end)
    table.counts[seat] -= 1
    table.pips[seat] -= end + opened
    table.played[end] += 1
    table.played[opened] += end != opened
    from_hand = (table.drew == 0) << opened
    table.lacks[seat] &= ~from_hand
    table.likes[seat] |= from_hand
    table.ends[side], table.opened_by[side] = opened, seat
    table.to_move, table.drew = next_seat(table, seat), 0


@kernel
def open_with(table: Table, tile: int) -> None:
    table.ends[0] = table.ends[1] = LOW[tile]
    table.opened_by[1] = table.to_move
    play(table, whole(HIGH[tile]))


@kernel
def draw(table: Table) -> None:
    seat = table.to_move
    # A second draw means that the first tile was kept, and that may show anything else.
    still_lacks = 0 if table.drew else whole(table.lacks[seat])
    table.lacks[seat] = still_lacks | 1 << table.ends[0] | 1 << table.ends[1]
    table.drew += 1
    take(table, seat)


@kernel
def pass_turn(table: Table) -> None:
    table.lacks[table.to_move] |= 1 << table.ends[0] | 1 << table.ends[1]
    table.to_move, table.drew = next_seat(table, table.to_move), 0


@kernel
def make(table: Table, kind: int, tile: int) -> None:
    if kind == DRAW:
        draw(table)
    elif kind == PASS:
        pass_turn(table)
    elif kind == OPEN:
        open_with(table, tile)
    else:
        opened = whole(HIGH[tile] + LOW[tile]) - whole(table.ends[kind])
        play(table, kind * RIGHT_SHIFT + opened)


@kernel
def ending(table: Table) -> int:
    """Of a hand that has been opened."""
    if table.counts[(table.to_move or table.players) - 1] == 0:
        return OUT
    left, right = table.ends[0], table.ends[1]
    if can_draw(table):
        closed = table.closed_ends and min(table.played[left], table.played[right]) > table.highest
        return BLOCKED if closed else IN_PLAY
    fits = 0
    for seat in range(table.players):
        fits |= table.held[seat, left] | table.held[seat, right]
    return IN_PLAY if fits else BLOCKED


@kernel
def result(table: Table) -> tuple[int, int]:
    """The winning side of a hand that is over, as its first seat or NOBODY, and its points."""
    sides = 2 if table.teams else table.players
    winner, lightest, own, total = NOBODY, 9999, 0, 0
    for side in range(sides):
        pips, went_out = whole(table.pips[side]), table.counts[side] == 0
        if table.teams:
            pips, went_out = pips + table.pips[side + 2], went_out or table.counts[side + 2] == 0
        total += pips
        weight = -1 if went_out else pips
        if weight <= lightest:
            winner, lightest, own = side if weight < lightest else NOBODY, weight, pips
    if winner == NOBODY:
        return NOBODY, 0
    share = max(table.own_pips, 0) if lightest < 0 else table.own_pips
    return winner, total - own + share * own


@kernel
def side_of(table: Table, seat: int) -> int:
    return seat % 2 if table.teams else seat
