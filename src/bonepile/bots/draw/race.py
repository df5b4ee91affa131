"""The chances of a race to a target, in which each hand goes to one of the sides by lot.

Let the hands come at random times, and each side's wins are independent of the others'. So the
match goes to the side whose own time to reach the target is shortest.
"""

from functools import lru_cache

import numpy as np

from bonepile.bots.compiled import Floats, Ints

_TIMES = 48
_SHAPE = 5
"""Of the gamma distribution that the size of a win roughly follows."""


def race_chances(needs: Ints, target: int, usual: int) -> Floats:
    """From the points that each side still needs, which is the first axis, and a usual win's."""
    running = _still_running(target, usual)[np.maximum(needs, 0)]
    finishing, meanwhile = -np.diff(running), (running[..., 1:] + running[..., :-1]) / 2
    first = (finishing / meanwhile * meanwhile.prod(axis=0)).sum(axis=-1)
    first = np.where((needs <= 0).any(axis=0), needs <= 0, first)
    return np.asarray(first / first.sum(axis=0))


@lru_cache(16)
def _still_running(target: int, usual: int) -> Floats:
    """The chance of no finish, by the points needed and by time. A side wins once a unit."""
    points, wins_needed = np.arange(6 * usual), target / usual
    win = points ** (_SHAPE - 1) * np.exp(-_SHAPE * points / usual)
    times = np.linspace(0, 4 + 1.5 * wins_needed, _TIMES)
    running, total, so_many = np.zeros((target + 1, _TIMES)), np.eye(1, target)[0], np.exp(-times)
    for wins in range(1, int(3 * times[-1]) + 10):
        running[1:] += np.outer(np.cumsum(total), so_many)
        total, so_many = np.convolve(total, win / win.sum())[:target], so_many * times / wins
    return running + 1e-30
