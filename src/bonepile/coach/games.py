"""What the coach needs to know of a game, and the games that say it themselves."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from bonepile.coach.wording import Point
from bonepile.rules.moves import Move, Outcome
from bonepile.rules.registry import Registry


class Thresholds(NamedTuple):
    """The least loss that earns each verdict. `benchmarks/coach_thresholds.py` derives them."""

    inaccuracy: float
    mistake: float
    blunder: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Coaching:
    """Each function takes the game's own kind of view or hand."""

    thresholds: Thresholds
    first_effort: float
    second_effort: float
    """Of the search that looks for errors, and of the one that measures them or gives a hint."""
    points_for: Callable[[Any, Move, Move], Iterable[Point]]
    """True things that favour the first move over the second, the most telling first."""
    wins_match: Callable[[Any, Move], bool]
    """Whether the move ends the match in the seat's favour, whatever is hidden."""
    outcomes: Callable[[Any, Move], Mapping[Outcome, float]]
    """All that chance could give for a draw or throw, and how likely each is."""
    aid: Callable[[Any, int], Mapping[str, object]]
    plainest: Callable[[Any, Move], Move] = lambda view, move: move
    """The one move that stands for all that come to exactly the same."""
    preface: Callable[[Any, Move, Move | None], Point | None] = lambda view, best, other: None
    """What must be said of the best move, and of any that it is compared with, before a reason."""


def _draw() -> Coaching:
    from bonepile.coach.draw import COACHING

    return COACHING


def _diominoes() -> Coaching:
    from bonepile.coach.diominoes import COACHING

    return COACHING


def _no_coaching(game: str) -> Coaching:
    raise LookupError(f"{game} has no coach")


COACHINGS = Registry(_no_coaching, draw=_draw, diominoes=_diominoes)


def coaching(game: str) -> Coaching:
    return COACHINGS[game]
