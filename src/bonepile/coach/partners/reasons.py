"""What can truly be said for one move of Partners against another."""

from collections.abc import Iterator
from math import inf

from bonepile.coach.ends.counting import After, by_length, may_hold, showing
from bonepile.coach.ends.reasons import TwoPlays, double_shed, owned, weight_of_replies
from bonepile.coach.partners.counting import (
    blocks,
    nobody_follows,
    others,
    put_out,
    usual_pips,
)
from bonepile.coach.shapes import Detail
from bonepile.coach.wording import Point, Weight, by_size, point, weightiest_first
from bonepile.rules.ends.moves import Play
from bonepile.rules.moves import Move
from bonepile.rules.partners.view import PartnersView
from bonepile.rules.tiles import Tile, pips

_FEW_LEFT = 3
"""Of the other tiles with a double's number."""


def points_for(view: PartnersView, best: Move, other: Move) -> Iterator[Point]:
    if isinstance(best, Play) and isinstance(other, Play):
        if len(view.hand) > 1:  # or either play goes out, for the same points
            yield from weightiest_first(PartnersPlays(view, best, other).points())
        return
    numbers = best.tile if isinstance(best, Play) else range(view.options.set + 1)
    number, tiles = by_length(view, numbers)[0], len(view.hand)
    count = len(showing(view.hand, number))
    if not isinstance(best, Play):
        if 2 * count < tiles:
            yield point("yields", Weight.CLEAR, seat=others(view)[1], count=count, tiles=tiles)
    elif count > 2 and (best.tile.is_double or 2 * count >= tiles):
        yield point("keeps_opening", Weight.CLEAR, number=number, count=count, tiles=tiles)
    elif best.tile.is_double:
        yield double_shed(view, number, Weight.CLEAR)


def _weight_of_showing(details: dict[str, Detail]) -> Weight:
    """A seat that put a number out just once may have had no choice."""
    return Weight.SLIGHT if (details["how"], details["times"]) == ("played", 1) else Weight.CLEAR


