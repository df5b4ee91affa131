"""The moves of the games that match ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move, unreadable
from bonepile.rules.tiles import Tile, is_tile, read_tile
from bonepile.rules.words import quoted, suggestion
from bonepile.words import Message


@dataclass(frozen=True, slots=True, repr=False)
class Play(Move):
    verb = "play"

    tile: Tile
    end: str | None = None
    """The name of an arm. None for the opening."""

    def __str__(self) -> str:
        return f"play {self.tile} {self.end}" if self.end else f"play {self.tile}"


@dataclass(frozen=True, slots=True, repr=False)
class Draw(Move):
    verb = "draw"
    discreet = True
    hides_a_tile = True
    draws = True


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    verb = "pass"


DRAW = Draw()
PASS = Pass()


@cache
def play(tile: Tile, end: str | None) -> Play:
    """The one shared value of a play: listing moves is the hot path."""
    return Play(tile, end)


def read_move(
    words: list[str],
    arm_names: Sequence[str],
    verbs: Sequence[str] = ("draw", "pass"),
    arm: str = "end",
) -> Move:
    """A refusal suggests `verbs` besides a play, and calls an arm by `error-unreadable-ARM`."""
    match words:
        case ["draw"]:
            return DRAW
        case ["draw", tile] if is_tile(tile):
            hint = Message("ends-nobody-chooses", tile=tile)
            raise IllegalMove.of("unreadable", text=quoted(" ".join(words)), hint=hint)
        case ["pass"]:
            return PASS
        case ["play", tile]:
            return Play(read_tile(tile))
        case ["play", tile, end]:
            read = read_tile(tile)
            for name in arm_names:
                if name.lower() == end:
                    return Play(read, name)
            raise unknown_end(end, arm_names, arm)
    raise unreadable(words, (f"play TILE {'|'.join(arm_names)}", *verbs))


def unknown_end(word: str, arm_names: Sequence[str], arm: str = "end") -> IllegalMove:
    return IllegalMove.of(f"unreadable-{arm}", end=quoted(word), hint=suggestion(word, arm_names))
