"""What a seat sees of a hand of Draw."""

from collections.abc import Iterator
from dataclasses import dataclass

from bonepile.rules.draw.moves import Draw, Play
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Event
from bonepile.rules.picture import Ends, Row
from bonepile.rules.tiles import Tile, Tiles, full_set
from bonepile.rules.view import View
from bonepile.rules.words import counted, listed

Line = tuple[Ends, ...]
"""The played tiles from left to right, each turned as it lies."""


def open_ends(line: Line) -> Ends:
    return line[0][0], line[-1][1]


def joined(line: Line, move: Play) -> Line:
    if not line:
        return ((move.tile.high, move.tile.low),)
    left, right = open_ends(line)
    if move.end == "left":
        return ((move.tile.other_end(left), left), *line)
    return (*line, (right, move.tile.other_end(right)))


@dataclass(frozen=True, repr=False)
class DrawView(View):
    options: DrawOptions
    line: Line
    boneyard: int
    """How many tiles it holds, the reserve included."""
    highest_opens: bool
    """Whether the opening tile had to be the highest that was dealt."""

    @property
    def ends(self) -> Ends | None:
        return open_ends(self.line) if self.line else None

    @property
    def drawable(self) -> int:
        return self.options.drawable(self.boneyard)

    @property
    def unseen(self) -> Tiles:
        """The tiles in other hands and in the boneyard."""
        seen = {*self.hand, *(Tile(*ends) for ends in self.line)}
        return tuple(tile for tile in full_set(self.options.set) if tile not in seen)

    def events_with_ends(self) -> Iterator[tuple[Event, Ends | None]]:
        """Each event, with the ends that its player faced."""
        line: Line = ()
        for event in self.events:
            yield event, open_ends(line) if line else None
            if isinstance(event.move, Play):
                line = joined(line, event.move)

    @property
    def task(self) -> str:
        if not self.line:
            return "open"
        verbs = dict.fromkeys(move.verb for move in self.legal_moves)
        return listed(verbs, "or") if verbs else "play"

    def table_rows(self) -> list[Row]:
        boneyard = counted(self.boneyard, "tile")
        if self.boneyard:
            boneyard += f", {self.drawable or 'none'} to draw"
        rows = [Row("Boneyard", boneyard), Row("Line", "" if self.line else "empty", self.line)]
        if self.ends:
            rows.append(Row("Ends", "{} on the left, {} on the right".format(*self.ends)))
        return rows

    def table_data(self) -> dict[str, object]:
        plays = [event.move for event in self.events if isinstance(event.move, Play)]
        return {
            "line": [list(ends) for ends in self.line],
            "opening": sum(move.end == "left" for move in plays),
            "boneyard": self.boneyard,
            "drawable": self.drawable,
            "faced": [list(ends or ()) for _, ends in self.events_with_ends()],
        }

    def narrate(self, event: Event) -> str:
        name = self.names[event.seat]
        match event.move:
            case Play(tile, None):
                return f"{name} opens with {tile}."
            case Play(tile, end):
                return f"{name} plays {tile} on the {end}."
            case Draw():
                return f"{name} draws {event.outcome or 'a tile'}."
        return f"{name} passes."
