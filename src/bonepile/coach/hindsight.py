"""What should have been played: a hint, set beside the move that was made."""

from typing import NotRequired

from bonepile.coach.advice import hint
from bonepile.coach.games import COACHINGS, decimals_for
from bonepile.coach.grading import Grade, grades, reason_for
from bonepile.coach.shapes import Hint, HintedMove
from bonepile.rules.moves import Move
from bonepile.rules.view import View


class Hindsight(Hint):
    played: NotRequired[HintedMove]


def hindsight(view: View, played: Move | None = None) -> Hindsight:
    """By the same search as a hint, so the two agree. The reason is why the best beats `played`."""
    if played is None:
        return {**hint(view)}
    graded, plainest = grades(view, 0), COACHINGS[view.game].plainest
    return {
        "moves": [_shown(each) for each in graded if plainest(view, each.move) == each.move],
        "played": next(_shown(each) for each in graded if each.move == played),
        "reason": reason_for(view, graded, played),
        "decimals": decimals_for(view.options),
    }


def _shown(grade: Grade) -> HintedMove:
    close = grade.verdict in ("best", "close")
    return {"move": str(grade.move), "loss": grade.loss, "close": close, "verdict": grade.verdict}
