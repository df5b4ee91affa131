"""A small network that gives each seat's expected points when all hands are known.

Each hand is encoded alone and then projected by its place after the thrower. A search meets the
same hand many times, so those shares are remembered, and only their sum goes through the rest.
`training/diominoes.py` learns the weights, one file for each set.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import lowest_bit, popcount
from bonepile.bots.diominoes.kernel import (
    HIGH,
    IN_PLAY,
    LOW,
    MOST_DICE,
    SEATS,
    SLOTS,
    TILE_INDEX,
    Table,
    inner,
    lean,
    seat_after,
    totals_covered,
)
from bonepile.bots.diominoes.odds import MOST_TOTAL, best_dice, chance, hand_odds, odds_of
from bonepile.bots.vectors import add_product
from bonepile.rules.diominoes.scoring import ANSWER_POINTS, THROWER_POINTS

# Where each feature, or group of features, starts. The odds, one for each number of dice, are: of
# this hand; on average with one tile fewer; of going out; and of the best tile to be left with.
_EAGER, _SIZE, _BEST, _COUNT = range(4)
_ODDS, _ODDS_NEXT, _ODDS_OUT, _ODDS_LAST, _DICE, _TOTALS = (
    _COUNT + SLOTS + MOST_DICE * group for group in range(6)
)
FEATURES = _TOTALS + MOST_TOTAL
HAND_UNITS, TABLE_UNITS, TOP_UNITS = 80, 128, 64
LONG_RUN = 5
POINTS_A_UNIT = 4.0
_REMEMBERED = 256

NETWORK = np.dtype(
    [
        ("by_tile", "f4", (len(TILE_INDEX), HAND_UNITS)),
        ("by_feature", "f4", (FEATURES, HAND_UNITS)),
        ("by_place", "f4", (SEATS, HAND_UNITS, TABLE_UNITS)),
        ("by_players", "f4", (SEATS + 1, TABLE_UNITS)),
        ("by_run", "f4", (LONG_RUN + 1, TABLE_UNITS)),
        ("top", "f4", (TABLE_UNITS, TOP_UNITS)),
        ("top_bias", "f4", TOP_UNITS),
        ("output", "f4", (TOP_UNITS, SEATS)),
    ],
    align=True,
)
MIND = np.dtype(
    [
        ("shares", "f4", (_REMEMBERED, TABLE_UNITS)),
        ("share_keys", "i8", _REMEMBERED),
        ("hand_units", "f4", HAND_UNITS),
        ("table_units", "f4", TABLE_UNITS),
        ("share", "f4", TABLE_UNITS),
        ("top_units", "f4", TOP_UNITS),
        ("outputs", "f4", SEATS),
        ("features", "f4", FEATURES),
        ("liking", "f4", (SEATS, SLOTS)),  # how glad each seat would be to be rid of each tile
        ("eager", "i1", SEATS),  # who plays as the club player does, and so makes every total
    ],
    align=True,
)
Network = Any
"""A record of `NETWORK`."""
Mind = Any
"""A record of `MIND`: the working memory of one search."""


@cache
def network_for(highest: int) -> Network:
    with (files(__package__) / f"double-{highest}.npy").open("rb") as file:
        weights: NDArray[np.float16] = np.load(file)
    return weights.astype(np.float32).view(NETWORK)[0]


def new_mind() -> Mind:
    return np.zeros(1, MIND)[0]


@lean
def forget(mind: Mind) -> None:
    """Call this whenever the slots get other tiles, or `mind.eager` changes."""
    for entry in range(_REMEMBERED):
        mind.share_keys[entry] = 0


@lean
def describe(table: Table, seat: int, mind: Mind) -> None:
    """Fill `mind.features` with what the network is told of a hand, besides its tiles."""
    features, held = mind.features, table.held[seat]
    totals = totals_covered(table, seat, held)
    count, odds = popcount(held), odds_of(totals)
    for feature in range(_TOTALS):
        features[feature] = 0
    for total in range(1, MOST_TOTAL + 1):
        features[_TOTALS + total - 1] = totals >> total & 1
    best = best_dice(odds, table.most_dice)
    features[_EAGER] = mind.eager[seat]
    features[_SIZE] = count / 4
    features[_COUNT + count - 1] = 1
    features[_DICE + best - 1] = 1
    features[_BEST] = 2 * chance(odds, best)
    next_odds, rest = 0, held
    while rest:
        slot = lowest_bit(rest)
        next_odds += hand_odds(table, seat, held ^ 1 << slot)
        tile = table.tiles[seat, slot]
        as_last = odds_of(1 << HIGH[tile] + LOW[tile])
        for dice in range(1, table.most_dice + 1):
            feature = (_ODDS_OUT if count == 1 else _ODDS_LAST) + dice - 1
            features[feature] = max(features[feature], 6 * chance(as_last, dice))
        rest &= rest - 1
    for dice in range(1, table.most_dice + 1):
        features[_ODDS + dice - 1] = 2 * chance(odds, dice)
        features[_ODDS_NEXT + dice - 1] = 2 * chance(next_odds, dice) / count


@lean
def plain_guess(table: Table, seat: int) -> int:
    """The points still to come, roughly. The network learns what to add to this."""
    at_risk = THROWER_POINTS * table.run if seat == table.thrower else 0
    return at_risk + ANSWER_POINTS * popcount(table.held[seat])


@lean
def appraise(table: Table, mind: Mind, network: Network) -> None:
    """Set `table.value`, for a table at which a throw or a stop is due, or whose hand is over."""
    for seat in range(table.players):
        table.value[seat] = table.points[seat]
    if table.ending != IN_PLAY:
        return
    _think(table, mind, network)
    # The network knows of no target: its gains count only until the first seat would reach it.
    seat, played = table.thrower, 1.0
    for place in range(table.players):
        gain = plain_guess(table, seat) + POINTS_A_UNIT * mind.outputs[place]
        needed = table.target - table.scores_before[seat] - table.points[seat]
        if gain * played > needed:
            played = needed / gain
        table.value[seat] = gain
        seat = seat_after(table, seat)
    for seat in range(table.players):
        table.value[seat] = table.points[seat] + played * table.value[seat]


@inner
def _think(table: Table, mind: Mind, network: Network) -> None:
    players, run = table.players, min(table.run, LONG_RUN)
    for unit in range(TABLE_UNITS):
        mind.table_units[unit] = network.by_players[players, unit] + network.by_run[run, unit]
    seat = table.thrower
    for place in range(players):
        key = (table.held[seat] * SEATS + seat) * SEATS + place
        entry = (key * 0x9E3779B1 >> 24) & (_REMEMBERED - 1)
        if mind.share_keys[entry] != key:
            mind.share_keys[entry] = key
            _encode(table, seat, place, mind, network)
            for unit in range(TABLE_UNITS):
                mind.shares[entry, unit] = mind.share[unit]
        for unit in range(TABLE_UNITS):
            mind.table_units[unit] += mind.shares[entry, unit]
        seat = seat_after(table, seat)
    for unit in range(TABLE_UNITS):
        mind.table_units[unit] = max(mind.table_units[unit], np.float32(0))
    for unit in range(TOP_UNITS):
        mind.top_units[unit] = network.top_bias[unit]
    add_product(mind.top_units, mind.table_units, network.top)
    for unit in range(TOP_UNITS):
        mind.top_units[unit] = max(mind.top_units[unit], np.float32(0))
    for place in range(SEATS):
        mind.outputs[place] = 0
    add_product(mind.outputs, mind.top_units, network.output)


@inner
def _encode(table: Table, seat: int, place: int, mind: Mind, network: Network) -> None:
    """Put the hand's share of the table units in `mind.share`."""
    describe(table, seat, mind)
    for unit in range(HAND_UNITS):
        mind.hand_units[unit] = 0
    add_product(mind.hand_units, mind.features, network.by_feature)
    held = table.held[seat]
    while held:
        tile = table.tiles[seat, lowest_bit(held)]
        for unit in range(HAND_UNITS):
            mind.hand_units[unit] += network.by_tile[tile, unit]
        held &= held - 1
    for unit in range(HAND_UNITS):
        mind.hand_units[unit] = max(mind.hand_units[unit], np.float32(0))
    for unit in range(TABLE_UNITS):
        mind.share[unit] = 0
    add_product(mind.share, mind.hand_units, network.by_place[place])
