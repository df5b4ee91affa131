"""What should have been played: a hint, set beside the move that was made."""

from typing import NotRequired, cast

from bonepile.coach.advice import hint_from, hinted
from bonepile.coach.grading import grades
from bonepile.coach.shapes import Hint, HintedMove
from bonepile.rules.moves import Move
from bonepile.rules.view import View


class Hindsight(Hint):
    played: NotRequired[HintedMove]


def hindsight(view: View, played: Move | None = None) -> Hindsight:
    """By the same search as a hint, so the two agree. The reason is why the best beats `played`."""
    graded = grades(view, 0)
    found = cast(Hindsight, hint_from(view, graded, played))
    if played is not None:
        found["played"] = next(hinted(each) for each in graded if each.move == played)
    return found
