"""A small network that gives each seat's expected points when all hands are known.

Each hand is encoded alone and then projected by its place after the thrower. A search meets the
same hand many times, so those shares are remembered, and only their sum goes through the rest.
`python -m training diominoes` learns the weights, one file for each set.
"""

from functools import cache
from importlib.resources import files
from typing import Annotated, cast

import numpy as np

from bonepile.bots.compiled import Array, Record, lowest_bit, popcount
from bonepile.bots.diominoes.kernel import (
    HIGH,
    IN_PLAY,
    LOW,
    MOST_DICE,
    SEATS,
    SLOTS,
    TILE_INDEX,
    Position,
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
_CACHED = 256
_ZERO = cast(float, np.float32(0))  # a plain 0.0 would make the sums double precision


class Network(Record):
    by_tile: Annotated[Array[float], np.float32, len(TILE_INDEX), HAND_UNITS]
    by_feature: Annotated[Array[float], np.float32, FEATURES, HAND_UNITS]
    by_place: Annotated[Array[Array[float]], np.float32, SEATS, HAND_UNITS, TABLE_UNITS]
    by_players: Annotated[Array[float], np.float32, SEATS + 1, TABLE_UNITS]
    by_run: Annotated[Array[float], np.float32, LONG_RUN + 1, TABLE_UNITS]
    top: Annotated[Array[float], np.float32, TABLE_UNITS, TOP_UNITS]
    top_bias: Annotated[Array[float], np.float32, TOP_UNITS]
    output: Annotated[Array[float], np.float32, TOP_UNITS, SEATS]


class Workspace(Record):
    """The working memory of one search."""

    shares: Annotated[Array[float], np.float32, _CACHED, TABLE_UNITS]
    share_keys: Annotated[Array[int], np.int64, _CACHED]
    hand_units: Annotated[Array[float], np.float32, HAND_UNITS]
    table_units: Annotated[Array[float], np.float32, TABLE_UNITS]
    share: Annotated[Array[float], np.float32, TABLE_UNITS]
    top_units: Annotated[Array[float], np.float32, TOP_UNITS]
    outputs: Annotated[Array[float], np.float32, SEATS]
    features: Annotated[Array[float], np.float32, FEATURES]
    scrap_worth: Annotated[Array[float], np.float32, SEATS, SLOTS]
    """What each seat would gain by being rid of each tile."""
    eager: Annotated[Array[int], np.int8, SEATS]
    """Who plays as the club player does, and so makes every total."""


@cache
def network_for(highest: int) -> Network:
    networks = Network.zeros(1)
    with (files(__package__) / f"double-{highest}.npy").open("rb") as file:
        np.asarray(networks).view(np.float32)[:] = np.load(file)
    return networks[0]


@lean
def clear_cache(work: Workspace) -> None:
    """Call this whenever the slots get other tiles, or `work.eager` changes."""
    for entry in range(_CACHED):
        work.share_keys[entry] = 0


@lean
def describe(position: Position, seat: int, work: Workspace) -> None:
    """Fill `work.features` with what the network is told of a hand, besides its tiles."""
    features, held = work.features, position.held[seat]
    totals = totals_covered(position, seat, held)
    count, odds = popcount(held), odds_of(totals)
    for feature in range(_TOTALS):
        features[feature] = 0
    for total in range(1, MOST_TOTAL + 1):
        features[_TOTALS + total - 1] = totals >> total & 1
    best = best_dice(odds, position.most_dice)
    features[_EAGER] = work.eager[seat]
    features[_SIZE] = count / 4
    features[_COUNT + count - 1] = 1
    features[_DICE + best - 1] = 1
    features[_BEST] = 2 * chance(odds, best)
    next_odds, rest = 0, held
    while rest:
        slot = lowest_bit(rest)
        next_odds += hand_odds(position, seat, held ^ 1 << slot)
        tile = position.tiles[seat, slot]
        as_last = odds_of(1 << HIGH[tile] + LOW[tile])
        for dice in range(1, position.most_dice + 1):
            feature = (_ODDS_OUT if count == 1 else _ODDS_LAST) + dice - 1
            features[feature] = max(features[feature], 6 * chance(as_last, dice))
        rest &= rest - 1
    for dice in range(1, position.most_dice + 1):
        features[_ODDS + dice - 1] = 2 * chance(odds, dice)
        features[_ODDS_NEXT + dice - 1] = 2 * chance(next_odds, dice) / count


@lean
def baseline(position: Position, seat: int) -> int:
    """The points still to come, roughly. The network learns what to add to this."""
    at_risk = THROWER_POINTS * position.run if seat == position.thrower else 0
    return at_risk + ANSWER_POINTS * popcount(position.held[seat])


@lean
def appraise(position: Position, work: Workspace, network: Network) -> None:
    """Set `position.value`, where a throw or a stop is due, or the hand is over."""
    for seat in range(position.players):
        position.value[seat] = position.points[seat]
    if position.ending != IN_PLAY:
        return
    _forward(position, work, network)
    # The network knows of no target: its gains count only until the first seat would reach it.
    seat, played = position.thrower, 1.0
    for place in range(position.players):
        gain = baseline(position, seat) + POINTS_A_UNIT * work.outputs[place]
        needed = position.target - position.scores_before[seat] - position.points[seat]
        if gain * played > needed:
            played = needed / gain
        position.value[seat] = gain
        seat = seat_after(position, seat)
    for seat in range(position.players):
        position.value[seat] = position.points[seat] + played * position.value[seat]


@lean
def _forward(position: Position, work: Workspace, network: Network) -> None:
    players, run = position.players, min(position.run, LONG_RUN)
    for unit in range(TABLE_UNITS):
        work.table_units[unit] = network.by_players[players, unit] + network.by_run[run, unit]
    seat = position.thrower
    for place in range(players):
        key = (position.held[seat] * SEATS + seat) * SEATS + place
        entry = (key * 0x9E3779B1 >> 24) & (_CACHED - 1)
        if work.share_keys[entry] != key:
            work.share_keys[entry] = key
            _encode(position, seat, place, work, network)
            for unit in range(TABLE_UNITS):
                work.shares[entry, unit] = work.share[unit]
        for unit in range(TABLE_UNITS):
            work.table_units[unit] += work.shares[entry, unit]
        seat = seat_after(position, seat)
    for unit in range(TABLE_UNITS):
        work.table_units[unit] = max(work.table_units[unit], _ZERO)
    for unit in range(TOP_UNITS):
        work.top_units[unit] = network.top_bias[unit]
    add_product(work.top_units, work.table_units, network.top)
    for unit in range(TOP_UNITS):
        work.top_units[unit] = max(work.top_units[unit], _ZERO)
    for place in range(SEATS):
        work.outputs[place] = 0
    add_product(work.outputs, work.top_units, network.output)


@lean
def _encode(position: Position, seat: int, place: int, work: Workspace, network: Network) -> None:
    """Put the hand's share of the table units in `work.share`."""
    describe(position, seat, work)
    for unit in range(HAND_UNITS):
        work.hand_units[unit] = 0
    add_product(work.hand_units, work.features, network.by_feature)
    held = position.held[seat]
    while held:
        tile = position.tiles[seat, lowest_bit(held)]
        for unit in range(HAND_UNITS):
            work.hand_units[unit] += network.by_tile[tile, unit]
        held &= held - 1
    for unit in range(HAND_UNITS):
        work.hand_units[unit] = max(work.hand_units[unit], _ZERO)
    for unit in range(TABLE_UNITS):
        work.share[unit] = 0
    add_product(work.share, work.hand_units, network.by_place[place])
