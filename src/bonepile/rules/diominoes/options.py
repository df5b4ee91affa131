"""The options of Diominoes."""

from dataclasses import dataclass
from typing import Any

from bonepile.rules.options import Options, option, usual_set


@dataclass(frozen=True, kw_only=True)
class DiominoesOptions(Options):
    game = "diominoes"
    lengths = ("target", "hands", "rounds")

    rounds: int | None = option(range(1, 13))

    @classmethod
    def _fill_in(cls, chosen: dict[str, Any]) -> None:
        chosen.setdefault("set", usual_set(chosen.setdefault("players", 4)))
        chosen.setdefault("tiles", 7)
        if chosen.keys().isdisjoint(cls.lengths):
            chosen["rounds"] = 2

    @property
    def hands_to_play(self) -> int | None:
        return self.rounds * self.players if self.rounds else self.hands

    @property
    def most_dice(self) -> int:
        return self.set // 3
