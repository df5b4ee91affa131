"""Hands played to the end by a quick player that looks only at its own tiles and the table."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel, lowest_bit, popcount, whole
from bonepile.bots.draw.history import History, replay
from bonepile.bots.draw.table import (
    IN_PLAY,
    RIGHT_SHIFT,
    Table,
    can_draw,
    draw,
    ending,
    make,
    next_seat,
    pass_turn,
    play,
    plays,
    result,
)
from bonepile.rules.draw.options import DrawOptions

TASTES_FILE = Path(__file__).with_name("tastes.json")
TRAITS = (
    "pips shed",
    "pips shed, as another player nears going out",
    "a double",
    "a double, by the unseen tiles of its number",
    "tiles kept for the opened end",
    "tiles kept for the other end",
    "some tile kept for the opened end",
    "some tile kept for the other end",
    "some tile kept for either end",
    "some tile kept for the covered number",
    "the double kept for the opened end",
    "both ends alike",
    "unseen tiles for the opened end",
    "unseen tiles for the other end",
    "the opened end is mine alone",
    "the other end is mine alone",
    "the next seat lacks both ends",
    "the next seat lacks the opened end",
    "the next seat lacks the other end",
    "the next seat likes the opened end",
    "the seat after that lacks both ends",
    "the seat after that lacks the opened end",
    "the seat after that lacks the other end",
    "the seat after that likes the opened end",
    "the seat after that opened the covered end",
    "the last seat lacks both ends",
    "the last seat likes the opened end",
    "I opened the covered end",
    "the line is closed, by my lead in pips",
)
"""What the quick player notices in a play. Its tastes are a weight for each."""


def kind_of_table(options: DrawOptions) -> str:
    return "partners" if options.teams else "two" if options.players == 2 else "several"


@cache
def tastes_for(kind: str) -> Any:
    """A row for when nothing can be drawn, and one for when something can."""
    learned = json.loads(TASTES_FILE.read_text(encoding="utf-8"))[kind]
    return np.array([learned[trait] for trait in TRAITS]).T.copy()


@kernel(forceinline=True)
def traits(table: Table, bit: int) -> Any:
    seat, side, opened = table.to_move, bit // RIGHT_SHIFT, bit % RIGHT_SHIFT
    end, other = whole(table.ends[side]), whole(table.ends[1 - side])
    second = next_seat(table, seat)
    third, last = next_seat(table, second), (seat or table.players) - 1
    double, both = end == opened, 1 << opened | 1 << other
    for_opened = popcount(table.held[seat, opened]) - 1
    for_other = popcount(table.held[seat, other]) - (other in (end, opened))
    unseen_opened = table.highest - table.played[opened] - for_opened
    unseen_other = table.highest + 1 - table.played[other] - popcount(table.held[seat, other])
    closed = unseen_opened + unseen_other + for_opened + for_other == 0
    share = 1.0 / table.highest
    shed = (end + opened) * share
    lead = table.counts[second] - (table.pips[seat] - end - opened) * share
    return (
        shed,
        shed / min(table.counts[second], table.counts[last]),
        np.float64(double),
        double * unseen_opened * share,
        6 * for_opened * share,
        6 * for_other * share,
        np.float64(for_opened > 0),
        np.float64(for_other > 0),
        np.float64(for_opened + for_other > 0),
        np.float64(popcount(table.held[seat, end]) > 1),
        np.float64(not double and table.held[seat, opened] >> opened & 1),
        np.float64(opened == other),
        unseen_opened * share,
        unseen_other * share * (opened != other),
        np.float64(unseen_opened == 0 and for_opened > 0),
        np.float64(unseen_other == 0 and for_other > 0),
        np.float64(table.lacks[second] & both == both),
        np.float64(table.lacks[second] >> opened & 1),
        np.float64(table.lacks[second] >> other & 1),
        np.float64(table.likes[second] >> opened & 1),
        np.float64(table.lacks[third] & both == both),
        np.float64(table.lacks[third] >> opened & 1),
        np.float64(table.lacks[third] >> other & 1),
        np.float64(table.likes[third] >> opened & 1),
        np.float64(table.opened_by[side] == third),
        np.float64(table.lacks[last] & both == both),
        np.float64(table.likes[last] >> opened & 1),
        np.float64(table.opened_by[side] == seat),
        closed * min(max(lead, -2.0), 2.0),
    )


@kernel(fastmath=True)
def appeal(table: Table, bit: int, tastes: Any) -> float:
    noticed, row, total = traits(table, bit), whole(can_draw(table)), 0.0
    for trait in range(len(noticed)):
        total += tastes[row, trait] * noticed[trait]
    return total


@kernel
def play_out(table: Table, tastes: Any) -> tuple[int, int]:
    """The `result` of a hand that has been opened."""
    while ending(table) == IN_PLAY:
        fitting = plays(table)
        if table.ends[0] == table.ends[1]:
            fitting %= 1 << RIGHT_SHIFT
        if fitting:
            best, most = lowest_bit(fitting), -np.inf
            rest = fitting if popcount(fitting) > 1 else 0
            while rest:
                bit = lowest_bit(rest)
                rest &= rest - 1
                liking = appeal(table, bit, tastes)
                best, most = (bit, liking) if liking > most else (best, most)
            play(table, best)
        elif can_draw(table):
            draw(table)
        else:
            pass_turn(table)
    return result(table)


@kernel
def try_moves(
    tables: Any, shuffles: Any, history: History, opener: int, moves: Any, tastes: Any
) -> Any:
    """The result of each move, a row of kind and tile, on each shuffle. Needs two tables."""
    results = np.empty((len(shuffles), len(moves), 2), np.int64)
    for guess in range(len(shuffles)):
        replay(tables[0], shuffles[guess], history, opener)
        for move in range(len(moves)):
            tables[1] = tables[0]
            make(tables[1], moves[move, 0], moves[move, 1])
            results[guess, move, 0], results[guess, move, 1] = play_out(tables[1], tastes)
    return results
