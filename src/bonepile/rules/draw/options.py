"""The options and house rules of Draw."""

from dataclasses import dataclass
from typing import Any, Literal

from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.errors import OptionError
from bonepile.rules.options import YES_OR_NO, option, usual_set


@dataclass(frozen=True, kw_only=True)
class DrawOptions(EndsOptions):
    game = "draw"

    drawing: Literal["any", "needed", "none"] = option(("any", "needed", "none"), "any")
    reserve: int = option(range(15), 2)
    closed: Literal["draw", "end"] = option(("draw", "end"), "draw")
    lead: Literal["highest", "rotate", "winner"] = option(
        ("highest", "rotate", "winner"), "highest"
    )
    scoring: Literal["difference", "opponents", "all"] = option(
        ("difference", "opponents", "all"), "difference"
    )
    teams: bool = option(YES_OR_NO, False)

    @classmethod
    def _fill_in(cls, chosen: dict[str, Any]) -> None:
        players = chosen.setdefault("players", 2)
        highest = chosen.setdefault("set", usual_set(players))
        chosen.setdefault("tiles", 5 if highest == 6 and players in (3, 4) else 7)
        if chosen.keys().isdisjoint(cls.lengths):
            if players > 4:
                chosen["hands"] = players
            else:
                chosen["target"] = 100 if players == 2 else 61

    def _check_game(self) -> None:
        if self.teams and self.players != 4:
            raise OptionError.of("teams_need_four", players=self.players)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else super().sides

    def drawable(self, boneyard: int) -> int:
        return 0 if self.drawing == "none" else max(0, boneyard - self.reserve)
