"""What can truly be said for one play against another, where every arm is open to everyone."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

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
from bonepile.coach.wording import Point, percent, point
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import pips

AnyMove = TypeVar("AnyMove", bound=Move)

NEARLY_OUT = 2
_UNLIKELY = 0.35
_MUCH_LIKELIER = 0.25
_MANY_PIPS, _MANY_TILES = 4, 3
"""Differences between two plays that are worth saying before lesser things."""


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


def one_sided(
    said: Callable[[AnyMove, AnyMove], Iterable[Point]], best: AnyMove, other: AnyMove
) -> Iterator[Point]:
    """Without any kind of reason that could as well be given for the other play."""
    as_true = {each.code for each in said(other, best)}
    return (each for each in said(best, other) if each.code not in as_true)


class TwoPlays:
    """A game's subclass adds reasons of its own, and takes those of these that are true of it."""

    def __init__(self, view: EndsView, best: Play, other: Play, closed_ends: bool = False) -> None:
        self.view, self.best, self.other = view, After.of(view, best), After.of(view, other)
        self.rivals, self._closed_ends = opponents(view), closed_ends
        self.opened = by_length(view, self.best.ends - self.other.ends)
        """Ends that only the best play leaves."""
        self.shut = by_length(view, self.other.ends - self.best.ends)

    def usual_points(self, aid: Callable[[int], Aid]) -> Iterator[Point]:
        """The most telling first."""
        yield from self._endings()
        yield from self._known_gaps()
        yield from owned(self.best, self.opened)
        yield from self._likely_gaps(aid)
        yield from self._last_tile()
        yield from self._partnership()
        yield from self._control()
        yield from self._double()
        yield from self._upkeep()

    def _double(self) -> Iterator[Point]:
        if self.best.tile.is_double and not self.other.tile.is_double:
            yield point("sheds_double", number=self.best.tile.high)

    def _upkeep(self) -> Iterator[Point]:
        """What is left in hand."""
        if self.best.own_fits and not self.other.own_fits:
            yield point("keeps_answer", count=len(self.best.own_fits))
        yield from self._shape(_MANY_PIPS, _MANY_TILES)
        yield from self._shape(1, 1)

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
                    yield point("partners_number", seat=seat, number=number, count=count)

    def _control(self) -> Iterator[Point]:
        def share(after: After, number: int) -> tuple[int, int]:
            return len(showing(after.hand, number)), len(showing(self.view.unseen, number))

        longest_shut = max((share(self.other, number)[0] for number in self.shut), default=0)
        for number in self.opened:
            held, unseen = share(self.best, number)
            if held >= max(2, unseen, longest_shut + 1):
                yield point("controls", number=number, held=held, left=held + unseen)

    def _last_tile(self) -> Iterator[Point]:
        view, best, other = self.view, self.best, self.other
        fits, instead = len(best.unseen_fits), len(other.unseen_fits)
        if view.counts[self.rivals[0]] == 1 and fits < instead:
            yield point("guards_last_tile", seat=self.rivals[0], count=fits, instead=instead)

    def _likely_gaps(self, aid: Callable[[int], Aid]) -> Iterator[Point]:
        if not self.opened or not self.shut:
            return
        seat = self.rivals[0]
        chances = aid(decision_seed(self.view, 0))["chances"][
            seat
        ]  # as the counting aid shows them
        number, instead = (max(ends, key=chances.__getitem__) for ends in (self.opened, self.shut))
        if chances[instead] - chances[number] < _MUCH_LIKELIER:
            return
        if chances[number] <= _UNLIKELY and number in drew_on(self.view, seat):
            yield point("leaves_drawn", seat=seat, number=number)
        yield point(
            "leaves_unlikely",
            seat=seat,
            number=number,
            chance=percent(chances[number]),
            other=instead,
            instead=percent(chances[instead]),
        )

    def _shape(self, pips_apart: int, tiles_apart: int) -> Iterator[Point]:
        best, other = self.best, self.other
        if len(other.unseen_fits) - len(best.unseen_fits) >= tiles_apart:
            fits, instead = len(best.unseen_fits), len(other.unseen_fits)
            yield point("fewer_replies", count=fits, instead=instead)
        if len(best.own_fits) - len(other.own_fits) >= max(tiles_apart - 1, 1):
            yield point("more_answers", count=len(best.own_fits), instead=len(other.own_fits))
        if (more := best.tile.pips - other.tile.pips) >= pips_apart:
            yield from self._weight(more)
        if len(best.numbers) > len(other.numbers):
            kept = sorted(best.numbers - other.numbers)
            yield point("keeps_number", numbers=kept, count=len(kept), tile=str(other.tile))

    def _weight(self, more: int) -> Iterator[Point]:
        counts = self.view.counts
        nearest = min(self.rivals, key=counts.__getitem__)
        if counts[nearest] <= NEARLY_OUT and more > 1:
            yield point("sheds_in_time", seat=nearest, count=counts[nearest], more=more)
        yield point("sheds_weight", count=more, tile=str(self.other.tile))
