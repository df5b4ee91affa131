"""From the points of a hand to the chance of winning the match."""

import numpy as np

from bonepile.bots.diominoes.survey import Floats, Survey
from bonepile.rules.diominoes.view import DiominoesView

_POINTS_A_TILE = 2.3
"""About what a seat scores in a hand, for each tile dealt to it."""
_VARIANCE_A_POINT, _VARIANCE_OF_ENDING = 1.0, 3.0


def winning_chances(view: DiominoesView, survey: Survey) -> Floats:
    """By guess and leaf. Each final score is its expectation plus noise that grows with the wait.

    With Gumbel noise, the chance of having the highest score is a softmax.
    """
    options = view.options
    before = [sum(hand.points[seat] for hand in view.finished) for seat in range(options.players)]
    scores = survey.values + before
    leading = scores.max(-1)
    if options.target is not None:
        later = np.maximum(options.target - leading, 0)
    else:
        hands_left = (options.hands_to_play or 0) - view.hand_number
        later = hands_left * options.tiles * _POINTS_A_TILE
    waiting = np.maximum(survey.to_come, 0) + later
    variance = _VARIANCE_A_POINT * waiting + _VARIANCE_OF_ENDING * (waiting > 0)
    weights = np.exp((scores - leading[..., None]) / np.sqrt(variance + 1e-6)[..., None])
    chances: Floats = weights[..., survey.seat] / weights.sum(-1)
    return chances
