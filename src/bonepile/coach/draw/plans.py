"""What a draw by choice is for: the tiles that it looks for, and what they would do."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from bonepile.bots.ladder import decision_seed
from bonepile.coach.draw.chances import MUCH_LIKELIER, PROBABLE, next_hand
from bonepile.coach.ends.counting import After, by_length, opponents, plays_on, showing
from bonepile.coach.shapes import Detail
from bonepile.coach.wording import Point, Weight, point
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.tiles import Tile, without

MOST_NAMED = 4
_LEAST_GAIN = 0.5
"""In points above the mean draw, for a tile to be named."""
_SHARE_OF_THE_BEST = 0.3
"""Of the best draw's gain. Beside a tile that wins the hand, one that helps a little is no aim."""
_PLAINER = 1.5
"""A weightier plan is told unless a lighter one gains this many times as much."""


class Plan(NamedTuple):
    code: str
    weight: Weight
    tiles: list[Tile]
    details: dict[str, Detail]


def plans_for_drawing(view: DrawView, instead: After) -> Iterator[Point]:
    """The best first. `count` is of all the tiles that would serve, and `sought` of those named."""
    gains = _gains(view)
    named = [(plan, _worth_naming(plan.tiles, gains)) for plan in _Plans(view, instead).all()]
    named.sort(key=lambda each: -sum(gains.get(t, 0) for t in each[1]) * _PLAINER ** each[0].weight)
    for (code, weight, tiles, details), wanted in named:
        if wanted:
            counts = {"count": len(tiles), "sought": len(wanted), "unseen": len(view.unseen)}
            names = list(map(str, sorted(wanted, reverse=True)))
            yield point(code, weight, wanted=names, **counts, **details)


def _worth_naming(tiles: list[Tile], gains: dict[Tile, float]) -> list[Tile]:
    """At the table for two, only those that the networks rate highly."""
    if gains:
        least = max(_LEAST_GAIN, _SHARE_OF_THE_BEST * max(gains.values()))
        good = (tile for tile in tiles if gains.get(tile, 0) >= least)
        tiles = sorted(good, key=gains.__getitem__, reverse=True)
    return tiles[:MOST_NAMED]


def has_aim(view: DrawView, instead: After) -> bool:
    """Whether some draw would gain outright, or against one player has any plan."""
    if any(plan.tiles for plan in _Plans(view, instead).outright()):
        return True
    return len(view.counts) == 2 and any(plans_for_drawing(view, instead))


@lru_cache(maxsize=1)
def _gains(view: DrawView) -> dict[Tile, float]:
    from bonepile.bots.draw.double_six.draws import worth_of_draws  # which loads the kernels
    from bonepile.bots.draw.double_six.weights import is_duel

    return worth_of_draws(view, decision_seed(view, 0)) if is_duel(view.options) else {}


def _owns(number: int, after: After) -> bool:
    return number in after.owned_ends


def _leaves(ends: frozenset[int], after: After) -> bool:
    return after.ends == ends


class _Plans:
    def __init__(self, view: DrawView, instead: After) -> None:
        self.view, self.instead, self.next = view, instead, opponents(view)[0]
        self.ends = view.layout.numbers
        self.plays = list(plays_on(self.ends, view.hand, view.unseen))

    def all(self) -> Iterator[Plan]:
        """The most telling first."""
        if not self.instead.hand:  # nothing less is worth giving up a hand that is won
            yield from self._lock()
            return
        yield from self.outright()
        yield from self._squeeze()
        yield from self._follow_up()
        yield from self._numbers()
        yield from self._second_play()

    def outright(self) -> Iterator[Plan]:
        yield from self._lock()
        yield from self._own_end()
        yield from self._guard()

    @cached_property
    def _plays_with(self) -> dict[Tile, list[After]]:
        hand, unseen = self.view.hand, self.view.unseen
        return {t: list(plays_on(self.ends, (*hand, t), without(unseen, t))) for t in unseen}

    def _allowing(self, is_wanted: Callable[[After], object]) -> list[Tile]:
        """The draws that would allow such a play. None, if the hand allows one already."""
        if any(map(is_wanted, self.plays)):
            return []
        return [tile for tile, plays in self._plays_with.items() if any(map(is_wanted, plays))]

    def _lock(self) -> Iterator[Plan]:
        tiles = self._allowing(lambda after: not after.unseen_fits and not after.closed)
        yield Plan("draws_for_lock", Weight.DECISIVE, tiles, {})

    def _own_end(self) -> Iterator[Plan]:
        for number in self._by_length():
            tiles = self._allowing(partial(_owns, number))
            yield Plan("draws_for_an_end", Weight.DECISIVE, tiles, {"number": number})

    def _guard(self) -> Iterator[Plan]:
        if self.view.counts[self.next] == 1:
            risk = len(self.instead.unseen_fits)
            tiles = self._allowing(lambda after: 2 * len(after.unseen_fits) <= risk)
            details: dict[str, Detail] = {"seat": self.next, "risk": risk}
            details["tile"] = str(self.instead.tile)
            yield Plan("draws_to_guard", Weight.DECISIVE, tiles, details)

    def _squeeze(self) -> Iterator[Plan]:
        lacks = next_hand(self.view).lacks
        chances = {ends: lacks(ends) for ends in self._reachable_ends()}
        now = max(lacks(after.ends) for after in self.plays)
        least = max(PROBABLE, now + MUCH_LIKELIER)
        likely = [ends for ends, chance in chances.items() if chance >= least]
        for ends in sorted(likely, key=lambda ends: (-chances[ends], sorted(ends))):
            tiles = self._allowing(partial(_leaves, ends))
            details: dict[str, Detail] = {"seat": self.next, "numbers": sorted(ends)}
            yield Plan("draws_to_squeeze", Weight.DECISIVE, tiles, details | {"open": len(ends)})

    def _reachable_ends(self) -> set[frozenset[int]]:
        return {frozenset(after.ends) for each in self._plays_with.values() for after in each}

    def _follow_up(self) -> Iterator[Plan]:
        instead = self.instead
        if not instead.own_fits:
            tiles = list(instead.unseen_fits)
            yield Plan("draws_not_to_stick", Weight.DECISIVE, tiles, {"tile": str(instead.tile)})

    def _numbers(self) -> Iterator[Plan]:
        """One of which the hand would have most, and one that it would be left without."""
        view, instead = self.view, self.instead
        for number in self._by_length():
            held, tiles = len(showing(view.hand, number)), list(showing(view.unseen, number))
            details: dict[str, Detail] = {"number": number}
            if held >= 2 and len(tiles) <= held + 1:
                counts: dict[str, Detail] = {
                    "held": held,
                    "then": held + 1,
                    "left": held + len(tiles),
                }
                yield Plan("draws_for_control", Weight.CLEAR, tiles, details | counts)
            elif number in instead.ends - instead.numbers:
                details["tile"] = str(instead.tile)
                yield Plan("draws_not_to_cede", Weight.DECISIVE, tiles, details)
            elif held < 2 < len(tiles):
                weight = Weight.SLIGHT if held else Weight.CLEAR
                yield Plan("draws_for_a_gap", weight, tiles, details | {"held": held})

    def _second_play(self) -> Iterator[Plan]:
        if len({after.tile for after in self.plays}) == 1:
            tiles = list(showing(self.view.unseen, *self.ends))
            yield Plan("draws_for_choice", Weight.SLIGHT, tiles, {"tile": str(self.instead.tile)})

    def _by_length(self) -> list[int]:
        return by_length(self.view, range(self.view.options.set + 1))
