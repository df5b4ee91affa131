"""From the points of a hand to the chance of winning the match.

The constants are round figures from matches among the expert and the club player.
"""

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.bots.diominoes.trials import Trials
from bonepile.rules.diominoes.view import DiominoesView

_POINTS_A_TILE = 2.3
"""What a seat scores in a hand, for each tile dealt to it."""
_NOISE_A_LATER_POINT, _NOISE_A_POINT_TO_COME, _NOISE_OF_ENDING = 1.5, 0.6, 5.0


def match_equity(view: DiominoesView, trials: Trials) -> Floats:
    """By guess and leaf. Each final score is its expectation plus noise that grows with the wait.

    With Gumbel noise, the chance of having the highest score is a softmax.
    """
    options = view.options
    scores = trials.values + trials.scores_before
    if options.target is not None:
        later = np.maximum(options.target - scores.max(-1), 0)
    else:
        hands_left = (options.hands_to_play or 0) - view.hand_number
        later = hands_left * options.tiles * _POINTS_A_TILE
    scores[..., trials.seat] += later * trials.eager_share * _edge(options.players, options.tiles)
    to_come = np.maximum(trials.to_come, 0)
    noise = _NOISE_A_LATER_POINT * later + _NOISE_A_POINT_TO_COME * to_come
    noise += np.where(noise > 0, _NOISE_OF_ENDING, 1e-6)
    weights = np.exp((scores - scores.max(-1, keepdims=True)) / np.sqrt(noise)[..., None])
    chances: Floats = weights[..., trials.seat] / weights.sum(-1)
    return chances


def _edge(players: int, tiles: int) -> float:
    """How much faster than eager players the expert scores. Without it, it would gamble."""
    return min(0.25, 0.12 * max(tiles - 3, 0) / players)
