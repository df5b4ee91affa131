"""Which of the true things about two moves is given as the reason for the better one."""

from collections.abc import Iterator
from math import inf

from bonepile.coach.games import COACHINGS
from bonepile.coach.thresholds import Thresholds
from bonepile.coach.wording import Point, Weight
from bonepile.rules.moves import Move
from bonepile.rules.view import View


def one_sided_points(view: View, best: Move, other: Move) -> Iterator[Point]:
    """Without any kind of reason that could as well be given for the other move.

    Moves with different verbs share no kind of reason, so the other's need not be worked out.
    """
    points_for = COACHINGS[view.game].points_for
    are_alike = str(best).split()[0] == str(other).split()[0]
    as_true = {each.code for each in points_for(view, other, best)} if are_alike else ()
    return (each for each in points_for(view, best, other) if each.code not in as_true)


def loss_beyond(weight: Weight, thresholds: Thresholds) -> float:
    """The least loss that a fact of this weight cannot account for."""
    limits = {Weight.SLIGHT: thresholds.mistake, Weight.CLEAR: 2 * thresholds.blunder}
    return limits.get(weight, inf)


def accounting_for(
    view: View, best: Move, other: Move, loss: float, thresholds: Thresholds
) -> Point | None:
    """The most telling fact that is large enough to explain the loss."""
    points = one_sided_points(view, best, other)
    return next((each for each in points if loss < loss_beyond(each.weight, thresholds)), None)
