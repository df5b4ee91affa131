"""How hands add up to a match: banking, the end, the winners, and what a result is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from typing import ClassVar

from bonepile.rules.options import Options


@dataclass(frozen=True)
class Scoring:
    """Points add up, and the highest total wins. A game overrides what it does otherwise.

    Partners each show their side's score.
    """

    sign: ClassVar[int] = 1
    """What a point is worth to whoever gets it."""

    options: Options

    def banked(self, scores: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
        """The scores with a hand's points, which may be negative."""
        return tuple(map(add, scores, points))

    def is_over(self, scores: Sequence[int], hands_played: int) -> bool:
        if self.options.target is not None:
            return max(scores) >= self.options.target
        return hands_played == self.options.hands_to_play

    def ranking(self, scores: Sequence[float]) -> tuple[tuple[int, ...], ...]:
        """The seats in each place, best first. Equal scores share a place."""
        best_first = sorted(set(scores), reverse=self.sign > 0)
        return tuple(
            tuple(seat for seat, score in enumerate(scores) if score == placed)
            for placed in best_first
        )

    def rival(self, scores: Sequence[float], seat: int) -> int:
        """The best placed seat of another side."""
        own = self.options.side_of(seat)
        return next(other for place in self.ranking(scores) for other in place if other not in own)

    def lead(self, scores: Sequence[float], seat: int) -> float:
        """By how many points a seat is ahead of its rival; negative if it is behind."""
        return self.sign * (scores[seat] - scores[self.rival(scores, seat)])

    def net(self, points: Sequence[float]) -> list[float]:
        """What a hand's points are worth to each seat: its side's, against the others' mean."""
        nets = [0.0] * len(points)
        for side in self.options.sides:
            others = [each for seat, each in enumerate(points) if seat not in side]
            for seat in side:
                nets[seat] = self.sign * points[seat] - self.sign * sum(others) / len(others)
        return nets


class LowestWins(Scoring):
    """Points are penalties. A target, if there is one, ends the match when anybody reaches it."""

    sign = -1
