"""What a seat sees of a hand of Mexican Train."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from bonepile.rules.ends.layout import Arm
from bonepile.rules.ends.moves import Pass, Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.moves import Event
from bonepile.rules.picture import Row
from bonepile.rules.tiles import Tile
from bonepile.rules.train.layout import Trains
from bonepile.rules.train.moves import STOP
from bonepile.rules.train.options import TrainOptions
from bonepile.rules.words import about
from bonepile.words import Listed, Message, Words


@dataclass(frozen=True, repr=False)
class TrainView(EndsView):
    options: TrainOptions
    layout: Trains
    first_layout: Trains

    @property
    def engine(self) -> int:
        """The number that every train starts from."""
        return self.options.engine(self.hand_number)

    @property
    def _double_to_cover(self) -> Arm | None:
        return None if self.to_move is None else self.layout.must_cover(self.to_move)

    @property
    def task(self) -> Words:
        double = self._double_to_cover
        if double and all(isinstance(move, Play) for move in self.legal_moves):
            return Message("train-task-cover", double=Tile(double.number, double.number))
        return super().task

    def _layout_rows(self) -> list[Row]:
        engine = Row(Message("train-row-engine"), tiles=[(self.engine, self.engine)])
        return [engine, *map(self._train_row, self.layout.arms)]

    def _train_row(self, train: Arm) -> Row:
        notes = [Message("train-row-needs", number=train.number)]
        if train in self.layout.open_doubles:
            notes.append(Message("train-row-double"))
        if self.layout.owner_of(train.name) in self.layout.marked:
            notes.append(Message("train-row-marker"))
        label = Message("train-row-train", end=train.name)
        return Row(label, Listed(notes), train.tiles)

    def table_data(self) -> dict[str, object]:
        data: dict[str, Any] = super().table_data()
        layout, mover, double = self.layout, self.to_move, self._double_to_cover
        for arm in data["arms"]:
            owner = layout.owner_of(arm["name"])
            arm.update(owner=owner, marked=owner in layout.marked)
        return data | {
            "open_doubles": [arm.name for arm in layout.open_doubles],
            "must_cover": double and double.name,
            "open": [] if mover is None else [arm.name for arm in layout.open_to(mover)],
            "starting": sorted(seat for seat in layout.starting if self.counts[seat]),
            "extra": layout.extra and mover is not None,
            "drew": layout.drew and mover is not None,
        }

    def narrate(self, event: Event) -> Message:
        if event.move == STOP:
            return about(self.names, event.seat, "train-stopped")
        if not isinstance(event.move, Play):
            return super().narrate(event)
        tile, owner = event.move.tile, self.layout.owner_of(event.move.end)
        if owner == event.seat:
            return about(self.names, event.seat, "train-played-own", tile=tile)
        train = Message("train-mexican") if owner is None else about(self.names, owner, "train-of")
        return about(self.names, event.seat, "train-played", tile=tile, train=train)

    def remarks(self, place: int) -> list[Message]:
        seat, move, _ = self.events[place]
        before, after = self._layouts[place : place + 2]
        if isinstance(move, Pass):
            return [] if seat in before.marked else [about(self.names, seat, "train-marked")]
        remarks = []
        if seat in before.marked and seat not in after.marked:
            remarks.append(about(self.names, seat, "train-unmarked"))
        if isinstance(move, Play) and after.extra and not after.unplayed[move.tile.high]:
            remarks.append(Message("train-dead-double", number=move.tile.high))
        return remarks

    @cached_property
    def _layouts(self) -> list[Trains]:
        """Before each event, and after the last."""
        return [*(cast(Trains, layout) for _, layout in self.events_with_layouts()), self.layout]
