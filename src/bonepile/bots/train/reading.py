"""What the other seats' choices suggest about their tiles, beyond what the family reads.

Each weight is the log of how much likelier a choice is if its player held a certain tile.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import log

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.ends.evidence import Evidence
from bonepile.bots.ends.kernel import HIGH, LOW
from bonepile.rules.ends.moves import Play
from bonepile.rules.hand import Hand
from bonepile.rules.tiles import Tile
from bonepile.rules.train.moves import STOP
from bonepile.rules.train.view import TrainView

_DOUBLE_LEFT_OUT = -3.0
"""The double of a number that its first turn's train passed through."""
_MARKER_LEFT_ON = -1.5
"""A tile for its own marked train, when it played on another."""
_HANDS_REMEMBERED = 6
_KEPT_AT_FIRST, _LAID_ALL_AT_FIRST = 0.15, 0.85
"""Stops with and without a tile that fits, credited to a seat before any are seen."""
_USUAL_ODDS, _MOST_FOR_A_TILE = 1.5, 1.0
"""Of holding a given number at all; and a cap, since a second such tile says no more."""


def stop_weights(view: TrainView) -> tuple[float, ...]:
    """For each seat: of a tile that fitted when it stopped, by its habit in the last hands."""
    hands = islice(reversed(view.finished), _HANDS_REMEMBERED)
    stops = Counter(
        stop for hand in hands for stop in _stops(hand, view.options.engine(hand.number))
    )
    odds = (
        (stops[seat, True] + _KEPT_AT_FIRST) / (stops[seat, False] + _LAID_ALL_AT_FIRST)
        for seat in range(view.options.players)
    )
    return tuple(min(log(each / _USUAL_ODDS), _MOST_FOR_A_TILE) for each in odds)


def _stops(hand: Hand, engine: int) -> Iterator[tuple[int, bool]]:
    """Each seat that stopped in a finished hand, and whether it held a tile that fitted."""
    held, ends, stops = [set(tiles) for tiles in hand.dealt], [engine] * len(hand.dealt), 0
    for seat, move, outcome in hand.events:
        if stops == len(held):
            break
        if isinstance(move, Play):
            held[seat].remove(move.tile)
            ends[seat] = move.tile.other_end(ends[seat])
        elif isinstance(outcome, Tile):
            held[seat].add(outcome)
        else:
            stops += 1
            if move == STOP:
                yield seat, any(ends[seat] in tile for tile in held[seat])


def add_choices(evidence: Evidence, view: TrainView, stopping: tuple[float, ...]) -> None:
    """Add their weights to the clues. `stopping` is from `stop_weights`."""
    weights, each = np.asarray(evidence.clues)["weight"], view.options.tiles
    high, low = HIGH[: weights.shape[1]], LOW[: weights.shape[1]]

    def showing(number: int) -> NDArray[np.bool_]:
        return np.asarray((high == number) | (low == number))

    places = [list(range(seat * each, (seat + 1) * each)) for seat in range(len(view.counts))]
    next_place, drew = each * len(places), False
    for (seat, move, _), layout in view.events_with_layouts():
        own = layout.arms[seat]
        if move.draws:
            places[seat].append(next_place)
            next_place += 1
        elif move == STOP:
            passed_through = np.isin(high, [inner for inner, _ in own.tiles]) & (high == low)
            weights[places[seat]] += _DOUBLE_LEFT_OUT * passed_through
            weights[places[seat]] += stopping[seat] * showing(own.number)
        elif isinstance(move, Play) and move.end != own.name and own.only_for is None and not drew:
            is_offered = own in layout.open_to(seat)
            weights[places[seat]] += _MARKER_LEFT_ON * is_offered * showing(own.number)
        drew = move.draws
