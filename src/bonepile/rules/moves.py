"""What the moves of every game have in common."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import ClassVar, NamedTuple

from bonepile.rules.errors import IllegalMove
from bonepile.rules.tiles import Tile, Tiles
from bonepile.rules.words import quoted, suggestion
from bonepile.words import Message, joined

_BLANKS = {"TILE": Message("any-tile"), "NUMBER": Message("any-number")}


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A decision. `str(move)` is its spelling in a record, without seat or outcome."""

    verb: ClassVar[str]
    discreet: ClassVar[bool] = False
    """Whether it is a secret that the move was forced, so that its timing must not tell."""
    hides_a_tile: ClassVar[bool] = False
    """Whether only its player sees the tile that it names, or that chance gives for it."""
    draws: ClassVar[bool] = False
    """Whether chance gives its player a tile."""

    @property
    def named_tiles(self) -> Tiles:
        """The tiles in its fields, which its player must hold."""
        values = [getattr(self, each.name) for each in fields(self)]
        values += [item for value in values if type(value) is tuple for item in value]
        return tuple(value for value in values if isinstance(value, Tile))

    def __str__(self) -> str:
        return self.verb

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def as_others_see(self) -> "Move":
        return self


Outcome = Tile | tuple[int, ...] | None
"""What chance gave: a drawn tile, or the faces of the dice."""


class Event(NamedTuple):
    """A move that was made. In a view, what the seat may not know of it is None."""

    seat: int
    move: Move
    outcome: Outcome = None

    def __str__(self) -> str:
        """The record's spelling, without the seat."""
        if self.outcome is None:
            return str(self.move)
        if isinstance(self.outcome, Tile):
            return f"{self.move} = {self.outcome}"
        return f"{self.move} = {'+'.join(map(str, self.outcome))}"


def unreadable(words: list[str], forms: Iterable[str]) -> IllegalMove:
    """Why the words are none of a game's forms of move, such as "scrap TILE"."""
    by_verb = {form.split()[0]: form for form in forms}
    verb = words[0] if words else ""
    hint = suggestion(verb, by_verb)
    if verb in by_verb:
        form = joined(" ", (_BLANKS.get(word, word) for word in by_verb[verb].split()))
        hint = Message("write-as", form=form)
    return IllegalMove.of("unreadable", text=quoted(" ".join(words)), hint=hint)
