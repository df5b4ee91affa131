"""What can truly be said for one play against another, where every arm is open to everyone."""

from collections.abc import Callable, Iterator

from bonepile.bots.ends.counting import drew_on, passed_on
from bonepile.bots.ladder import decision_seed
from bonepile.coach.ends.aid import Aid
from bonepile.coach.ends.counting import (
    After,
    by_length,
    may_hold,
    opponents,
    partner,
    played_by,
    showing,
)
from bonepile.coach.wording import Point, Weight, by_size, percent, point
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.tiles import pips

NEARLY_OUT = 2
_UNLIKELY = 0.35
_MUCH_LIKELIER = 0.25
_SOME_PIPS, _MANY_PIPS = 3, 6
_SOME_TILES, _MANY_TILES = 2, 3
"""Differences between two plays: the least that is worth saying, and a clear one."""


def locks(view: EndsView, after: After, closed_ends: bool) -> Iterator[Point]:
    """Plays that the next seat certainly cannot answer. A closed line may end the hand at once."""
    following = opponents(view)[0]
    draws_on = view.drawable and not (closed_ends and after.closed)
    if not after.unseen_fits and draws_on:
        yield point("forces_draws", seat=following, count=view.drawable)
    elif after.closed:
        usual = pips(view.unseen) / len(view.unseen) * view.counts[following]
        if pips(after.hand) < round(usual):
            yield point("blocks", pips=pips(after.hand), seat=following, usual=round(usual))
    elif not after.unseen_fits:
        yield point("shuts_out")
    elif after.ends <= passed_on(view, following):
        yield point(
            "forces_pass", seat=following, numbers=sorted(after.ends), count=len(after.ends)
        )


def owned(after: After, ends: list[int]) -> Iterator[Point]:
    for number in filter(after.owned_ends.__contains__, ends):
        yield point("owns_end", number=number, count=len(showing(after.hand, number)))


def controlled(after: After, ends: list[int], least: int = 2) -> Iterator[Point]:
    """Ends whose number is on at least so many tiles in hand, and on no more that are unseen."""
    for number in ends:
        held, unseen = len(showing(after.hand, number)), len(showing(after.unseen, number))
        if held >= max(least, unseen):
            weight = Weight.DECISIVE if unseen < 2 else Weight.CLEAR
            yield point("controls", weight, number=number, held=held, left=held + unseen)


def weight_of_replies(fits: int, instead: int) -> Weight | None:
    """Of leaving fewer tiles that fit. None for a trifle, such as 4 against 5, or 17 against 19."""
    spared = 1 - fits / instead if instead else 0
    if spared < (0.2 if instead - fits >= _SOME_TILES else 0.5):
        return None
    return by_size(spared, clear=0.35, decisive=0.6)


def double_shed(view: EndsView, number: int, weight: Weight) -> Point:
    left = len(showing((*view.hand, *view.unseen), number)) - 1
    return point("sheds_double", weight, number=number, left=left)


