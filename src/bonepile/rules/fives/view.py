"""What a seat sees of a hand of All Fives."""

from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.fives.layout import Cross, points_of
from bonepile.rules.fives.options import FivesOptions
from bonepile.rules.frozen import frozen
from bonepile.rules.moves import Move
from bonepile.rules.picture import Row
from bonepile.words import Message


@frozen()
class FivesView(EndsView):
    options: FivesOptions
    layout: Cross

    @property
    def spinner(self) -> int | None:
        return self.layout.spinner

    @property
    def count(self) -> int:
        """The sum of the ends."""
        return self.layout.count

    def count_after(self, move: Move) -> int:
        """The count that a legal move would leave."""
        return self.layout.after(move, self.to_move or 0).count

    def points_for(self, move: Move) -> int:
        """What a legal move would score at once."""
        points = points_of(self.count_after(move)) if isinstance(move, Play) else 0
        return self.options.allowed(points, self.scores[self.to_move or 0])

    def _layout_rows(self) -> list[Row]:
        layout = self.layout
        if layout.centre is None:
            return [Row(Message("ends-row-line"), Message("ends-row-empty"))]
        terms = " + ".join(str(term.pips) for term in layout.terms)
        count = Row(
            Message("fives-row-count"), f"{terms} = {self.count}" if "+" in terms else terms
        )
        if layout.spinner is None:
            return [Row(Message("ends-row-line"), "", layout.tiles), count]
        spinner = Message("fives-row-branches", open=len(layout.arms) > 2)
        arms = [
            Row(
                Message("fives-row-arm", end=name), Message("fives-row-takes", number=number), tiles
            )
            for name, number, tiles, _ in layout.arms
        ]
        return [Row(Message("fives-row-spinner"), spinner, [layout.centre]), *arms, count]

    def table_data(self) -> dict[str, object]:
        plays = [move for move in self.legal_moves if isinstance(move, Play)]
        return super().table_data() | {
            "spinner": self.spinner,
            "count": {"terms": [term._asdict() for term in self.layout.terms], "total": self.count},
            "gains": {
                str(play): {"count": self.count_after(play), "points": self.points_for(play)}
                for play in plays
            },
        }
