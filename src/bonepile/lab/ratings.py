"""Ratings on the Elo scale, by Bradley and Terry's model of who finishes ahead of whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import log
from operator import add

import numpy as np
from numpy.typing import NDArray

from bonepile.lab.estimates import Estimate, student

_ELO = 400 / log(10)
_MOST_STEPS, _LONGEST_STEP = 200, 1.0
Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class TableScores:
    """Sums over the deals of one table, each of which is played once from every seat.

    A bot scores 2 for each other that it finishes ahead of, and 1 for each that it ties with.
    """

    deals: int
    scores: tuple[int, ...]
    products: tuple[int, ...]
    """Of every two scores in one deal, from which their covariance follows."""

    @staticmethod
    def of(scores: Sequence[int]) -> "TableScores":
        return TableScores(1, tuple(scores), tuple(a * b for a, b in product(scores, repeat=2)))

    def __add__(self, other: "TableScores") -> "TableScores":
        return TableScores(
            self.deals + other.deals,
            tuple(map(add, self.scores, other.scores)),
            tuple(map(add, self.products, other.products)),
        )


def ratings(count: int, tables: Mapping[tuple[int, ...], TableScores]) -> list[Estimate | None]:
    """Of bots numbered from 0, with a mean of 0. None for all, until every two have met.

    Every two bots that met are given one more match, a tie, so that a clean sweep has a rating.
    The intervals come from how the deals varied, since the matches of a deal share their luck.
    """
    meetings, wins = np.zeros((count, count)), np.zeros(count)
    covariance, freedom = np.zeros((count, count)), 0
    for bots, table in sorted(tables.items()):
        seats, scores = np.ix_(bots, bots), np.array(table.scores) / 2
        meetings[seats] += table.deals * len(bots) * (1 - np.eye(len(bots)))
        wins[list(bots)] += scores
        if table.deals > 1:
            products = np.reshape(table.products, (len(bots), -1)) / 4
            spread = products - np.outer(scores, scores) / table.deals
            covariance[seats] += spread * table.deals / (table.deals - 1)
            freedom += table.deals - 1
    if not all(meetings[pair] for pair in combinations(range(count), 2)):
        return [None] * count
    ties = 1 - np.eye(count)
    strengths, inverse = _fitted(meetings + ties, wins + ties.sum(axis=1) / 2)
    if any(table.deals < 2 for table in tables.values()):
        return [Estimate(float(_ELO * strength)) for strength in strengths]
    errors = np.sqrt(np.diag(inverse @ (covariance + _laplacian(ties / 4)) @ inverse))
    found = zip(_ELO * strengths, _ELO * student(freedom) * errors, strict=True)
    return [Estimate(float(value), float(value - by), float(value + by)) for value, by in found]


def _fitted(meetings: Floats, wins: Floats) -> tuple[Floats, Floats]:
    """The likeliest strengths, by Newton's method, and the inverse of their information."""
    count = len(wins)
    strengths, mean = np.zeros(count), np.full((count, count), 1 / count)
    for _ in range(_MOST_STEPS):
        chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        inverse = np.linalg.inv(_laplacian(meetings * chances * chances.T) + mean) - mean
        step = inverse @ (wins - (meetings * chances).sum(axis=1))
        if (longest := np.abs(step).max()) < 1e-9:
            break
        strengths = strengths + step * min(1, _LONGEST_STEP / longest)
    return strengths, inverse


def _laplacian(weights: Floats) -> Floats:
    return np.asarray(np.diag(weights.sum(axis=1)) - weights)
