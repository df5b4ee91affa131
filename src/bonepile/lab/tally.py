"""What is kept of any number of single hands: whole-number sums and counts, of a fixed size."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from operator import add

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.batch import Batch
from bonepile.lab.estimates import Ratio
from bonepile.rules.games import scoring_of
from bonepile.rules.options import Options


class Histogram(Counter[int]):
    """How many hands had each value."""

    @staticmethod
    def of(values: NDArray[np.integer]) -> "Histogram":
        least = int(values.min(initial=0))
        counts = np.bincount(values - least if least else values).tolist()
        return Histogram({value: n for value, n in enumerate(counts, least) if n})

    def sums(self) -> Ratio:
        x, xx = (sum(value**power * n for value, n in self.items()) for power in (1, 2))
        return Ratio.of_many(self.total(), x, xx)

    def deviation(self) -> float:
        sums = self.sums()
        return sqrt(sums.xx * sums.samples - sums.x**2) / sums.samples

    def percentile(self, percent: float) -> int:
        """The least value that this share of the hands do not exceed."""
        values, needed = sorted(self), percent * self.total()
        so_far = accumulate(self[value] for value in values)
        return next(value for value, n in zip(values, so_far, strict=True) if 100 * n >= needed)


@dataclass(frozen=True, slots=True)
class Tally:
    points: tuple[Ratio, ...]
    """Of each seat."""
    hands: int = 0
    endings: dict[str, int] = field(default_factory=dict)
    moves: Histogram = field(default_factory=Histogram)
    best_scores: Histogram = field(default_factory=Histogram)
    opener_lead: Ratio = field(default_factory=Ratio)
    """What the points were worth to the opener's side, as `Scoring.net` has it."""
    opener_wins: int = 0
    ties: int = 0
    """Hands in which no side did better than all the others."""

    @staticmethod
    def empty(options: Options) -> "Tally":
        return Tally((Ratio(),) * options.players)

    @staticmethod
    def of(batch: Batch, options: Options) -> "Tally":
        """This runs beside the kernels, so it makes few passes, each along a row in memory."""
        hands, others = len(batch.ending), len(options.sides) - 1
        by_seat = np.ascontiguousarray(batch.points.T)
        by_side = by_seat[[side[0] for side in options.sides]]
        sign = scoring_of(options).sign
        best = by_side.max(axis=0) if sign > 0 else by_side.min(axis=0)
        won = (by_side == best).sum(axis=0, dtype=np.int8) == 1
        own = batch.points.take(np.arange(0, batch.points.size, options.players) + batch.opener)
        lead = own * (others + 1) - by_side.sum(axis=0, dtype=np.int32)
        return Tally(
            tuple(_sums(points) for points in by_seat),
            hands,
            {end: _count(batch.ending == index) for index, end in enumerate(batch.endings)},
            Histogram.of(batch.moves),
            Histogram.of(best),
            _sums(sign * lead, divisor=others),
            _count(won & (own == best)),
            hands - _count(won),
        )

    def __add__(self, other: "Tally") -> "Tally":
        ends = sorted({*self.endings, *other.endings})
        return Tally(
            tuple(map(add, self.points, other.points)),
            self.hands + other.hands,
            {end: self.endings.get(end, 0) + other.endings.get(end, 0) for end in ends},
            Histogram(self.moves + other.moves),
            Histogram(self.best_scores + other.best_scores),
            self.opener_lead + other.opener_lead,
            self.opener_wins + other.opener_wins,
            self.ties + other.ties,
        )


def _count(flags: NDArray[np.bool_]) -> int:
    return int(np.count_nonzero(flags))


def _sums(values: NDArray[np.integer], divisor: int = 1) -> Ratio:
    wide = values.astype(np.int64)
    return Ratio.of_many(len(wide), int(wide.sum()), int(wide @ wide), divisor)
