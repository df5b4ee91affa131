"""What can truly be said for giving up one tile rather than another."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, combinations

from bonepile.coach.diominoes.counting import best_chance, chance, throwable_totals
from bonepile.coach.wording import Point, Weight, by_size, percent, point
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.totals import throws_showing, totals_of
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.tiles import Tile, Tiles, without

_MOST_TOTALS_NAMED = 4
_MUCH_LOWER = 4
_CORE = 3
"""Tiles that are kept for late in the hand."""


def weight_of_odds(view: DiominoesView, chance: int, instead: int) -> Weight:
    """Of a difference between two percentages, which counts for more with points at risk."""
    at_risk = view.at_risk if view.seat == view.thrower else 0
    return by_size((chance - instead) * (1 + at_risk / THROWER_POINTS), clear=8, decisive=20)


def for_scrap(view: DiominoesView, spare: Tile, other: Tile) -> Iterator[Point]:
    hand, instead = without(view.hand, spare), without(view.hand, other)
    said = partial(point, tile=str(spare), other=str(other))
    makes, worse = (percent(best_chance(view, each)) for each in (hand, instead))
    weight = weight_of_odds(view, makes, worse)
    if len(hand) == 1:
        if makes > worse:
            last, weight = hand[0], max(weight, Weight.CLEAR)
            tiles = {"tile": str(last), "other": str(spare)}
            yield point(
                "better_last_tile", weight, total=last.pips, chance=makes, instead=worse, **tiles
            )
        elif makes == worse:  # then it counts that the others may throw more dice
            yield from _answers(view, said, hand, instead, [view.options.most_dice])
        return

    totals, fewer = (throwable_totals(view, each) for each in (hand, instead))
    kept = sorted(totals - fewer)
    if makes > worse:
        if totals > fewer and len(kept) <= _MOST_TOTALS_NAMED:
            yield said("keeps_totals", weight, totals=kept, count=len(kept))
        yield said("keeps_better_odds", weight, chance=makes, instead=worse)
    if spare.is_double and not other.is_double:
        yield said("scraps_double", Weight.CLEAR)
    if len(hand) > _CORE:
        (makes, core), (worse, _) = _best_few(view, hand, _CORE), _best_few(view, instead, _CORE)
        if makes > worse:
            yield said(
                "keeps_core",
                weight_of_odds(view, makes, worse),
                core=list(map(str, core)),
                chance=makes,
                instead=worse,
            )
    if totals > fewer and len(kept) <= _MOST_TOTALS_NAMED:
        yield said("keeps_totals", Weight.SLIGHT, totals=kept, count=len(kept))
    numbers, narrower = set(chain(*hand)), set(chain(*instead))
    if len(numbers) > len(narrower):
        only = sorted(numbers - narrower)
        yield said("keeps_variety", Weight.CLEAR, numbers=only, count=len(only))
    is_low = other.high < min(spare.high, 6) and not other.is_double
    if is_low and spare.pips - other.pips >= _MUCH_LOWER:
        yield said("keeps_low", Weight.CLEAR)
    yield from _answers(view, said, hand, instead, range(1, view.options.most_dice + 1))
    (makes, (last,)), (worse, _) = _best_few(view, hand, 1), _best_few(view, instead, 1)
    if makes > worse:
        yield said("keeps_finisher", Weight.CLEAR, last=str(last), total=last.pips)
    dice = view.options.most_dice
    if (ways := _pairs_a_throw(hand, dice)) > (fewer_ways := _pairs_a_throw(instead, dice)):
        yield said("keeps_more_ways", Weight.SLIGHT, ways=ways, instead=fewer_ways, dice=dice)


def _answers(
    view: DiominoesView,
    said: Callable[..., Point],
    hand: Tiles,
    instead: Tiles,
    throws: Iterable[int],
) -> Iterator[Point]:
    for dice in throws:
        makes, worse = percent(chance(hand, dice)), percent(chance(instead, dice))
        if makes > worse:
            weight = min(weight_of_odds(view, makes, worse), Weight.CLEAR)
            yield said("keeps_answers", weight, count=dice, chance=makes, instead=worse)


def _best_few(view: DiominoesView, hand: Tiles, size: int) -> tuple[int, Tiles]:
    """So many tiles that by themselves have the best chance, after that chance in percent."""
    best = max(combinations(hand, size), key=partial(best_chance, view))
    return percent(best_chance(view, best)), best


def _pairs_a_throw(hand: Tiles, dice: int) -> float:
    throws = throws_showing(dice)
    ways = sum(throws[total] for pair in combinations(hand, 2) for total in totals_of(pair))
    return round(ways / throws.total(), 1)
