"""What can truly be said for giving up one tile rather than another."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, combinations

from bonepile.coach.diominoes.counting import best_chance, chance, throwable_totals
from bonepile.coach.wording import Point, percent, point
from bonepile.rules.diominoes.totals import throws_showing, totals_of
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.tiles import Tile, Tiles, without

_MOST_TOTALS_NAMED = 4
_CORE = 3
"""Tiles that are kept for late in the hand."""


def for_scrap(view: DiominoesView, spare: Tile, other: Tile) -> Iterator[Point]:
    hand, instead = without(view.hand, spare), without(view.hand, other)
    said = partial(point, tile=str(spare), other=str(other))
    makes, worse = (percent(best_chance(view, each)) for each in (hand, instead))
    if len(hand) == 1:
        if makes > worse:
            last = hand[0]
            tiles = {"tile": str(last), "other": str(spare)}
            yield point("better_last_tile", total=last.pips, chance=makes, instead=worse, **tiles)
        return

    totals, fewer = (throwable_totals(view, each) for each in (hand, instead))
    kept = sorted(totals - fewer)
    if makes > worse:
        if totals > fewer and len(kept) <= _MOST_TOTALS_NAMED:
            yield said("keeps_totals", totals=kept, count=len(kept))
        yield said("keeps_better_odds", chance=makes, instead=worse)
    if spare.is_double and not other.is_double:
        yield said("scraps_double")
    if len(hand) > _CORE:
        (makes, core), (worse, _) = _best_few(view, hand, _CORE), _best_few(view, instead, _CORE)
        if makes > worse:
            yield said("keeps_core", core=list(map(str, core)), chance=makes, instead=worse)
    if totals > fewer and len(kept) <= _MOST_TOTALS_NAMED:
        yield said("keeps_totals", totals=kept, count=len(kept))
    numbers, narrower = set(chain(*hand)), set(chain(*instead))
    if len(numbers) > len(narrower):
        only = sorted(numbers - narrower)
        yield said("keeps_variety", numbers=only, count=len(only))
    for dice in range(1, view.options.most_dice + 1):
        makes, worse = percent(chance(hand, dice)), percent(chance(instead, dice))
        if makes > worse:
            yield said("keeps_answers", count=dice, chance=makes, instead=worse)
    (makes, (last,)), (worse, _) = _best_few(view, hand, 1), _best_few(view, instead, 1)
    if makes > worse:
        yield said("keeps_finisher", last=str(last), total=last.pips)
    dice = view.options.most_dice
    if (ways := _pairs_a_throw(hand, dice)) > (fewer_ways := _pairs_a_throw(instead, dice)):
        yield said("keeps_more_ways", ways=ways, instead=fewer_ways, dice=dice)


def _best_few(view: DiominoesView, hand: Tiles, size: int) -> tuple[int, Tiles]:
    """So many tiles that by themselves have the best chance, after that chance in percent."""
    best = max(combinations(hand, size), key=partial(best_chance, view))
    return percent(best_chance(view, best)), best


def _pairs_a_throw(hand: Tiles, dice: int) -> float:
    throws = throws_showing(dice)
    ways = sum(throws[total] for pair in combinations(hand, 2) for total in totals_of(pair))
    return round(ways / throws.total(), 1)
