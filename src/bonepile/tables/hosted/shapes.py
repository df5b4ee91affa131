"""The JSON of a tournament."""

from typing_extensions import TypedDict

from bonepile.rules.options import Value
from bonepile.tables.hosted.model import Attendance, Source, Status
from bonepile.tables.model.hosting import Kind


class MemberState(TypedDict):
    name: str
    phone: bool


class EntrantState(TypedDict):
    entrant: int
    name: str
    status: Attendance
    members: list[MemberState]


class RoundTableState(TypedDict):
    """`entrants`, `names` and the scores are by seat. `winners` and `forfeit` are seats."""

    number: int
    id: str | None
    entrants: list[int | None]
    names: list[str | None]
    sides: list[list[int]]
    scores: list[int] | None
    winners: list[int]
    forfeit: list[int]
    source: Source | None
    played: list[int] | None


class RoundState(TypedDict):
    number: int
    id: str
    ends: float | None
    finished: bool
    byes: list[int]
    tables: list[RoundTableState]


class StandingState(TypedDict):
    place: int
    entrant: int
    name: str
    status: Attendance
    wins: int
    ties: int
    losses: int
    byes: int
    played: int
    figures: dict[str, float]
    decided_by: str | None


class EveningState(TypedDict):
    number: int
    began: str
    rounds: int


class StateWithoutTime(TypedDict):
    id: str
    code: str
    kind: Kind
    name: str
    game: str
    options: dict[str, Value]
    format: str
    online: bool
    duplicate: bool
    byes: str
    bot: str
    planned_rounds: int | None
    minutes: float | None
    overtime: int | None
    clock: int | None
    open: bool
    classroom: dict[str, bool] | None
    version: int
    status: Status
    evening: int
    evenings: list[EveningState]
    seats: int
    sides: list[list[int]]
    pairs: bool
    last_round: int | None
    entrants: list[EntrantState]
    rounds: list[RoundState]
    standings: list[StandingState]
    tie_breaks: list[str]


class TournamentState(StateWithoutTime):
    """`now` is the server's time, while the last round has a bell."""

    now: float | None


class OwnTable(RoundTableState):
    seat: int


class PlaceToken(TypedDict):
    entrant: int
    member: int
    token: str


class ClaimState(TypedDict):
    number: int
    entrant: int
    member: int
    name: str


class OwnView(TypedDict):
    version: int
    now: float
    host: bool
    entrant: int | None
    member: int | None
    name: str | None
    status: Attendance | None
    round: int | None
    ends: float | None
    bye: bool
    table: OwnTable | None
    partner_token: str | None
    claim: ClaimState | None
    claims: list[ClaimState]
    spare_tokens: list[PlaceToken]


class TableProgress(TypedDict):
    number: int
    status: str
    scores: list[int]
    ranking: list[list[int]]
    hand_number: int
    seated: list[bool]
    stand_in: list[bool]


class Progress(TypedDict):
    now: float
    round: int | None
    can_undo: bool
    tables: list[TableProgress]


class LadderState(TypedDict):
    place: int
    entrant: int
    name: str
    rating: int
    provisional: bool
    matches: int
    wins: int
    evenings: int
