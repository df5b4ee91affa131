"""What a seat sees of a hand of Mexican Train."""

from itertools import groupby
from typing import Any, cast

from bonepile.rules.ends.layout import Arm
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.frozen import frozen, remember
from bonepile.rules.moves import Event
from bonepile.rules.picture import Ends, Row
from bonepile.rules.tiles import Tile
from bonepile.rules.train.layout import Trains
from bonepile.rules.train.moves import STOP
from bonepile.rules.train.narration import consequences, laid, laying_seat, played
from bonepile.rules.train.options import TrainOptions
from bonepile.rules.train.rows import to_cover, train_and_owner, whole_train
from bonepile.rules.words import about
from bonepile.words import Message, Words


@frozen()
class TrainView(EndsView):
    sends_move_words = False

    options: TrainOptions
    layout: Trains
    first_layout: Trains

    @property
    def engine(self) -> int:
        """The number that every train starts from."""
        return self.options.engine(self.hand_number)

    @property
    def trains(self) -> dict[str, tuple[Ends, ...]]:
        """By the name that a move gives it, each train as pairs of numbers, inner half first."""
        return {train.name: train.tiles for train in self.layout.arms}

    @property
    def marked(self) -> tuple[int, ...]:
        return self.layout.marked

    @property
    def open_doubles(self) -> tuple[str, ...]:
        """The names of their trains, in the order that they are to be covered."""
        return tuple(train.name for train in self.layout.open_doubles)

    @property
    def starting(self) -> tuple[int, ...]:
        """The seats that have yet to finish a long first turn."""
        return tuple(seat for seat in sorted(self.layout.starting) if self.counts[seat])

    @property
    def _double_to_cover(self) -> Arm | None:
        return None if self.to_move is None else self.layout.must_cover(self.to_move)

    @property
    def task(self) -> Words:
        double = self._double_to_cover
        if double and all(isinstance(move, Play) for move in self.legal_moves):
            return Message("train-task-cover", double=Tile(double.number, double.number))
        return super().task

    def _public_rows(self) -> list[Row]:
        boneyard, engine = self.table_rows()[:2]
        trains = (train_and_owner(train, self.layout, self) for train in self.layout.arms)
        double = self._double_to_cover
        return [boneyard, engine, *trains, *([to_cover(double)] if double else [])]

    def _layout_rows(self) -> list[Row]:
        engine = Row(Message("train-row-engine"), tiles=[(self.engine, self.engine)])
        return [engine, *(whole_train(each, self.layout, self.names) for each in self.layout.arms)]

    def table_data(self) -> dict[str, object]:
        data: dict[str, Any] = super().table_data()
        layout, mover, double = self.layout, self.to_move, self._double_to_cover
        for arm in data["arms"]:
            owner = layout.owner_of(arm["name"])
            arm.update(owner=owner, marked=owner in layout.marked)
        return data | {
            "open_doubles": list(self.open_doubles),
            "must_cover": double and double.name,
            "open": [] if mover is None else [arm.name for arm in layout.open_to(mover)],
            "starting": list(self.starting),
            "extra": layout.extra and mover is not None,
            "drew": layout.drew and mover is not None,
        }

    def narrate(self, event: Event) -> Message:
        if isinstance(event.move, Play):
            return played(event.seat, event.move, self.layout, self.names)
        if event.move == STOP:
            return about(self.names, event.seat, "train-stopped")
        return super().narrate(event)

    def remarks(self, place: int) -> list[Message]:
        before, after = self._layouts[place : place + 2]
        return consequences(self.events[place], before, after, self.names)

    def log(self, start: int = 0) -> list[Words]:
        """The plays of a long first turn take one line, to which its `stop` adds nothing."""
        lines: list[Words] = []
        each_alone, layouts = dict(enumerate(super().log(start), start)), self._layouts
        for seat, run in groupby(each_alone, lambda at: laying_seat(self.events[at], layouts[at])):
            places = list(run)
            if seat is None or self.events[places[0]].move == STOP:
                lines += (each_alone[place] for place in places)
            else:
                before, after = (layouts[at].arms[seat].tiles for at in (places[0], places[-1] + 1))
                lines.append(laid(seat, after[len(before) :], self.names))
        return lines

    @property
    def _layouts(self) -> list[Trains]:
        """Before each event, and after the last."""
        if self._memo is None:
            remember(self, [*(layout for _, layout in self.events_with_layouts()), self.layout])
        return cast(list[Trains], self._memo)
