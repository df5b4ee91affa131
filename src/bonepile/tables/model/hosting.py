"""What a tournament or class lays down for one of its tables."""

from typing import Literal, NamedTuple

Kind = Literal["tournament", "class"]
Ending = Literal["bell", "time", "unplayed", "closed", "idle"]
"""Why a table ended, unless the rules or a resignation ended it.

`bell`: its last hand was finished. `time`: it was stopped in mid-hand. `unplayed`: it had not
started when time ran out. `closed`: by the host. `idle`: nothing happened for a week.
"""
SECONDS_A_TURN_AFTER_BELL = 30
"""A table with no clock gets this one for its last hand, so that nobody can hold up the round."""


class Imposed(NamedTuple):
    """Settings that players cannot change. With None, each player's own applies."""

    highlight: bool | None = None
    hints: bool = False
    reactions: bool | None = None
    sums: bool | None = None
    """Whether the dice are added up for the players."""


class Hosting(NamedTuple):
    """Times are seconds since the epoch. Rounds and tables count from 1."""

    tournament: str
    round: int
    number: int
    name: str = ""
    kind: Kind = "tournament"
    imposed: Imposed = Imposed()
    entrants: tuple[int | None, ...] = ()
    """The number of each seat's entrant, or None for a bot's."""
    start_by: float | None = None
    """From then on, once anybody has sat, play starts with stand-ins for the others."""
    bell: float | None = None
    """From then on no hand is dealt."""
    stop: float | None = None
    """Then the match ends, even in mid-hand."""
    duplicate: bool = False
    """Whether the round's other tables have the same secret, and so the same deals."""
    sealed: bool = False
    """Whether one of them may still play those deals."""
    bot: str | None = None
    """The level of its tournament's bots."""

    @property
    def holder(self) -> str:
        """Stands among a table's devices for its tournament, which keeps it from being deleted."""
        return f"tournament {self.tournament}"
