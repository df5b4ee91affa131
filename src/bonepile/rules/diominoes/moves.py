"""The moves of Diominoes."""

from dataclasses import dataclass, field
from functools import cache

from bonepile.rules.moves import Move, unreadable
from bonepile.rules.picture import Ends
from bonepile.rules.tiles import Tile, Tiles, in_order, read_tile


@dataclass(frozen=True, slots=True, repr=False)
class Throw(Move):
    verb = "throw"

    dice: int

    def __str__(self) -> str:
        return f"throw {self.dice}"


@dataclass(frozen=True, slots=True, repr=False)
class Lay(Move):
    verb = "lay"

    tiles: Tiles
    """A pair with its higher tile first, or a last tile."""
    total: int = field(compare=False)

    @property
    def as_laid(self) -> tuple[Ends, ...]:
        """The tiles turned so that the touching ends make the total."""
        if len(self.tiles) == 2:
            first, second = self.tiles
            for touching in first:
                if (rest := self.total - touching) in second:
                    return (first.other_end(touching), touching), (rest, second.other_end(rest))
        return self.tiles

    def __str__(self) -> str:
        return " ".join(["lay", *(f"{left}-{right}" for left, right in self.as_laid)])


@dataclass(frozen=True, slots=True, repr=False)
class Scrap(Move):
    verb = "scrap"
    hides_a_tile = True

    tile: Tile | None
    """None as the other players see it."""

    def __str__(self) -> str:
        return f"scrap {self.tile or '?'}"

    def as_others_see(self) -> Move:
        return _UNSEEN_SCRAP


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    verb = "pass"
    discreet = True


@dataclass(frozen=True, slots=True, repr=False)
class Stop(Move):
    verb = "stop"


PASS = Pass()
STOP = Stop()
THROWS = tuple(map(Throw, range(1, 5)))
_UNSEEN_SCRAP = Scrap(None)
# Each made once, since listing moves is the hot path.
shared_lay, shared_scrap = cache(Lay), cache(Scrap)


def read_move(words: list[str], total: int) -> Move:
    match words:
        case ["pass"]:
            return PASS
        case ["stop"]:
            return STOP
        case ["throw", dice] if dice.isdecimal() and len(dice) <= 2:
            return Throw(int(dice))
        case ["lay", *tiles] if len(tiles) in (1, 2):
            return Lay(in_order(map(read_tile, tiles)), total)
        case ["scrap", tile]:
            return Scrap(read_tile(tile))
    raise unreadable(words, ("throw NUMBER", "lay TILE TILE", "scrap TILE", "pass", "stop"))
