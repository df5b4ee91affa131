"""The rule book of Partners: who opens, and the bonuses of play. `settling` has a hand's end."""

from collections.abc import Sequence
from typing import Self

from bonepile.rules.chain import Chain
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.layout import EMPTY_LINE
from bonepile.rules.ends.moves import DRAW, PASS, Play, read_move
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.moves import Event, Move
from bonepile.rules.partners.moves import YIELD
from bonepile.rules.partners.options import PartnersOptions
from bonepile.rules.partners.settling import Item, Result, result_of
from bonepile.rules.partners.view import PartnersView
from bonepile.rules.tiles import Tiles, full_set, pips
from bonepile.words import Message


@frozen()
class PartnersHand(EndsHand):
    view_type = PartnersView

    options: PartnersOptions
    may_yield: bool
    """Whether the seat to move may let its partner open."""

    @classmethod
    def start(
        cls,
        options: PartnersOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[PartnersHand]",
        scores: tuple[int, ...],
    ) -> Self:
        last, may_yield = earlier.last, False
        opener: int | None
        if last is None:
            opener = options.first_opener
        elif options.lead == "rotate":
            opener = last._seat_after(last.opener)
        elif (opener := last.result.winning_seat) is not None and min(last.points) >= 0:
            may_yield = options.lead == "side"
        else:  # after a tie, or a wiped score
            opener = last._seat_after(last.opener) if options.opening == "any" else None
        return cls._opened_by(
            opener, options, dealt, earlier, scores, EMPTY_LINE, may_yield=may_yield
        )

    @classmethod
    def every_move(cls, options: PartnersOptions) -> Sequence[Move]:
        return [*(move for move in super().every_move(options) if move != DRAW), YIELD]

    @classmethod
    def most_points(cls, options: PartnersOptions) -> int:
        if not options.counts_pips:
            most_to_wipe = options.target or 2 * (options.hands or 0)
            return max(2, most_to_wipe * (options.scoring == "love"))
        in_play = 2 * options.salida + 2 * options.tiles * options.sweep
        closing = options.capicu + options.chuchazo + options.premium(1)
        return pips(full_set(options.set)) + in_play + closing

    @property
    def opener(self) -> int:
        """Whoever laid the first tile."""
        return next(event.seat for event in self.events if isinstance(event.move, Play))

    def legal_moves(self) -> tuple[Move, ...]:
        return (*super().legal_moves(), YIELD) if self.may_yield else super().legal_moves()

    def read_move(self, words: list[str]) -> Move:
        if words == [YIELD.verb]:
            return YIELD
        return read_move(words, self.options.arm_names, verbs=(PASS.verb, YIELD.verb))

    def checked(self, move: Move) -> Move:
        if move != YIELD:
            return super().checked(move)
        if not self.may_yield:
            raise IllegalMove.of("cannot_yield")
        return move

    def _why_not_draw(self) -> IllegalMove:
        return IllegalMove.of("no_drawing")

    def _continued(self, event: Event) -> Self:
        if self.may_yield:
            partner = (event.seat + 2) % 4
            to_move = partner if event.move == YIELD else self.to_move
            return replace(self, may_yield=False, to_move=to_move)
        if self.options.sweep and event.move == PASS:
            if [each.move for each in self.events[-3:]] == [PASS] * 3:
                return self._with_bonus(self.to_move, "sweep", self.options.sweep)
        elif self.options.salida and event.move != PASS and len(self.events) <= 4:
            match [each.move for each in self.events if each.move != YIELD]:
                case [Play(opening), second, _] if second == PASS:
                    salida = self.options.salida * (1 if opening.is_double else 2)
                    return self._with_bonus(self.opener, "salida", salida)
        return self

    def _with_bonus(self, seat: int, kind: str, points: int) -> Self:
        """It is withheld if it would reach the target: a match ends only with a hand."""
        target, score = self.options.target, self._score_of(seat)
        return self._awarded(seat, kind, 0 if target and score + points >= target else points)

    @property
    def result(self) -> Result:
        return result_of(self)

    def _closing_points(self) -> tuple[int, ...]:
        items = self.result.items
        return tuple(sum(item.points for item in items if seat in item.seats) for seat in range(4))

    def explain(self, names: Sequence[str]) -> list[Message]:
        return self.result.explain(names, self._items_of_play())

    def score_data(self) -> dict[str, object]:
        return self.result.as_data(self._items_of_play())

    def _items_of_play(self) -> list[Item]:
        side_of = self.options.side_of
        return [Item(kind, side_of(seat), gain) for _, seat, kind, gain in self.awards if gain]
