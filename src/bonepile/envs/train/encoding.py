"""The observations of Mexican Train. Trains are in the order of the actions: A first."""

from collections.abc import Sequence

from bonepile.envs.encodings import Field, Parts
from bonepile.envs.ends.encoding import EndsEncoding
from bonepile.rules.train.view import TrainView


class TrainEncoding(EndsEncoding):
    def _table_fields(self) -> dict[str, Field]:
        trains = Field((len(self.options.arm_names),))
        return super()._table_fields() | {
            "engine": Field((self.options.set + 1,)),
            "own_train": trains,
            "marked": trains,
            "open_doubles": trains,
            "starting": Field((self.options.players,)),
            "turn": Field((2,)),
        }

    def _fill_table(self, view: TrainView, parts: Parts, place: Sequence[int]) -> None:
        super()._fill_table(view, parts, place)
        layout = view.layout
        parts["engine"][view.engine] = 1
        if view.seat is not None:
            parts["own_train"][view.seat] = 1
        parts["marked"][list(layout.marked)] = 1
        for turn, train in enumerate(layout.open_doubles, 1):
            parts["open_doubles"][layout.place_of(train.name)] = 1 / turn
        parts["starting"][[place[seat] for seat in view.starting]] = 1
        parts["turn"][:] = layout.extra, layout.drew
