"""What a game may tell the coach. Without any of it, the coach goes by the search alone."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from bonepile.coach.thresholds import Thresholds, scaled_to
from bonepile.coach.wording import Point
from bonepile.rules.moves import Move, Outcome

HINT_EFFORT = 1.5


@dataclass(frozen=True, slots=True, repr=False)
class WholeTurn(Move):
    """What `points_for` and `preface` get for a move that the search valued with its whole turn."""

    moves: tuple[Move, ...]

    def __str__(self) -> str:
        return str(self.moves[0])


@dataclass(frozen=True, slots=True, kw_only=True)
class Coaching:
    """Each function takes the game's own kind of view or hand."""

    thresholds_for: Callable[[Any, int], Thresholds] = lambda options, hand: scaled_to(options)
    """Given the options and the number of the hand."""
    first_effort: float = 0.3
    second_effort: float = HINT_EFFORT
    """Of the search that looks for errors, and of the one that measures them or gives a hint."""
    points_for: Callable[[Any, Move, Move], Iterable[Point]] = lambda view, best, other: ()
    """True things that favour the first move over the second, the most telling first.

    One is passed over if its code also holds for the second, or it is too slight for the loss.
    """
    wins_match: Callable[[Any, Move], bool] = lambda view, move: False
    """Whether the move ends the match in the seat's favour, whatever is hidden."""
    plainest_outcome: Callable[[Any], Outcome] = lambda outcome: outcome
    """The one that stands for all that come to the same, which spares the measuring of luck."""
    aid: Callable[[Any, int], Mapping[str, object]] = lambda view, seed: {}
    """What a careful player could count, as JSON values for the game's own client."""
    plainest: Callable[[Any, Move], Move] = lambda view, move: move
    """The one move that stands for all that come to exactly the same."""
    chooses_whole_turn: Callable[[Any], bool] = lambda view: False
    """Whether the moves of this turn are one choice, which a review grades once."""
    preface: Callable[[Any, Move, Move | None], Point | None] = lambda view, best, other: None
    """What must be said of the best move, and of any that it is compared with, before a reason."""
