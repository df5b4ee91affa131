"""The actions and observations of Draw."""

from collections.abc import Sequence

from bonepile.envs.encodings import Encoding, Field, Parts, number_of
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Draw, Play


class DrawEncoding(Encoding):
    def _table_fields(self) -> dict[str, Field]:
        seats, numbers = self.options.players, self.options.set + 1
        return {
            "played": Field((seats, len(self.tiles))),
            "ends": Field((2, numbers)),
            "drawable": Field((1,)),
            "drew_on": Field((seats, numbers)),
            "passed_on": Field((seats, numbers)),
            "highest_opens": Field((1,)),
        }

    def _fill_table(self, view: DrawView, parts: Parts, place: Sequence[int]) -> None:
        for (seat, move, _), ends in view.events_with_ends():
            if isinstance(move, Play):
                parts["played"][place[seat], number_of(move.tile)] = 1
            else:
                lacked = parts["drew_on" if isinstance(move, Draw) else "passed_on"]
                for number in ends or ():
                    lacked[place[seat], number] = 1
        for side, number in enumerate(view.ends or ()):
            parts["ends"][side, number] = 1
        parts["drawable"][0] = view.drawable / len(self.tiles)
        parts["highest_opens"][0] = view.highest_opens
