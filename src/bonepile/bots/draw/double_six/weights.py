"""What the judge's outputs mean, and where the weights of both networks are kept.

Beside its points, the judge gives the mean of each of some ramps, which climb from 0 to 1 between
two sizes of win or loss. Any match equity is close to a weighted sum of those.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Floats
from bonepile.bots.network import OUTPUTS, POINTS_A_UNIT, playing_networks

WEIGHTS = Path(__file__).with_name("weights.npz")
MOST_POINTS = 168
KNOTS = np.array([0, 5, 11, 19, 30, 45, 65, 100])
RAMPS = len(KNOTS) - 1
RAMP_POINTS = np.tile(np.diff(KNOTS), 2)


def _outputs_for_results() -> NDArray[np.float32]:
    points = np.arange(-MOST_POINTS, MOST_POINTS + 1)[:, None]
    table = np.zeros((len(points), OUTPUTS), np.float32)
    table[:, :1] = points / POINTS_A_UNIT
    table[:, 1 : 1 + RAMPS] = np.clip((points - KNOTS[:-1]) / np.diff(KNOTS), 0, 1)
    table[:, 1 + RAMPS : 1 + 2 * RAMPS] = table[::-1, 1 : 1 + RAMPS]
    return table


EXACT = _outputs_for_results()
"""Row `MOST_POINTS + points`: the right outputs for a hand that ended with these net points."""


def networks() -> NDArray[np.void]:
    """The player and the judge, as written by `training/draw_duel.py`."""
    return playing_networks(WEIGHTS)


def output_weights(equities: Floats, seat: int) -> Floats:
    """Weights that turn the outputs into the seat's points and its match equity.

    First for a verdict from the seat's own side, then for one from its opponent's.
    """
    weights = np.zeros((2, 2, OUTPUTS))
    for mover, sign in enumerate((1, -1)):
        wins, losses = equities[seat ^ mover, KNOTS], equities[seat ^ mover ^ 1, KNOTS]
        # The first output is the most exact, so the ramps carry only what a straight line misses.
        slope = (wins[3] - losses[3]) / (2 * KNOTS[3])
        ramps = np.diff([wins - slope * KNOTS, losses + slope * KNOTS])
        weights[mover, :, 0] = sign * POINTS_A_UNIT, slope * POINTS_A_UNIT
        weights[mover, 1, 1 : 1 + 2 * RAMPS] = ramps.ravel()
    return weights
