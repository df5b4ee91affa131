"""The options and house rules of Mexican Train."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.options import option
from bonepile.rules.tiles import Tile, Tiles
from bonepile.rules.words import SEAT_LETTERS

MEXICAN = "mexican"
_USUAL_DEAL = {12: (15, 15, 12, 10), 9: (10, 10, 7, 6), 6: (7, 5, 3, 3)}
"""By set, for up to two, four, six and eight players."""


@dataclass(frozen=True, kw_only=True)
class TrainOptions(EndsOptions):
    game = "train"
    lengths = ("hands",)

    opening: Literal["long", "single"] = option(("long", "single"), "long")
    doubles: Literal["cover", "anywhere"] = option(("cover", "anywhere"), "cover")
    blank: int = option((0, 25, 50), 0)

    @classmethod
    def _fill_in(cls, chosen: dict[str, Any]) -> None:
        players, highest = chosen.setdefault("players", 4), chosen.setdefault("set", 12)
        chosen.setdefault("tiles", _USUAL_DEAL[highest][(players - 1) // 2])
        chosen.setdefault("hands", highest + 1)

    @property
    def arm_names(self) -> tuple[str, ...]:
        return (*SEAT_LETTERS[: self.players], MEXICAN)

    @property
    def first_opener(self) -> int:
        return self.first

    def engine(self, hand_number: int) -> int:
        """The number of the double that every train of this hand starts from."""
        return self.set - (hand_number - 1) % (self.set + 1)

    def set_aside(self, hand_number: int) -> Tiles:
        number = self.engine(hand_number)
        return (Tile(number, number),)

    def cost(self, tile: Tile) -> int:
        """What it adds to the score of whoever is left with it."""
        return tile.pips or self.blank

    def cost_of(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.cost, tiles))
