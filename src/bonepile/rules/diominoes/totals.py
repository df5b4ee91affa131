"""Which tiles make a total, and how likely the dice are to show one."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from bonepile.rules.tiles import Tiles, full_set


@cache
def totals_of(laid: Tiles) -> frozenset[int]:
    """What a pair can make with one end of each tile, or a last tile with both of its ends."""
    if len(laid) == 1:
        return frozenset([laid[0].pips])
    first, second = laid
    return frozenset(one + other for one in first for other in second)


def ways_to_make(total: int, hand: Tiles) -> list[Tiles]:
    return [laid for laid in _layable(hand) if total in totals_of(laid)]


@cache
def every_way(total: int, highest: int, tiles: int) -> list[Tiles]:
    """To make a total with one tile of a whole set, or with two."""
    return [laid for laid in combinations(full_set(highest), tiles) if total in totals_of(laid)]


def totals_covered(hand: Tiles) -> set[int]:
    return {total for laid in _layable(hand) for total in totals_of(laid)}


def _layable(hand: Tiles) -> list[Tiles]:
    return [hand] if len(hand) == 1 else list(combinations(hand, 2))


@cache
def throws_showing(dice: int) -> Counter[int]:
    """For each total, how many of the 6**dice throws show it."""
    return Counter(map(sum, product(range(1, 7), repeat=dice)))


def chance_of(totals: set[int], dice: int) -> Fraction:
    """The exact chance that so many dice show one of the totals."""
    showing = throws_showing(dice)
    return Fraction(sum(showing[total] for total in totals), 6**dice)
