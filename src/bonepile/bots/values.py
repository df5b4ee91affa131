"""What a search says about a position."""

from dataclasses import dataclass

from bonepile.rules.moves import Move


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    points: float
    """Expected net points of this hand: what `Scoring.net` makes them worth to the seat."""
    error: float
    """The standard error of `points`."""
    gap_error: float
    """The standard error of the gap to the best move, which was tried on the same guesses."""
    then: tuple[Move, ...] = ()
    """The rest of the turn, where the search values a turn as a whole."""
