"""The games that have coaching of their own."""

from bonepile.coach.coaching import Coaching
from bonepile.rules.options import Options
from bonepile.rules.registry import Registry


def _draw() -> Coaching:
    from bonepile.coach.draw import COACHING

    return COACHING


def _diominoes() -> Coaching:
    from bonepile.coach.diominoes import COACHING

    return COACHING


def _fives() -> Coaching:
    from bonepile.coach.fives import COACHING

    return COACHING


def _partners() -> Coaching:
    from bonepile.coach.partners import COACHING

    return COACHING


def _train() -> Coaching:
    from bonepile.coach.train import COACHING

    return COACHING


COACHINGS = Registry(
    Coaching, draw=_draw, diominoes=_diominoes, fives=_fives, partners=_partners, train=_train
)


def decimals_for(options: Options) -> int:
    """How many a loss is shown to. The parts of a lead have one fewer, and a mean one more."""
    return COACHINGS[options.game].thresholds_for(options, 1).decimals
