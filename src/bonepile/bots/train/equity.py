"""What the points of a hand are worth to the match."""

from collections.abc import Callable

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.bots.ends.equity import POINTS_FOR_THEIR_OWN_SAKE, match_chances
from bonepile.bots.ends.search import net_shares
from bonepile.rules.train.view import TrainView

_SPREAD = 2.0
"""Of a seat's points from hand to hand, for each number above the blank."""
_LEFT_AT_A_VERDICT, _LEFT_IN_THE_LAST_HAND = 0.4, 0.02
"""The share of a hand's luck that is still to come where a playout ends."""

Measure = Callable[[Floats], Floats]
"""From points, whose last axis is the seat, to what they are worth to the seat to move."""


def net_points(view: TrainView) -> Measure:
    return lambda points: points @ net_shares(view.options, view.to_move or 0)


def equity(view: TrainView) -> Measure:
    """Mostly the chance of the match, scaled so that a point is worth one while it is open."""
    options, seat, net = view.options, view.to_move or 0, net_points(view)
    usual = _SPREAD * options.set * (options.players / 2) ** 0.5

    def chance(totals: Floats, hand_left: float) -> Floats:
        # The family's formula is for the highest score, with the seat as the first axis.
        scores = -np.moveaxis(totals, -1, 0)
        return np.asarray(match_chances(scores, options, view.hand_number - hand_left, usual)[seat])

    def chance_a_point(totals: Floats) -> float:
        return float(chance(totals - np.eye(options.players)[seat], 1) - chance(totals, 1))

    scores = np.array(view.scores, float)
    a_point = max(chance_a_point(scores), chance_a_point(0 * scores) / 2)
    left = _LEFT_IN_THE_LAST_HAND if view.hand_number == options.hands else _LEFT_AT_A_VERDICT
    own_sake = POINTS_FOR_THEIR_OWN_SAKE
    return lambda points: (
        (1 - own_sake) * chance(points + scores, left) / a_point + own_sake * net(points)
    )
