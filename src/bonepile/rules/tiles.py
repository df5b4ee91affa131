"""Tiles, sets, and the ways that people write a tile."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

from bonepile.rules.errors import IllegalMove
from bonepile.rules.picture import Row, as_svg
from bonepile.rules.words import quoted


class _Ends(NamedTuple):
    high: int
    low: int


class Tile(_Ends):
    """A domino. `Tile(4, 6) == Tile(6, 4)`, and `6 in tile` asks whether an end shows a six."""

    __slots__ = ()

    def __new__(cls, high: int, low: int) -> Self:
        return super().__new__(cls, max(high, low), min(high, low))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other_end(self, number: int) -> int:
        return self.high + self.low - number

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __format__(self, layout: str) -> str:
        return format(str(self), layout)

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"

    def _repr_svg_(self) -> str:
        return as_svg([Row("", tiles=[self])])


Tiles = tuple[Tile, ...]


@cache
def full_set(highest: int) -> Tiles:
    """Every tile of a set, in rising order: 0-0, 1-0, 1-1, 2-0 and so on."""
    smaller = full_set(highest - 1) if highest > 0 else ()  # shared tiles compare at a glance
    return (*smaller, *(Tile(highest, low) for low in range(highest + 1)))


def in_order(tiles: Iterable[Tile]) -> Tiles:
    """Highest first. Hands are kept so, and so never tell in which order their tiles came."""
    return tuple(sorted(tiles, reverse=True))


def without(tiles: Tiles, tile: Tile) -> Tiles:
    rest = list(tiles)
    rest.remove(tile)
    return tuple(rest)


def pips(tiles: Iterable[Tile]) -> int:
    total = 0
    for tile in tiles:
        total += tile.high + tile.low
    return total


def spelled(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


_END = r"([0-9]{1,2}|blank)"
_JOINED_ENDS = rf"{_END} ?[-\u2010-\u2015\u2212|:/] ?{_END}"
_WRITTEN_TILE = re.compile(rf"\[ ?{_JOINED_ENDS} ?\]|(?<![\w-]){_JOINED_ENDS}(?![\w|:/-])")
_PLAIN_TILE = re.compile(r"([0-9]{1,2})-([0-9]{1,2})")
_UNICODE_DOMINOES = {
    first + 7 * left + right: f" {left}-{right} "
    for first in (0x1F031, 0x1F063)  # lying and standing
    for left in range(7)
    for right in range(7)
} | {0xFE0E: "", 0xFE0F: ""}


def words_of(text: str) -> list[str]:
    """The words of a move in lower case, with each tile, however written, as one word like 6-4."""

    def plainly(tile: re.Match[str]) -> str:
        return " {}-{} ".format(*filter(None, tile.groups())).replace("blank", "0")

    spaced = " ".join(text.lower().translate(_UNICODE_DOMINOES).split())
    return _WRITTEN_TILE.sub(plainly, spaced).split()


def is_tile(word: str) -> bool:
    return _PLAIN_TILE.fullmatch(word) is not None


def read_tile(word: str) -> Tile:
    """The tile that one of `words_of` names."""
    if ends := _PLAIN_TILE.fullmatch(word):
        return Tile(int(ends[1]), int(ends[2]))
    if word == "?":
        raise IllegalMove.of("unreadable-unknown-tile")
    raise IllegalMove.of("unreadable-tile", word=quoted(word))
