"""Millions of hands between simple players, for statistics."""

from typing import Any

import numpy as np

from bonepile.bots.batch import Batch
from bonepile.bots.compiled import below, first_state, kernel, lowest_bit, nth_bit, popcount, whole
from bonepile.bots.draw.table import (
    ENDINGS,
    HIGH,
    IN_PLAY,
    LOW,
    NOBODY,
    RIGHT_SHIFT,
    Table,
    can_draw,
    deal,
    draw,
    ending,
    highest_dealt,
    new_table,
    open_with,
    pass_turn,
    play,
    plays,
    result,
    side_of,
)
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.errors import OptionError
from bonepile.rules.words import listed, quoted

LEVELS = ("random", "greedy")


def play_hands(options: DrawOptions, level: str, seed: int, count: int) -> Batch:
    """First hands of matches, with the same kind of player in every seat."""
    if level not in LEVELS:
        reason = "a simulation is played by {levels}, not {name}"
        raise OptionError(reason, "unknown_bot", levels=listed(LEVELS, "or"), name=quoted(level))
    endings, openers, moves = np.empty((3, count), np.int32)
    batch = Batch(ENDINGS, endings, openers, moves, np.empty((count, options.players), np.int32))
    opener = options.first if options.lead == "rotate" else NOBODY
    _play_hands(new_table(options), opener, level == "greedy", first_state(seed), *batch[1:])
    return batch


@kernel
def _play_hands(
    table: Table,
    opener: int,
    greedy: bool,
    state: int,
    endings: Any,
    openers: Any,
    moves: Any,
    points: Any,
) -> None:
    for hand in range(len(endings)):
        state, openers[hand] = start(table, opener, greedy, state)
        made = 1
        while ending(table) == IN_PLAY:
            state = step(table, greedy, state)
            made += 1
        endings[hand], moves[hand] = ending(table), made
        winner, total = result(table)
        for seat in range(table.players):
            points[hand, seat] = total * (side_of(table, seat) == winner)


@kernel
def start(table: Table, opener: int, greedy: bool, state: int) -> tuple[int, int]:
    """Shuffle, deal and open. Returns the generator's state and the seat that opened."""
    for place in range(table.players * table.tiles):
        state = shuffle_into(table, place, state)
    if opener == NOBODY:
        place = highest_dealt(table)
    else:
        place = opener * table.tiles  # any tile, since they lie in no order
        for other in range(place, place + table.tiles * greedy):
            tile, best = table.order[other], table.order[place]
            place = other if HIGH[tile] + LOW[tile] > HIGH[best] + LOW[best] else place
    deal(table, place // table.tiles)
    open_with(table, whole(table.order[place]))
    return state, place // table.tiles


@kernel(forceinline=True)
def step(table: Table, greedy: bool, state: int) -> int:
    fitting = plays(table)
    if fitting:
        options = _heaviest(table, fitting) if greedy else fitting
        state, pick = below(state, popcount(options))
        play(table, nth_bit(options, pick))
    elif can_draw(table):
        state = shuffle_into(table, table.taken, state)
        draw(table)
    else:
        pass_turn(table)
    return state


@kernel
def shuffle_into(table: Table, place: int, state: int) -> int:
    """One step of a shuffle: any of the tiles from this place on comes to lie here."""
    state, ahead = below(state, table.size - place)
    here, there = np.uint64(place), np.uint64(place + ahead)
    table.order[here], table.order[there] = table.order[there], table.order[here]
    return state


@kernel
def _heaviest(table: Table, options: int) -> int:
    heaviest, most = 0, -1
    while options:
        bit = lowest_bit(options)
        options &= options - 1
        pips = whole(table.ends[bit // RIGHT_SHIFT]) + bit % RIGHT_SHIFT
        heaviest = (heaviest if pips <= most else 0) | (pips >= most) << bit
        most = max(most, pips)
    return heaviest
