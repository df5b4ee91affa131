"""What the judge's outputs mean.

Beside points, it gives the mean of each of some ramps, which climb from 0 to 1 between two sizes of
win. Any match equity is close to a weighted sum of those. The outputs are the mover's net points,
its ramps and the other's.
"""

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Floats
from bonepile.bots.network import OUTPUTS, POINTS_A_UNIT

_POINTS = np.arange(169)
_KNOTS = np.array([0, 5, 11, 19, 30, 45, 65, 100])
_RAMPS = len(_KNOTS) - 1
RAMP_POINTS = np.tile(np.diff(_KNOTS), 2)

TURN = np.eye(OUTPUTS, dtype=np.float32)[
    [0, *np.roll(np.arange(1, 1 + 2 * _RAMPS), _RAMPS), OUTPUTS - 1]
]
"""The matrix that turns one player's outputs into the other's."""
TURN[0, 0] = -1


def _outputs_for_results() -> NDArray[np.float32]:
    won = np.zeros((len(_POINTS), OUTPUTS), np.float32)
    won[:, 0] = _POINTS / POINTS_A_UNIT
    won[:, 1 : 1 + _RAMPS] = np.clip((_POINTS[:, None] - _KNOTS[:-1]) / np.diff(_KNOTS), 0, 1)
    return np.stack([won, won @ TURN.T])


EXACT = _outputs_for_results()
"""The right outputs for a hand that is over: by whether the mover lost it, and then its points."""


def output_weights(equities: Floats, seat: int) -> Floats:
    """By whether the mover is the seat's opponent, what makes outputs its net points and equity."""
    weights = np.zeros((2, 2, OUTPUTS))
    weights[:, 0, 0] = POINTS_A_UNIT, -POINTS_A_UNIT
    for mover in range(2):
        fitted = _fitted(np.roll(equities[:2], seat + mover, axis=0))
        weights[mover, 1, : len(fitted)] = fitted
    return weights


def _fitted(equities: Floats) -> Floats:
    """The first output is the most exact, so the ramps carry only what a straight line misses."""
    wins, losses = equities[:, _KNOTS]
    slope = (wins[3] - losses[3]) / (2 * _KNOTS[3])
    ramps = np.diff([wins - slope * _KNOTS, losses + slope * _KNOTS])
    return np.array([slope * POINTS_A_UNIT, *ramps.ravel()])
