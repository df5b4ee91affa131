"""What each result of a hand is worth to a seat's chances in the match."""

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.bots.ends.search import net_shares
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.draw.options import DrawOptions

MOST_POINTS = 400
"""Larger wins are rare, and count as this."""
_POINTS_FOR_THEIR_OWN_SAKE = 0.15
"""Their share, so that the expert still plays well when the match is as good as over."""
_LOGISTIC = 1.7
"""A logistic curve this steep is close to the normal distribution's."""


def match_equity(view: DrawView, seat: int) -> Floats:
    """By the winning side (last, a tie) and its points, on much the same scale as net points."""
    options, points = view.options, np.arange(MOST_POINTS + 1)
    sides = len(options.sides)
    own = next(index for index, side in enumerate(options.sides) if seat in side)
    gains = np.eye(sides, sides + 1)[:, :, None] * points
    scores = np.array([view.scores[side[0]] for side in options.sides])[:, None, None] + gains

    strengths = _strengths(scores, options, view.hand_number)
    odds = np.exp(strengths - strengths.max(axis=0))
    chances = odds[own] / odds.sum(axis=0)
    usual, shares = _usual_win(options), net_shares(options, seat)
    net = np.array([*(shares[[*side]].sum() for side in options.sides), 0.0])[:, None] * points
    swing = max(np.ptp(chances[:, usual]), 0.01) / np.ptp(net[:, usual])
    for_the_match = (chances - chances[-1, 0]) / swing
    return np.asarray(for_the_match + _POINTS_FOR_THEIR_OWN_SAKE * (net - for_the_match))


def may_decide_the_match(view: DrawView) -> bool:
    """Whether an ordinary win of this hand could end it."""
    options = view.options
    if options.target is None:
        return view.hand_number == options.hands
    return max(view.scores) + _usual_win(options) >= options.target


def _usual_win(options: DrawOptions) -> int:
    """Roughly, the mean score of a hand."""
    losers = 2 if options.teams else options.players - 1
    return 3 * options.set * (losers + 1) // 2


def _strengths(scores: Floats, options: DrawOptions, hand_number: int) -> Floats:
    """Each side's log-odds of winning the match, from the scores after this hand."""
    usual, sides = _usual_win(options), len(scores)
    if options.target is None:
        hands_left = (options.hands or 0) - hand_number
        spread = 2 * usual * np.sqrt(hands_left / sides)
        return _LOGISTIC * scores / max(spread, 0.01)
    # A race: each side needs one more win, and as many besides as its shortfall takes.
    besides = np.maximum(options.target - scores, 0) / usual
    spread = np.sqrt(1.6 * (1 + 2 * besides).mean(axis=0))
    return np.where(scores >= options.target, 1000.0, -_LOGISTIC * besides / spread)
