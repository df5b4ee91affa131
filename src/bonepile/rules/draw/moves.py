"""The moves of Draw."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move, unreadable
from bonepile.rules.tiles import Tile, is_tile, read_tile
from bonepile.rules.words import quoted, suggestion

End = Literal["left", "right"]
ENDS: tuple[End, End] = ("left", "right")


@dataclass(frozen=True, slots=True, repr=False)
class Play(Move):
    verb = "play"

    tile: Tile
    end: End | None = None
    """None for the opening."""

    def __str__(self) -> str:
        return f"play {self.tile} {self.end}" if self.end else f"play {self.tile}"


@dataclass(frozen=True, slots=True, repr=False)
class Draw(Move):
    verb = "draw"
    discreet = True
    hides_a_tile = True


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    verb = "pass"


DRAW = Draw()
PASS = Pass()


@cache
def play(tile: Tile, end: End | None) -> Play:
    """The one shared value of a play: listing moves is the hot path."""
    return Play(tile, end)


def read_move(words: list[str]) -> Move:
    match words:
        case ["draw"]:
            return DRAW
        case ["draw", tile] if is_tile(tile):
            hint = f'nobody chooses the tile: write "draw", or in a record "draw = {tile}"'
            text = quoted(" ".join(words))
            raise IllegalMove("{text} is not a move: {hint}", "unreadable", text=text, hint=hint)
        case ["pass"]:
            return PASS
        case ["play", tile]:
            return Play(read_tile(tile))
        case ["play", tile, "left" | "right" as end]:
            return Play(read_tile(tile), "left" if end == "left" else "right")
        case ["play", tile, end]:
            read_tile(tile)
            raise unknown_end(end)
    raise unreadable(words, ("play TILE left|right", "draw", "pass"))


def unknown_end(word: str) -> IllegalMove:
    hint = suggestion(word, ENDS)
    return IllegalMove("{end} is not an end: {hint}", "unreadable", end=quoted(word), hint=hint)