class PartnersPlays(TwoPlays):
    view: PartnersView

    def points(self) -> Iterator[Point]:
        closing = blocks(self.view, self.best), blocks(self.view, self.other)
        if any(closing):  # then nothing matters but the count
            yield from self._count(*closing)
            return
        yield from self._bonuses()
        if nobody_follows(self.view, self.best):
            yield point("shuts_out")
        yield from self._next_is_stuck()
        yield from self._own_last_tile()
        yield from self._dead_doubles()
        yield from self._known_gaps()
        yield from owned(self.best, self.opened)
        if self.other.numbers.isdisjoint(self.shut):  # one's own number is worth a partner's pass
            yield from self._spares_partner()
        yield from self._last_tile()
        yield from self._double_at_risk()
        yield from self._double()
        yield from self._squares()
        yield from self._repeats()
        yield from self._control()
        yield from self._partners_number()
        yield from self._rivals_number()
        yield from self._upkeep()

    def _count(self, best_blocks: bool, other_blocks: bool) -> Iterator[Point]:
        view, held = self.view, pips((self.best if best_blocks else self.other).hand)
        usual = {seat: usual_pips(view, seat) for seat in others(view)}
        ours, theirs = map(round, view.options.weighed(held, *usual.values()))
        if best_blocks and other_blocks:
            if (more := self.best.tile.pips - self.other.tile.pips) > 0:
                yield point("lighter_for_block", count=more)
        elif ours < theirs if best_blocks else ours > theirs:
            rule, seat = str(view.options.block), self.rivals[0]
            if rule == "player":
                rule, seat = (
                    "partner" if ours < held else rule,
                    min(self.rivals, key=usual.__getitem__),
                )
            code = "blocks_to_win" if best_blocks else "block_would_lose"
            yield point(code, rule=rule, seat=seat, pips=held, ours=ours, theirs=theirs)

    def _bonuses(self) -> Iterator[Point]:
        view, best, options = self.view, self.best, self.view.options

        def is_given(bonus: int) -> bool:
            return 0 < bonus < (options.target or inf) - view.scores[view.seat or 0]

        last = best.hand[0] if len(best.hand) == 1 else None
        if last and not last.is_double and best.ends == set(last):
            if options.key and not best.unseen_fits:
                if options.scoring != "love" or not view.scores[self.rivals[0]]:
                    yield point("holds_key", tile=str(last))
            elif options.capicu:
                yield point("capicu_in_reach", tile=str(last), points=options.capicu)
        if is_given(options.sweep) and nobody_follows(view, best):
            yield point("sweeps", points=options.sweep)
        if options.chuchazo and last == Tile(0, 0) and 0 in best.ends:
            yield point("chuchazo_in_reach", points=options.chuchazo)
        salida = options.salida * (1 if best.tile.is_double else 2)
        fits, instead = len(best.unseen_fits), len(self.other.unseen_fits)
        if not view.layout.arms and is_given(salida) and fits < instead:
            yield point(
                "salida_in_reach", seat=self.rivals[0], points=salida, count=fits, instead=instead
            )

    def _dead_doubles(self) -> Iterator[Point]:
        def dead(after: After) -> set[Tile]:
            left = (*after.hand, *after.unseen)
            return {
                t
                for t in left
                if t.is_double and t.high not in after.ends and showing(left, t.high) == (t,)
            }

        for tile in sorted(dead(self.other) - dead(self.best)):
            if tile in self.best.hand or tile == self.best.tile:
                yield point("double_would_die", tile=str(tile))
        for tile in sorted(dead(self.best) - dead(self.other)):
            holders = {seat for seat in others(self.view) if tile in may_hold(self.view, seat)}
            if holders and holders <= set(self.rivals):
                yield point("kills_double", tile=str(tile))

    def _double_at_risk(self) -> Iterator[Point]:
        best, number = self.best, self.best.tile.high
        left = len(showing((*self.other.hand, *best.unseen), number)) - 1
        if best.tile.is_double and number not in self.other.ends and 0 < left <= _FEW_LEFT:
            yield point("double_at_risk", Weight.CLEAR, number=number, count=left)

    def _squares(self) -> Iterator[Point]:
        number = min(self.best.ends)
        held, unseen = len(self.best.own_fits), len(self.best.unseen_fits)
        is_squared = len(self.best.ends) == 1 and not self.best.tile.is_double
        instead = len(self.other.unseen_fits)
        if is_squared and held and weight_of_replies(unseen, instead):
            weight = Weight.DECISIVE if held >= unseen else Weight.CLEAR
            yield point(
                "squares", weight, number=number, count=held, unseen=unseen, instead=instead
            )

    def _partners_number(self) -> Iterator[Point]:
        for number, details in self._numbers_of(others(self.view)[1], self.opened, self.shut):
            is_open = number in self.view.layout.numbers
            code = "keeps_partners" if is_open else "opens_partners"
            yield point(code, _weight_of_showing(details), number=number, **details)

    def _rivals_number(self) -> Iterator[Point]:
        for seat in self.rivals:
            for number, details in self._numbers_of(seat, self.shut, self.opened):
                is_open = number in self.view.layout.numbers
                code = "covers_rivals" if is_open else "denies_rivals"
                yield point(code, _weight_of_showing(details), number=number, **details)

    def _repeats(self) -> Iterator[Point]:
        for number, _ in self._numbers_of(self.view.seat or 0, self.opened, self.shut):
            if number not in self.view.layout.numbers and (held := showing(self.best.hand, number)):
                yield point("repeats", by_size(len(held), clear=2), number=number, count=len(held))

    def _numbers_of(
        self, seat: int, numbers: list[int], rest: list[int]
    ) -> Iterator[tuple[int, dict[str, Detail]]]:
        """Those that the seat has shown more than any of the rest, and may still hold."""
        times, opening = put_out(self.view, seat)
        tiles = may_hold(self.view, seat)
        shown = {n: (times[n] + (n in opening)) * bool(showing(tiles, n)) for n in numbers + rest}
        for number in sorted(numbers, key=lambda number: -shown[number]):
            if shown[number] > max(map(shown.__getitem__, rest), default=0):
                how = "opened" if number in opening else "played"
                yield number, {"seat": seat, "how": how, "times": times[number]}

    def _weight(self, more: int) -> Iterator[Point]:
        """Where a hand is worth one point, pips matter only to a block."""
        if self.view.options.counts_pips:
            yield from super()._weight(more)
        else:
            yield point("lighter_for_block", Weight.SLIGHT, count=more)
