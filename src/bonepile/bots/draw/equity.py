"""What each result of a hand is worth to a seat's chances in the match."""

from functools import lru_cache

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.bots.ends.equity import POINTS_FOR_THEIR_OWN_SAKE, match_chances
from bonepile.bots.ends.search import net_shares
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.draw.options import DrawOptions

MOST_POINTS = 400
"""Larger wins are rare, and count as this."""


def match_equity(view: DrawView, seat: int) -> Floats:
    """By the winning side (last, a tie) and its points, on much the same scale as net points."""
    return _equity(view.options, view.scores, view.hand_number, seat)


@lru_cache(128)
def _equity(options: DrawOptions, before: tuple[int, ...], hand_number: int, seat: int) -> Floats:
    points, sides = np.arange(MOST_POINTS + 1), len(options.sides)
    own = next(index for index, side in enumerate(options.sides) if seat in side)
    gains = np.eye(sides, sides + 1)[:, :, None] * points
    scores = np.array([before[side[0]] for side in options.sides])[:, None, None] + gains

    usual, shares = _usual_win(options), net_shares(options, seat)
    chances = match_chances(scores, options, hand_number, usual)[own]
    net = np.array([*(shares[[*side]].sum() for side in options.sides), 0.0])[:, None] * points
    swing = max(np.ptp(chances[:, usual]), 0.01) / np.ptp(net[:, usual])
    for_the_match = (chances - chances[-1, 0]) / swing
    return np.asarray(for_the_match + POINTS_FOR_THEIR_OWN_SAKE * (net - for_the_match))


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
