"""What the judge's outputs mean.

Beside points, it gives the mean of each of some ramps, which climb from 0 to 1 between two sizes of
win. Any match equity is close to a weighted sum of those. With two players the outputs are the
mover's net points, its ramps and the other's. With more they are each seat's points and ramps.
"""

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Floats
from bonepile.bots.draw.double_six.kernel import MOST_PLAYERS
from bonepile.bots.network import OUTPUTS, POINTS_A_UNIT

MOST_POINTS = 168
_POINTS = np.arange(MOST_POINTS + 1)
_KNOTS_OF_TWO, _KNOTS_OF_SEVERAL = (
    np.array([0, 5, 11, 19, 30, 45, 65, 100]),
    np.array([0, 12, 26, 44]),
)
_RAMPS, _A_SEAT = len(_KNOTS_OF_TWO) - 1, OUTPUTS // MOST_PLAYERS
RAMP_POINTS = np.tile(np.diff(_KNOTS_OF_TWO), 2)
_USUAL_WINS = _POINTS * np.exp(-_POINTS / 12)
"""Roughly, how often each comes among several players."""


def _of_a_win(knots: NDArray[np.int64]) -> Floats:
    """By its size: the points, and then the ramps."""
    ramps = np.clip((_POINTS[:, None] - knots[:-1]) / np.diff(knots), 0, 1)
    return np.column_stack([_POINTS / POINTS_A_UNIT, ramps])


def _outputs_for_results() -> NDArray[np.float32]:
    table = np.zeros((2, MOST_PLAYERS, len(_POINTS), OUTPUTS), np.float32)
    won = _of_a_win(_KNOTS_OF_TWO)
    table[0, 0, :, : 1 + _RAMPS] = won
    table[0, 1, :, 0], table[0, 1, :, 1 + _RAMPS : 1 + 2 * _RAMPS] = -won[:, 0], won[:, 1:]
    for place in range(MOST_PLAYERS):
        table[1, place, :, _A_SEAT * place : _A_SEAT * (place + 1)] = _of_a_win(_KNOTS_OF_SEVERAL)
    return table


EXACT = _outputs_for_results()
"""The right outputs for a hand that is over: by whether more than two play, then its `result`."""


def net_weights(players: int, place: int) -> Floats:
    """What each output adds to the net points of the seat that is so many after the mover."""
    weights = np.zeros(OUTPUTS)
    if players == 2:
        weights[0] = -1 if place else 1
    else:
        weights[: _A_SEAT * players : _A_SEAT] = -1 / (players - 1)
        weights[_A_SEAT * place] = 1
    return POINTS_A_UNIT * weights


def from_the_seat_before(players: int) -> Floats:
    """The matrix that turns one mover's outputs into those of the seat that moves before it."""
    if players == 2:
        turn = np.eye(OUTPUTS)[[0, *np.roll(np.arange(1, 1 + 2 * _RAMPS), _RAMPS), OUTPUTS - 1]]
        turn[0, 0] = -1
        return turn
    used = _A_SEAT * players
    return np.eye(OUTPUTS)[[*np.roll(np.arange(used), _A_SEAT), *range(used, OUTPUTS)]]


def output_weights(equities: Floats, seat: int) -> Floats:
    """By the mover's place after the seat, what makes outputs its net points and equity."""
    players = len(equities) - 1
    weights = np.zeros((players, 2, OUTPUTS))
    for mover in range(players):
        weights[mover, 0] = net_weights(players, -mover % players)
        by_place = np.roll(equities[:players, _POINTS], -(seat + mover), axis=0)
        fitted = _fit_for_two(by_place) if players == 2 else (by_place @ _FIT_OF_SEVERAL).ravel()
        weights[mover, 1, : len(fitted)] = fitted
    return weights


def _fit_for_two(equities: Floats) -> Floats:
    """The first output is the most exact, so the ramps carry only what a straight line misses."""
    knots = _KNOTS_OF_TWO
    wins, losses = equities[:, knots]
    slope = (wins[3] - losses[3]) / (2 * knots[3])
    ramps = np.diff([wins - slope * knots, losses + slope * knots])
    return np.array([slope * POINTS_A_UNIT, *ramps.ravel()])


def _least_squares() -> Floats:
    care = np.sqrt(_USUAL_WINS)
    return np.asarray((np.linalg.pinv(care[:, None] * _of_a_win(_KNOTS_OF_SEVERAL)) * care).T)


_FIT_OF_SEVERAL = _least_squares()