class TwoPlays:
    """A game's subclass adds reasons of its own, and takes those of these that are true of it."""

    def __init__(self, view: EndsView, best: Play, other: Play, closed_ends: bool = False) -> None:
        self.view, self.best, self.other = view, After.of(view, best), After.of(view, other)
        self.rivals, self._closed_ends = opponents(view), closed_ends
        self.opened = by_length(view, self.best.ends - self.other.ends)
        """Ends that only the best play leaves."""
        self.shut = by_length(view, self.other.ends - self.best.ends)

    def _double(self) -> Iterator[Point]:
        if self.best.tile.is_double and not self.other.tile.is_double:
            yield double_shed(self.view, self.best.tile.high, Weight.CLEAR)

    def _upkeep(self) -> Iterator[Point]:
        """What is left in hand."""
        if self.best.own_fits and not self.other.own_fits:
            yield point("keeps_answer", Weight.CLEAR, count=len(self.best.own_fits))
        yield from self._shape()

    def _endings(self) -> Iterator[Point]:
        view, best, other = self.view, self.best, self.other
        other_locks = any(locks(view, other, self._closed_ends))
        if other.unseen_fits and not other_locks:
            yield from locks(view, best, self._closed_ends)
        if other.closed and not best.closed and not other_locks:
            yield point("avoids_block", tile=str(other.tile), pips=pips(other.hand))
        yield from self._own_last_tile()

    def _own_last_tile(self) -> Iterator[Point]:
        best, other = self.best, self.other
        if len(best.hand) == 1:
            if best.ends <= best.numbers and not other.ends <= other.numbers:
                yield point("last_fits_both", tile=str(best.hand[0]))
            elif best.own_fits and not other.own_fits:
                yield point("last_fits", tile=str(best.hand[0]))

    def _next_is_stuck(self) -> Iterator[Point]:
        """Only where nobody may draw by choice."""
        seat = self.rivals[0]
        if not showing(may_hold(self.view, seat), *self.best.ends):
            yield point("must_draw" if self.view.drawable else "must_pass", seat=seat)

    def _known_gaps(self) -> Iterator[Point]:
        for seat in self.rivals:
            lacks = passed_on(self.view, seat)
            if lacks.isdisjoint(self.shut):
                for number in filter(lacks.__contains__, self.opened):
                    code = "keeps_passed" if number in self.best.numbers else "leaves_passed"
                    yield point(code, seat=seat, number=number)

    def _spares_partner(self) -> Iterator[Point]:
        if (seat := partner(self.view)) is not None:
            lacks = passed_on(self.view, seat)
            if lacks.isdisjoint(self.opened):
                for number in filter(lacks.__contains__, self.shut):
                    yield point("spares_partner", seat=seat, number=number)

    def _partnership(self) -> Iterator[Point]:
        yield from self._spares_partner()
        if (seat := partner(self.view)) is not None:
            lacks, played = passed_on(self.view, seat), played_by(self.view, seat)
            for number in self.opened:
                count = len(showing(played, number))
                if count >= 2 and number not in lacks and showing(self.view.unseen, number):
                    yield point(
                        "partners_number", Weight.CLEAR, seat=seat, number=number, count=count
                    )

    def _control(self) -> Iterator[Point]:
        longest_shut = max((len(showing(self.other.hand, n)) for n in self.shut), default=0)
        return controlled(self.best, self.opened, max(2, longest_shut + 1))

    def _last_tile(self) -> Iterator[Point]:
        view, best, other = self.view, self.best, self.other
        fits, instead = len(best.unseen_fits), len(other.unseen_fits)
        if view.counts[seat := self.rivals[0]] == 1 and (
            weight := weight_of_replies(fits, instead)
        ):
            yield point("guards_last_tile", weight, seat=seat, count=fits, instead=instead)

    def _likely_gaps(self, aid: Callable[[int], Aid]) -> Iterator[Point]:
        if not self.opened or not self.shut:
            return
        seat = self.rivals[0]
        # As the counting aid shows them.
        chances = aid(decision_seed(self.view, 0))["chances"][seat]
        number, instead = (max(ends, key=chances.__getitem__) for ends in (self.opened, self.shut))
        if chances[instead] - chances[number] < _MUCH_LIKELIER:
            return
        weight = by_size(chances[instead] - chances[number], _MUCH_LIKELIER, 2 * _MUCH_LIKELIER)
        if chances[number] <= _UNLIKELY and number in drew_on(self.view, seat):
            yield point("leaves_drawn", weight, seat=seat, number=number)
        yield point(
            "leaves_unlikely",
            weight,
            seat=seat,
            number=number,
            chance=percent(chances[number]),
            other=instead,
            instead=percent(chances[instead]),
        )

    def _shape(self) -> Iterator[Point]:
        best, other = self.best, self.other
        fits, instead = len(best.unseen_fits), len(other.unseen_fits)
        if weight := weight_of_replies(fits, instead):
            yield point("fewer_replies", weight, count=fits, instead=instead)
        fits, instead = len(best.own_fits), len(other.own_fits)
        if fits - instead >= _SOME_TILES or (fits, instead) == (2, 1):
            weight = by_size(fits - instead, clear=min(_MANY_TILES, max(instead, _SOME_TILES)))
            yield point("more_answers", weight, count=fits, instead=instead)
        if (more := best.tile.pips - other.tile.pips) >= _SOME_PIPS:
            yield from self._weight(more)
        kept = sorted(n for n in best.numbers - other.numbers if showing(best.unseen, n))
        if kept and len(best.numbers) > len(other.numbers):
            tile = str(other.tile)
            yield point("keeps_number", Weight.SLIGHT, numbers=kept, count=len(kept), tile=tile)

    def _weight(self, more: int) -> Iterator[Point]:
        counts = self.view.counts
        nearest = min(self.rivals, key=counts.__getitem__)
        weight = by_size(more, clear=_MANY_PIPS)
        if counts[nearest] <= NEARLY_OUT:
            yield point("sheds_in_time", weight, seat=nearest, count=counts[nearest], more=more)
        yield point("sheds_weight", weight, count=more, tile=str(self.other.tile))
