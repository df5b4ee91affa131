"""The rule book of All Fives: who opens, what a play scores, and how a hand is settled."""

from collections.abc import Sequence
from typing import Self

from bonepile.rules.chain import Chain
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.settling import Settlement, settle
from bonepile.rules.fives.layout import Cross, points_of
from bonepile.rules.fives.options import FivesOptions
from bonepile.rules.fives.view import FivesView
from bonepile.rules.frozen import frozen
from bonepile.rules.moves import Event
from bonepile.rules.tiles import Tiles, full_set, pips
from bonepile.rules.words import about, named
from bonepile.words import Message, joined


@frozen()
class FivesHand(EndsHand):
    view_type = FivesView

    options: FivesOptions
    layout: Cross

    @classmethod
    def start(
        cls,
        options: FivesOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[FivesHand]",
        scores: tuple[int, ...],
    ) -> Self:
        opener, last = None, earlier.last
        if options.lead == "rotate":
            opener = (options.first + len(earlier)) % options.players
        elif options.lead == "out" and last and last.ending == "out":
            opener = last.held.index(())
        layout = Cross(has_spinner=options.spinner)
        return cls._opened_by(opener, options, dealt, earlier, scores, layout)

    @classmethod
    def most_points(cls, options: FivesOptions) -> int:
        tiles, highest_count = full_set(options.set), 2 * options.set * len(options.arm_names)
        return len(tiles) * highest_count + to_nearest_five(pips(tiles))

    def _continued(self, event: Event) -> Self:
        if not (isinstance(event.move, Play) and (made := points_of(self.layout.count))):
            return self
        points = self.options.allowed(made, self._score_of(event.seat))
        return self._awarded(event.seat, "count", points) if points else self

    def _ending(self) -> str | None:
        target, awards = self.options.target, self.awards
        has_just_scored = awards and awards[-1].place == len(self.events) - 1
        if target and has_just_scored and self._score_of(awards[-1].seat) >= target:
            return "target"
        return super()._ending()

    def _closing_points(self) -> tuple[int, ...]:
        if self.ending == "target":
            return (0,) * self.options.players
        return tuple(
            self.options.allowed(to_nearest_five(points), self._score_of(seat))
            for seat, points in enumerate(self.settlement.points)
        )

    @property
    def settlement(self) -> Settlement:
        return settle(self.options.sides, self.held, self.options.scoring)

    def headline(self, names: Sequence[str]) -> Message:
        if self.ending != "target":
            return super().headline(names)
        return about(names, self.awards[-1].seat, "fives-reached", target=self.options.target)

    def explain(self, names: Sequence[str]) -> list[Message]:
        in_play = [
            Message("fives-in-play", names=named(names, side), count=len(side), points=points)
            for side in self.options.sides
            if (points := self.scored_in_play(side[0]))
        ]
        return [*in_play, *self._explain_pips(names)]

    def _explain_pips(self, names: Sequence[str]) -> list[Message]:
        if self.ending == "target":
            return [Message("fives-pips-not-counted")]
        settled = self.settlement
        if settled.winner is None:
            return [Message("fives-tie", fewest=settled.fewest)]
        rounded, seats = to_nearest_five(settled.total), settled.winner.seats
        is_sum = len(settled.added + settled.subtracted) > 1
        counted = joined(" = ", [settled.terms(names), *[str(settled.total)] * is_sum])
        sums = {"pips": counted, "rounded": rounded}
        winners = {"names": named(names, seats), "count": len(seats)}
        if max(self._closing_points()) < rounded:
            return [Message("fives-under-entry", entry=self.options.entry, **sums, **winners)]
        return [Message("fives-pips", exact=rounded == settled.total, **sums, **winners)]

    def score_data(self) -> dict[str, object]:
        settled = self.settlement
        if self.ending == "target":
            settled = Settlement(self.held, settled.sides, winner=None)
        rounding = {"rounded": to_nearest_five(settled.total)}
        return settled.as_data() | rounding | {"awarded": max(self._closing_points())}


def to_nearest_five(count: int) -> int:
    return (count + 2) // 5 * 5
