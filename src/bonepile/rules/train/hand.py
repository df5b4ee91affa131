"""The rule book of Mexican Train: a turn, a hand's end and its cost. `layout` has the trains."""

from collections.abc import Sequence
from typing import Any, Self

from bonepile.rules.chain import Chain
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.moves import DRAW, PASS, Play, play, read_move
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.moves import Event, Move
from bonepile.rules.tiles import Tiles, full_set, pips
from bonepile.rules.train.layout import Trains
from bonepile.rules.train.moves import STOP
from bonepile.rules.train.options import TrainOptions
from bonepile.rules.train.refusals import why_not_play
from bonepile.rules.train.view import TrainView
from bonepile.rules.words import about, named
from bonepile.words import Message


@frozen()
class TrainHand(EndsHand):
    view_type = TrainView

    options: TrainOptions
    layout: Trains

    @classmethod
    def start(
        cls,
        options: TrainOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[Any]",
        scores: tuple[int, ...],
    ) -> Self:
        opener = (options.first + len(earlier)) % options.players
        trains = Trains.around(options.engine(len(earlier) + 1), options)
        return cls._opened_by(opener, options, dealt, earlier, scores, trains)

    @classmethod
    def every_move(cls, options: TrainOptions) -> Sequence[Move]:
        tiles = full_set(options.set)
        return [*(play(tile, end) for end in options.arm_names for tile in tiles), DRAW, PASS, STOP]

    @classmethod
    def most_points(cls, options: TrainOptions) -> int:
        return options.cost_of(full_set(options.set))

    @classmethod
    def most_moves(cls, options: TrainOptions) -> int:
        """Before a play, one round of passes may mark a train, and another reach who can use it."""
        return len(full_set(options.set)) * (2 * options.players + 3)

    # A turn

    @property
    def _may_stop(self) -> bool:
        return self.to_move in self.layout.starting and bool(self.layout.arms[self.to_move].tiles)

    def _may_draw(self, holding_a_match: bool) -> bool:
        return not (self.layout.drew or self._may_stop) and super()._may_draw(holding_a_match)

    def legal_moves(self) -> tuple[Move, ...]:
        return (*self._plays(), STOP) if self._may_stop else super().legal_moves()

    def _continued(self, event: Event) -> Self:
        seat, layout = event.seat, self.layout
        plays_on = layout.extra or (seat in layout.starting and self.held[seat])
        return replace(self, to_move=seat) if plays_on else self

    def read_move(self, words: list[str]) -> Move:
        if words == [STOP.verb]:
            return STOP
        return read_move(words, self.options.arm_names, ("draw", "pass", "stop"), arm="train")

    def checked(self, move: Move) -> Move:
        if move == STOP:
            if not self._may_stop:
                is_early = self.to_move in self.layout.starting
                raise IllegalMove.of("cannot_stop-unstarted" if is_early else "cannot_stop")
            return move
        if self._may_stop and move in (DRAW, PASS):
            raise IllegalMove.of("must_stop")
        return super().checked(move)

    def _checked_join(self, move: Play) -> Play:
        trains = [arm.name for arm in self.layout.open_to(self.to_move) if arm.number in move.tile]
        if move.end in trains:
            return move
        if move.end is None and len(trains) == 1:
            return play(move.tile, trains[0])
        raise why_not_play(move, self.to_move, self.layout)

    def _why_not_draw(self) -> IllegalMove:
        return IllegalMove.of("already_drew") if self.layout.drew else super()._why_not_draw()

    # The end of a hand

    def _ending(self) -> str | None:
        first_turns_remain = any(self.held[seat] for seat in self.layout.starting)
        return None if first_turns_remain else super()._ending()

    def _is_blocked(self) -> bool:
        """Markers do not matter: whoever cannot use their own train will pass, and so open it."""
        return not self.boneyard and not any(
            number in tile for number in self.layout.numbers for own in self.held for tile in own
        )

    def _closing_points(self) -> tuple[int, ...]:
        return tuple(map(self.options.cost_of, self.held))

    def headline(self, names: Sequence[str]) -> Message:
        out = [seat for seat, tiles in enumerate(self.held) if not tiles]
        if len(out) > 1:
            return Message("train-several-out", names=named(names, out))
        return super().headline(names)

    def explain(self, names: Sequence[str]) -> list[Message]:
        return [
            about(names, seat, "train-adds", points=cost, pips=pips(own), blank=cost - pips(own))
            for seat, (own, cost) in enumerate(zip(self.held, self.points, strict=True))
            if own
        ]

    def score_data(self) -> dict[str, object]:
        blanks = [self.options.cost_of(own) - pips(own) for own in self.held]
        return {"pips": list(map(pips, self.held)), "blank": blanks}
