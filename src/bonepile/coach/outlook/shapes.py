"""An outlook, as JSON values."""

from typing import Any, Literal

from typing_extensions import TypedDict

from bonepile.rules.options import Value

Often = Literal["never", "seldom", "some", "mostly", "always"]


class Clause(TypedDict):
    """Something that happens to a seat, or with `team` to its side: the message `outlook-KIND`.

    It is about the `number` or the `tile`, where it has one. Its amount is at least `count`, and
    with `exact` never more.
    """

    kind: str
    seat: int
    team: bool
    count: int
    exact: bool
    number: int | None
    tile: str | None


class Claim(TypedDict):
    """All of `clauses` came true in `times` of `of` playouts, and in `other_times` after the other
    move. What is said is `often`, and where that is "some", the `tenths`."""

    clauses: list[Clause]
    times: int
    other_times: int
    of: int
    tenths: int
    other_tenths: int
    often: Often
    other_often: Often


class Step(TypedDict):
    """The table as the seat would see it. `table` lacks the keys that are in the line's."""

    to_move: int | None
    scores: list[int]
    counts: list[int]
    hand: list[str]
    table: dict[str, Any]


class Line(TypedDict):
    """One playout, on one guess at the hidden tiles.

    `events` has the whole hand. The first of `steps` is the position before the move, and there is
    another after each event from there on. `end` is the hand's ending, if the line reaches it.
    """

    events: list[dict[str, Any]]
    table: dict[str, Any]
    steps: list[Step]
    end: str | None


class Prospect(TypedDict):
    """`then` has the moves that were chosen with `move`: a whole train, or a scrap.

    `points` is the mean of the playouts' net points. `text` says `claim` in English.
    """

    move: str
    then: list[str]
    points: float
    claim: Claim | None
    text: str
    line: Line


class Outlook(TypedDict):
    """`moves` are in the order in which they were asked for, and `better` is a place in them.

    `exact` says that nothing was left to guess.
    """

    game: str
    options: dict[str, Value]
    seat: int
    hand_number: int
    exact: bool
    better: int
    moves: list[Prospect]
