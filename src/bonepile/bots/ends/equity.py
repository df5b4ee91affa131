"""A match as a race for points."""

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.rules.options import Options

POINTS_FOR_THEIR_OWN_SAKE = 0.15
"""Their share, so that the expert still plays well when the match is as good as over."""
_LOGISTIC = 1.7
"""A logistic curve this steep is close to the normal distribution's."""


def match_chances(scores: Floats, options: Options, hand_number: float, usual: float) -> Floats:
    """Each side's chance of the match, from the scores after this hand and a usual hand's points.

    The side is the first axis of both.
    """
    strengths = _strengths(scores, options, hand_number, usual)
    odds = np.exp(strengths - strengths.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))


def _strengths(scores: Floats, options: Options, hand_number: float, usual: float) -> Floats:
    """As log-odds."""
    if options.target is None:
        hands_left = (options.hands or 0) - hand_number
        spread = 2 * usual * np.sqrt(hands_left / len(scores))
        return _LOGISTIC * scores / max(spread, 0.01)
    # A race: each side needs one more win, and as many besides as its shortfall takes.
    besides = np.maximum(options.target - scores, 0) / usual
    spread = np.sqrt(1.6 * (1 + 2 * besides).mean(axis=0))
    return np.where(scores >= options.target, 1000.0, -_LOGISTIC * besides / spread)
