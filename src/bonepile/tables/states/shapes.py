"""The JSON that clients are sent. The OpenAPI description is made from these."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from bonepile.rules.options import Value
from bonepile.tables.model.hosting import Ending, Kind
from bonepile.tables.model.table import Fault, Status


class SeatState(TypedDict):
    """`kept` is for a player who has yet to sit. `devices` counts those that hold the seat.

    `rated` is true while its player's rating is at stake. A `custom` bot has its name as its
    `level`, and a `fault` once a stand-in has taken over from it.
    """

    kind: Literal["human", "bot"]
    level: str | None
    name: str
    taken: bool
    connected: bool
    stand_in: str | None
    kept: bool
    left: bool
    host: bool
    devices: int
    face: str | None
    resigned: bool
    rated: bool
    custom: bool
    fault: Fault | None


class EventState(TypedDict):
    """A move. `outcome` is a drawn tile that the viewer may see, or the faces of the dice.

    `words` tells it as a message of the catalogues, unless the game's board does that itself.
    `remarks` tell in the same way what followed from it, such as a score.
    """

    seat: int
    move: str
    outcome: str | list[int] | None
    words: NotRequired[dict[str, Any]]
    remarks: NotRequired[list[dict[str, Any]]]


class Scores(TypedDict):
    """`sides` win or lose together. `ranking` has the seats in each place, best first."""

    scores: list[int]
    sides: list[list[int]]
    ranking: list[list[int]]


class Step(Scores):
    """A position in a hand that is open to everyone."""

    to_move: int | None
    counts: list[int]
    held: list[list[str]]
    table: dict[str, Any]


class HandResult(TypedDict):
    """`end` is null for the unfinished last hand of an abandoned or imported match."""

    number: int
    end: str | None
    points: list[int]


class OpenHand(HandResult, Scores):
    """A hand with every tile shown. `scores` are those after it. Its messages are as `words`."""

    held: list[list[str]]
    events: list[EventState]
    table: dict[str, Any]
    score: dict[str, Any] | None
    headline: NotRequired[dict[str, Any]]
    explanation: NotRequired[list[dict[str, Any]]]
    steps: NotRequired[list[Step]]


class TurnState(Scores):
    options: dict[str, Value]
    winners: list[int]
    to_move: int | None
    legal: list[str]
    hand_number: int
    hands_to_play: int | None
    hand: list[str]
    counts: list[int]
    ended: OpenHand | None


class MatchState(TurnState):
    events: list[EventState]
    table: dict[str, Any] | None


class HostingState(TypedDict):
    """A table's part in a tournament or class. `bell_in` and `stop_in` are seconds from now.

    `last_hand` is the number of the last, once the bell has rung. While a table is `sealed`, a
    spectator is sent its scores and no more. `imposed` has the settings that the host has fixed.
    """

    tournament: str
    kind: Kind
    name: str
    round: int
    table: int
    duplicate: bool
    sealed: bool
    bell_in: float | None
    stop_in: float | None
    last_hand: int | None
    ending: Ending | None
    imposed: dict[str, bool]


class SettingState(TypedDict):
    """What is alike for every seat, and is not changed by an ordinary move."""

    id: str
    code: str | None
    game: str
    status: Status
    online: bool
    clock: int | None
    coach: bool
    auto_start: bool
    commitment: str | None
    rematch: str | None
    seats: list[SeatState]
    watchers: int


class MomentState(TypedDict):
    seat: int | None
    seconds_left: float | None
    version: int
    over: bool
    conceded: bool
    hosting: HostingState | None


class State(SettingState, MomentState, MatchState):
    """All that one seat, or a spectator, may know. `version` counts the moves made.

    A match that is `conceded` is `over` because of a resignation, in the middle of a hand.
    """


class ListedGame(Scores):
    """`mine` has the seats that the asking device holds."""

    id: str
    game: str
    options: dict[str, Value]
    status: Status
    online: bool
    imported: bool
    updated: str
    winners: list[int]
    conceded: bool
    hand_number: int
    mine: list[int]
    hosting: HostingState | None
    seats: list[SeatState]
