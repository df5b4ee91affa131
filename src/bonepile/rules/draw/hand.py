"""The rule book of Draw: who opens, when to draw, when a hand is blocked, and what it scores."""

from collections.abc import Iterable, Sequence
from typing import Self

from bonepile.rules.chain import Chain
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.layout import EMPTY_LINE
from bonepile.rules.ends.settling import Settlement, settle
from bonepile.rules.ends.view import LineView
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import frozen
from bonepile.rules.tiles import Tile, Tiles
from bonepile.words import Message


@frozen()
class DrawView(LineView):
    client_narrates = True

    options: DrawOptions


@frozen()
class DrawHand(EndsHand):
    view_type = DrawView

    options: DrawOptions

    @classmethod
    def start(
        cls,
        options: DrawOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[DrawHand]",
        scores: tuple[int, ...],
    ) -> Self:
        opener = None
        if options.lead == "rotate":
            opener = (options.first + len(earlier)) % options.players
        elif options.lead == "winner" and (last := earlier.last):
            opener = last.settlement.winning_seat
        return cls._opened_by(opener, options, dealt, earlier, scores, EMPTY_LINE)

    def _may_draw(self, holding_a_match: bool) -> bool:
        drawing = self.options.drawing
        return drawing != "none" and super()._may_draw(holding_a_match and drawing == "needed")

    def _why_not_draw(self) -> IllegalMove:
        if self.options.drawing == "none":
            return IllegalMove.of("no_drawing")
        return super()._why_not_draw()

    def _is_blocked(self) -> bool:
        if self._any_fits(self.held):
            return False
        ends_early = self.options.closed == "end" and not self._any_fits([self.boneyard])
        return ends_early or super()._is_blocked()

    def _any_fits(self, piles: Sequence[Iterable[Tile]]) -> bool:
        for arm in self.layout.arms:
            number = arm.number
            for pile in piles:
                for tile in pile:
                    if number in tile:
                        return True
        return False

    @property
    def settlement(self) -> Settlement:
        return settle(self.options.sides, self.held, self.options.scoring)

    def _closing_points(self) -> tuple[int, ...]:
        return self.settlement.points

    def explain(self, names: Sequence[str]) -> list[Message]:
        return self.settlement.explain(names)

    def score_data(self) -> dict[str, object]:
        return self.settlement.as_data()
