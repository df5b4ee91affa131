"""Rules of thumb: throw by the exact odds, keep the totals covered, play on while it pays."""

from functools import lru_cache

from bonepile.rules.diominoes.moves import STOP, Lay, Scrap, Throw
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.totals import chance_of, totals_covered
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, without

_OTHERS_DICE = 0.5
"""How much it matters to cover throws that other players choose, beside our own best one."""


def choose(view: DiominoesView, seed: int) -> Move:
    if view.phase == "throw":
        return throw_or_stop(view)

    def cover_without(tile: Tile | None) -> float:
        return _cover(without(view.hand, tile), view.options.most_dice) if tile else 0

    if view.phase == "scrap":
        scraps = [move for move in view.legal_moves if isinstance(move, Scrap)]
        return max(scraps, key=lambda scrap: cover_without(scrap.tile))
    lays = [move for move in view.legal_moves if isinstance(move, Lay)]
    return max(lays, key=lambda lay: max(map(cover_without, lay.tiles)))


def throw_or_stop(view: DiominoesView) -> Move:
    odds = _odds(view.hand, view.options.most_dice)
    best = max(odds)
    if view.at_risk:
        target = view.options.target
        if target is not None and view.scores[view.thrower] + view.at_risk >= target:
            return STOP
        bonus = sum(view.counts) - 1 if len(view.hand) == 1 else 0
        if best * (THROWER_POINTS + bonus) <= (1 - best) * view.at_risk:
            return STOP
    # Of equal chances take the most dice, whose totals the others are least likely to make.
    return Throw(max(dice for dice, chance in enumerate(odds, 1) if chance == best))


def _cover(hand: Tiles, most_dice: int) -> float:
    odds = _odds(hand, most_dice)
    return max(odds) + _OTHERS_DICE * sum(odds) / most_dice


@lru_cache(maxsize=4096)
def _odds(hand: Tiles, most_dice: int) -> tuple[float, ...]:
    """The chance of making the total with one die, with two, and so on."""
    totals = totals_covered(hand)
    return tuple(float(chance_of(totals, dice)) for dice in range(1, most_dice + 1))
