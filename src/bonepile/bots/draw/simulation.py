"""Random hands with the double-six set: the family's simulation, move for move, on bit masks.

A set of tiles is one integer, with a byte for each number. Its bits are the numbers paired with it.
"""

import numpy as np

from bonepile.bots.compiled import Array, below, kernel, nth_bit, popcount, unsigned, whole
from bonepile.bots.draw.kernel import DrawPosition
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.kernel import BLOCKED, HIGH, LOW, NOBODY, OUT, RANK, SEATS
from bonepile.bots.ends.overriding import generic
from bonepile.bots.ends.simulation import play_any_hands
from bonepile.rules.tiles import full_set

_HIGHEST = 6
_MASKS = np.array([1 << 8 * high + low | 1 << 8 * low + high for high, low in full_set(_HIGHEST)])
_WHOLE_SET = int(_MASKS.sum())
_DOUBLES = sum(1 << 9 * number for number in range(_HIGHEST + 1))
_ONES, _TWOS, _FOURS = (
    sum(255 << 8 * number for number in range(_HIGHEST + 1) if number & bit) for bit in (1, 2, 4)
)
"""The bytes of the numbers that have each binary digit."""


def play_hands(
    position: DrawPosition, opener: int, greedy: bool, state: int, out: tuple[Array[int], ...]
) -> None:
    if greedy or position.highest != _HIGHEST:
        play_any_hands(position, opener, greedy, state, out)
    else:
        _play_random_hands(position, np.zeros(SEATS, np.int64), opener, state, out)


@generic(_nrt=False)
def _play_random_hands(
    position: DrawPosition, held: Array[int], opener: int, state: int, out: tuple[Array[int], ...]
) -> None:
    endings, openers, moves, points = out
    for hand in range(len(endings)):
        state, seat, tile = _deal(position, held, opener, state)
        openers[hand] = seat
        state, endings[hand], moves[hand] = _play(position, held, seat, tile, state)
        for seat in range(position.players):
            position.counts[seat], position.pips[seat] = held[seat] != 0, _pips(held[seat])
            position.points[seat] = 0
        rules.settle(position)
        for seat in range(position.players):
            points[hand, seat] = position.points[seat]


@generic(forceinline=True)
def _deal(
    position: DrawPosition, held: Array[int], opener: int, state: int
) -> tuple[int, int, int]:
    """Returns the next state, the seat that opens, and its tile."""
    place = best = 0
    for seat in range(position.players):
        tiles = 0
        for _ in range(position.tiles):
            state, tile = _next_tile(position, place, state)
            tiles |= _MASKS[tile]
            best, place = max(best, RANK[tile] << 16 | whole(tile) << 8 | seat), place + 1
        held[seat] = tiles
    if opener == NOBODY:
        return state, best & 255, best >> 8 & 255
    return state, opener, whole(position.order[opener * position.tiles])


@generic(forceinline=True)
def _play(
    position: DrawPosition, held: Array[int], seat: int, opening: int, state: int
) -> tuple[int, int, int]:
    """Returns the next state, the ending, and the number of moves."""
    players, last_drawn = position.players, position.set_size - position.reserve
    left, right, made = whole(HIGH[opening]), whole(LOW[opening]), 1
    taken, unplayed = players * position.tiles, _WHOLE_SET ^ _MASKS[opening]
    tiles, closed_ends = held[seat] ^ _MASKS[opening], position.closed_ends
    while tiles:
        held[unsigned(seat)] = tiles
        seat = 0 if seat + 1 == players else seat + 1
        tiles = held[unsigned(seat)]
        fitting = 255 << 8 * left | 255 << 8 * right
        while not tiles & fitting and taken < last_drawn:
            if closed_ends and not unplayed & fitting:
                return state, BLOCKED, made
            state, tile = _next_tile(position, taken, state)
            tiles, taken, made = tiles | _MASKS[tile], taken + 1, made + 1
        if tiles & fitting:
            plays = _plays(tiles, left, right)
            state, pick = below(state, popcount(plays))
            play = nth_bit(plays, pick)
            is_right, opened = play >> 3, play & 7
            covered = right if is_right else left
            left, right = (left, opened) if is_right else (opened, right)
            tile = 1 << 8 * covered + opened | 1 << 8 * opened + covered
            tiles, unplayed = tiles ^ tile, unplayed ^ tile
        else:
            held[unsigned(seat)], in_hands = tiles, 0
            for each in range(players):
                in_hands |= held[each]
            if not in_hands & fitting:
                return state, BLOCKED, made
        made += 1
    held[unsigned(seat)] = 0
    return state, OUT, made


@generic(forceinline=True)
def _next_tile(position: DrawPosition, place: int, state: int) -> tuple[int, int]:
    """As `shuffle_into`, but the tile comes back without a trip through memory."""
    state, ahead = below(state, len(_MASKS) - place)
    here, there = unsigned(place), unsigned(place + ahead)
    tile = position.order[there]
    position.order[here], position.order[there] = tile, position.order[here]
    return state, tile


@kernel
def _plays(tiles: int, left: int, right: int) -> int:
    """A byte for each end, of the numbers that could be left open there."""
    return tiles >> 8 * left & 255 | (tiles >> 8 * right & 255) << 8


@kernel
def _pips(tiles: int) -> int:
    """A tile is in the byte of each of its numbers, so a double is there only once."""
    pips = 0
    for ends in (tiles, tiles & _DOUBLES):
        pips += popcount(ends & _ONES) + 2 * popcount(ends & _TWOS) + 4 * popcount(ends & _FOURS)
    return pips
