"""A race between runs: all are tried on the same guesses, and losers drop out early.

An opinion formed beforehand counts as so many playouts, which steadies a short race.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bonepile.bots.compiled import Floats, Ints

_HEATS, _BATCH, _FEWEST_BATCHES = 5, 4, 6
"""Guesses that follow each other are alike, so errors are worked out from the means of batches."""
_OPINION = 60
"""How many playouts it is worth."""
_SURE = 2.2
"""A run drops out once it is this many standard errors behind."""

Heat = Callable[[Ints, int], tuple[Floats, int]]
"""Given some entrants and a count: their results by fresh guess, and the work that those took."""


class Estimate(NamedTuple):
    points: float
    error: float
    gap_error: float


def race(heat: Heat, opinions: Floats, work: float, finalists: int) -> list[Estimate]:
    """Of each entrant, in the order of `opinions`. It ends early if only one is left."""
    results, running = [np.empty(0)] * len(opinions), np.arange(len(opinions))
    batches, tried, spent = _FEWEST_BATCHES, 0, 0
    for heats_left in reversed(range(_HEATS)):
        by_guess, cost = heat(running, batches * _BATCH)
        means = by_guess.reshape(batches, _BATCH, -1).mean(axis=1)
        for i, own in zip(running, means.T, strict=True):
            results[i] = np.concatenate([results[i], own])
        tried, spent = tried + means.size, spent + cost
        running = running[_contenders([results[i] for i in running], opinions[running], finalists)]
        if len(running) == 1 or spent >= work or not heats_left:
            break
        batches = max(1, round((work - spent) / heats_left * tried / spent / len(running)))

    best, found = results[running[0]], []
    for own, opinion in zip(results, opinions, strict=True):
        gap, gap_error = _gap(best, own, opinions[running[0]] - opinion)
        # One that dropped out did so to a leader which the best went on to beat.
        gap = 0.0 if own is best else max(gap, 1e-9)
        found.append(Estimate(float(best.mean() - gap), _error(own), gap_error))
    return found


def _contenders(results: list[Floats], opinions: Floats, finalists: int) -> list[int]:
    """Best first."""
    merits = len(results[0]) * _BATCH * np.mean(results, axis=1) + _OPINION * opinions
    leader, *others = np.argsort(-merits, kind="stable").tolist()
    gaps = {i: _gap(results[leader], results[i], opinions[leader] - opinions[i]) for i in others}
    in_reach = [i for i in others[finalists - 1 :] if gaps[i][0] < _SURE * gaps[i][1]]
    return [leader, *others[: finalists - 1], *in_reach][: max(3, 2 * len(results) // 3)]


def _gap(leader: Floats, own: Floats, opinion: float) -> tuple[float, float]:
    """How far one is behind, by the opinion and the batches that both ran; and its error."""
    gaps = leader[: len(own)] - own
    trust = len(gaps) * _BATCH / (len(gaps) * _BATCH + _OPINION)
    return float(trust * gaps.mean() + (1 - trust) * opinion), _error(gaps) * trust**0.5


def _error(means: Floats) -> float:
    return float(means.std(ddof=1) / np.sqrt(len(means)))
