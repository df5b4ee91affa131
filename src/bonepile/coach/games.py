"""The games that have coaching of their own."""

from bonepile.coach.coaching import Coaching
from bonepile.rules.registry import Registry


def _draw() -> Coaching:
    from bonepile.coach.draw import COACHING

    return COACHING


def _diominoes() -> Coaching:
    from bonepile.coach.diominoes import COACHING

    return COACHING


COACHINGS = Registry(Coaching, draw=_draw, diominoes=_diominoes)
