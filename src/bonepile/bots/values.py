"""What a search says about a position. Each game's `search.evaluate` returns these, best first."""

from dataclasses import dataclass

from bonepile.rules.moves import Move


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    points: float
    """Expected net points of this hand: the seat's own, less the mean of its opponents'."""
    error: float
    """The standard error of `points`."""
    gap_error: float
    """The standard error of the gap to the best move, which was tried on the same guesses."""
