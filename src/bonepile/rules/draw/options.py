"""The options and house rules of Draw."""

from dataclasses import dataclass
from typing import Any, Literal

from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.errors import OptionError
from bonepile.rules.options import YES_OR_NO, Options, option, usual_set


@dataclass(frozen=True, kw_only=True)
class DrawOptions(EndsOptions):
    game = "draw"
    usual = {  # noqa: RUF012
        **Options.usual,
        "players": "2",
        "tiles": "5 for three or four players with the double-six set, otherwise 7",
        "target": "100 for two players, 61 for three or four",
        "hands": "one for each player, when more than four play",
        "first": "drawn by lot; it matters only when the lead rotates",
    }

    drawing: Literal["any", "needed", "none"] = option(
        ("any", "needed", "none"),
        "When you may draw: at any time, only when no tile fits, or never (the game of Block).",
        "any",
    )
    reserve: int = option(range(15), "Tiles of the boneyard that are never drawn.", 2)
    closed: Literal["draw", "end"] = option(
        ("draw", "end"),
        "When no tile can ever fit: the next player draws the boneyard down, or the hand ends.",
        "draw",
    )
    lead: Literal["highest", "rotate", "winner"] = option(
        ("highest", "rotate", "winner"),
        "Who opens: the highest double, each seat in turn, or the last hand's winner.",
        "highest",
    )
    scoring: Literal["difference", "opponents", "all"] = option(
        ("difference", "opponents", "all"),
        "The winner scores the others' pips less their own, the others' pips, or all pips.",
        "difference",
    )
    teams: bool = option(YES_OR_NO, "Four play as partners, A and C against B and D.", False)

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
            reason = "teams need four players, not {players}"
            raise OptionError(reason, "teams_need_four", players=self.players)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else super().sides

    def drawable(self, boneyard: int) -> int:
        return 0 if self.drawing == "none" else max(0, boneyard - self.reserve)
