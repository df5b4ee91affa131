"""What the coach answers, as JSON values. Losses and luck are in expected net points."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

Verdict = Literal["best", "good", "close", "inaccuracy", "mistake", "blunder"]
Detail = int | float | str | list[int] | list[str]
Status = Literal["queued", "running", "done"]
ERRORS: tuple[Verdict, ...] = ("inaccuracy", "mistake", "blunder")


class Reason(TypedDict):
    """`text` is English. `code` and `details` let a client say it in another language."""

    code: str
    details: dict[str, Detail]
    text: str


class Story(Reason):
    """`sentences` are the messages of `text`. `parts` are the lead's `luck`, `play` and `rest`."""

    sentences: list[dict[str, Any]]
    parts: dict[str, int | float]


class GradedMove(TypedDict):
    move: str
    loss: float
    verdict: Verdict


class HintedMove(GradedMove):
    close: bool


class Hint(TypedDict):
    """`decimals` is how many a loss is graded to, and should be shown to.

    Where several moves are one choice, `turn` has the best of them all, in order.
    """

    moves: list[HintedMove]
    turn: NotRequired[list[str]]
    reason: Reason
    decimals: int


class Decision(TypedDict):
    """`puzzle` marks an error whose answer is clear.

    Where several moves are one choice, this is the worst of them. `merged` then says how many have
    their losses added up in `loss`, if more than one.
    """

    hand: int
    step: int
    line: int
    seat: int
    played: str
    best: str
    loss: float
    error: float
    verdict: Verdict
    reason: Reason
    moves: list[GradedMove]
    puzzle: bool
    merged: NotRequired[int]


class Luck(TypedDict):
    """`step` is -1 for the deal."""

    hand: int
    step: int
    kind: str
    points: list[float]


class Scored(TypedDict):
    """What a move added to each seat's score."""

    hand: int
    step: int
    points: list[int]


class Findings(TypedDict):
    decisions: list[Decision]
    luck: list[Luck]
    scored: list[Scored]


class SeatSummary(TypedDict):
    """`loss` is the mean over the seat's decisions, and `lost` the sum.

    `rival` is a seat of the best-placed other side, which the story compares the seat with.
    """

    loss: float
    lost: float
    luck: float
    decisions: int
    rival: int
    story: Story | None


class Review(Findings):
    """`done` and `total` count deals and moves. `decimals` is as in a hint.

    `sign` is what a point of `scored` is worth to whoever gets it: -1 where points are penalties.
    """

    status: Status
    done: int
    total: int
    lengths: list[int]
    decimals: int
    sign: int
    seats: list[SeatSummary]
    story: Story | None
