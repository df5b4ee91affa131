"""What a view says about the other seats' tiles and habits, laid out for the kernels.

A seat's history falls into stages, one for each size that its hand has had. A stage ends with a
laid pair, of which one tile went; within it, only which totals and dice were seen matters.
"""

from math import log, tanh
from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, Record
from bonepile.bots.diominoes.kernel import SEATS, SLOTS, TILE_INDEX, Position
from bonepile.bots.diominoes.positions import hold, open_answers
from bonepile.rules.diominoes.moves import Lay, Pass, Scrap, Throw
from bonepile.rules.diominoes.totals import ways_to_make
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.hand import Hand
from bonepile.rules.tiles import Tile, without

# How often a seat that could make another's total passes: an eager one, and any other.
EAGER_DECLINES, PATIENT_DECLINES = 0.01, 0.35
_FOR_TAKING = log((1 - EAGER_DECLINES) / (1 - PATIENT_DECLINES))
_FOR_DECLINING = log(EAGER_DECLINES / PATIENT_DECLINES)
_EAGER_AT_FIRST = log(2)
_HANDS_RECALLED = 3

_ByTile = Annotated[Array[int], np.int64, len(TILE_INDEX)]
_ByStage = Annotated[Array[int], np.int64, SEATS, SLOTS + 1]


class Evidence(Record):
    seat: int  # whose view this is
    hidden_count: int
    owned_count: int
    hidden: _ByTile  # tiles never seen; the first `owned_count` were dealt
    owner: _ByTile
    slot: _ByTile
    eagerness: Annotated[Array[float], np.float64, SEATS]  # log odds, before this hand's passes
    lays: Annotated[Array[int], np.int64, SEATS]
    laid_now: Annotated[Array[int], np.int64, SEATS]  # whether the last lay answers the open throw
    failed: _ByStage  # totals missed as the thrower
    passed: _ByStage  # totals of others passed on
    dice: _ByStage  # numbers of dice chosen
    pair: _ByStage  # the slots that may have gone: not one that was laid again
    gone: _ByStage  # the one that is guessed to have gone
    fit: Annotated[Array[float], np.float64, SEATS]  # the log likelihood of the present guess


def gather(view: DiominoesView, seat: int, position: Position) -> Evidence:
    """Read the view, and put the tiles that the other seats have shown in their first slots."""
    evidence = Evidence.zeros(1)[0]
    evidence.seat = seat
    eagerness = np.asarray(evidence.eagerness)
    eagerness.fill(_EAGER_AT_FIRST)
    for hand in list(view.finished)[-_HANDS_RECALLED:]:
        eagerness[: len(hand.dealt)] += _eagerness_shown(hand)
    shown, own_scraps = _read_events(view, evidence)
    places = []
    for other, tiles in enumerate(shown):
        if other != seat:
            hold(position, other, tuple(tiles))
            places += [(other, slot) for slot in range(len(tiles), view.options.tiles)]
    for other, lay in open_answers(view):
        evidence.laid_now[other] = lay is not None
    seen = {TILE_INDEX[tile] for tiles in (view.hand, own_scraps, *shown) for tile in tiles}
    hidden = [tile for tile in range(position.set_size) if tile not in seen]
    evidence.hidden_count, evidence.owned_count = len(hidden), len(places)
    np.asarray(evidence.hidden)[: len(hidden)] = hidden
    np.asarray(evidence.owner)[: len(places)] = [owner for owner, _ in places]
    np.asarray(evidence.slot)[: len(places)] = [slot for _, slot in places]
    return evidence


def eager_share(evidence: Evidence, players: int) -> float:
    """The mean chance that another seat is eager."""
    odds = np.asarray(evidence.eagerness)[:players].tolist()
    del odds[evidence.seat]
    return sum(0.5 + 0.5 * tanh(log_odds / 2) for log_odds in odds) / len(odds)


def _read_events(view: DiominoesView, evidence: Evidence) -> tuple[list[list[Tile]], list[Tile]]:
    """Fill in the stages. Returns the tiles that each seat has laid, and the view's own scraps."""
    shown: list[list[Tile]] = [[] for _ in view.counts]
    pairs: list[list[int]] = [[] for _ in view.counts]
    own_scraps = []
    failed, passed, dice = evidence.failed, evidence.passed, evidence.dice
    thrower = total = 0
    for seat, move, outcome in view.events:
        stage = seat, len(pairs[seat])
        if isinstance(move, Pass):
            (failed if seat == thrower else passed)[stage] |= 1 << total
        elif isinstance(move, Throw):
            thrower, total = seat, sum(outcome or ())
            dice[stage] |= 1 << move.dice
        elif isinstance(move, Lay):
            shown[seat] += [tile for tile in move.tiles if tile not in shown[seat]]
            laid = sum(1 << shown[seat].index(tile) for tile in move.tiles)
            pairs[seat] = [*(pair & ~laid for pair in pairs[seat]), laid]
            evidence.eagerness[seat] += 0 if seat == thrower else _FOR_TAKING
        elif isinstance(move, Scrap) and move.tile:
            own_scraps.append(move.tile)
    for seat, its_pairs in enumerate(pairs):
        evidence.lays[seat] = len(its_pairs)
        np.asarray(evidence.pair)[seat, : len(its_pairs)] = its_pairs
    return shown, own_scraps


_shown_by_id: dict[int, tuple[Hand, list[float]]] = {}


def _eagerness_shown(hand: Hand) -> list[float]:
    """Remembered by identity, since comparing two hands costs as much as reading one."""
    if (known := _shown_by_id.get(id(hand))) is None:
        if len(_shown_by_id) >= 256:
            _shown_by_id.clear()
        known = _shown_by_id[id(hand)] = hand, eagerness_shown(hand)
    return known[1]


def eagerness_shown(hand: Hand) -> list[float]:
    """For each seat, the log odds of being eager that a finished, and so open, hand adds."""
    held, odds = list(hand.dealt), [0.0] * len(hand.dealt)
    thrower = total = 0
    for seat, move, outcome in hand.events:
        if isinstance(move, Throw):
            thrower, total = seat, sum(outcome or ())
        elif isinstance(move, Scrap) and move.tile:
            held[seat] = without(held[seat], move.tile)
        elif isinstance(move, Lay) and seat != thrower:
            odds[seat] += _FOR_TAKING
        elif isinstance(move, Pass) and seat != thrower and ways_to_make(total, held[seat]):
            odds[seat] += _FOR_DECLINING
    return odds
