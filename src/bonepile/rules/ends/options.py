"""What the options of a game that matches ends must say."""

from dataclasses import dataclass

from bonepile.rules.options import Options


@dataclass(frozen=True, kw_only=True)
class EndsOptions(Options):
    @property
    def arm_names(self) -> tuple[str, ...]:
        """Every arm that a layout can have."""
        return ("left", "right")

    def drawable(self, boneyard: int) -> int:
        """How many tiles of a boneyard of this size may be drawn."""
        return boneyard
