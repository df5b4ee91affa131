"""What the options of a game that matches ends must say."""

from dataclasses import dataclass

from bonepile.rules.ends.layout import opening_rank
from bonepile.rules.options import Options
from bonepile.rules.tiles import Tile


@dataclass(frozen=True, kw_only=True)
class EndsOptions(Options):
    @property
    def arm_names(self) -> tuple[str, ...]:
        """Every arm that a layout can have."""
        return ("left", "right")

    def opening_rank(self, tile: Tile) -> tuple[int, ...]:
        """Where a tile has to open the hand, it is the one dealt that ranks highest by this."""
        return opening_rank(tile)

    def drawable(self, boneyard: int) -> int:
        """How many tiles of a boneyard of this size may be drawn."""
        return boneyard
