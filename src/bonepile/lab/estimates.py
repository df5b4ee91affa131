"""Estimates with 95% intervals, from whole-number sums that add up the same in any order."""

from dataclasses import dataclass
from math import sqrt
from operator import add
from typing import Literal, NamedTuple, Self

from bonepile.rules.games import scoring_of
from bonepile.rules.options import Options

Style = Literal["number", "signed", "percent", "whole"]

_Z = 1.959964
_FEW_SAMPLES_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    value: float
    low: float | None = None
    """None when there are too few samples to say."""
    high: float | None = None


class Additive:
    """For a dataclass without slots, whose fields each add up."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class Ratio(Additive):
    """Sums over independent samples of x and y, such as a deal's points and its hands."""

    samples: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @staticmethod
    def of(x: int, y: int) -> "Ratio":
        """One sample."""
        return Ratio(1, x, y, x * x, x * y, y * y) if y else Ratio()

    @staticmethod
    def of_many(samples: int, x: int, xx: int, each_y: int = 1) -> "Ratio":
        """Many samples with one y, given the sum of their x and of its squares."""
        return Ratio(samples, x, samples * each_y, xx, x * each_y, samples * each_y**2)

    def mean(self) -> Estimate | None:
        """All x over all y, with Student's interval."""
        if not self.y:
            return None
        value = self.x / self.y
        if self.samples < 2:
            return Estimate(value)
        margin = student(self.samples - 1) * sqrt(self._variance())
        return Estimate(value, value - margin, value + margin)

    def share(self) -> Estimate | None:
        """The same where x is a part of y: Wilson's interval, for trials of equal variance."""
        if not self.y:
            return None
        value, trials = self.x / self.y, float(self.samples)
        if self.samples > 1 and (variance := self._variance()):
            trials = value * (1 - value) / variance * (_Z / student(self.samples - 1)) ** 2
        return _wilson(value, trials)

    def _variance(self) -> float:
        """Of the ratio, by the delta method. The numerator is exact, so nothing cancels badly."""
        residuals = self.xx * self.y**2 - 2 * self.xy * self.x * self.y + self.yy * self.x**2
        return residuals * self.samples / ((self.samples - 1) * self.y**4)


def proportion(hits: int, trials: int) -> Estimate | None:
    return _wilson(hits / trials, trials) if trials else None


def _wilson(share: float, trials: float) -> Estimate:
    pull = _Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, middle - margin), min(1.0, middle + margin)
    return Estimate(share, min(low, share), max(high, share))


def student(freedom: int) -> float:
    """The 97.5% point of Student's t. Fisher's series is within 0.2% from five degrees on."""
    if freedom in _FEW_SAMPLES_T:
        return _FEW_SAMPLES_T[freedom]
    return _Z + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3


def as_data(estimate: Estimate | None) -> dict[str, float | None] | None:
    return None if estimate is None else estimate._asdict()


def as_text(estimate: Estimate | None, style: Style = "number") -> str:
    """Such as "+5.56 +/- 1.22", or for a share, whose interval is lopsided, "9.0% (4.8-16.2)"."""
    if estimate is None:
        return "-"
    value, low, high = estimate
    if style == "whole":
        return f"{value:.0f}"
    if low is None or high is None:
        return f"{value:{'+' * (style == 'signed')}z.2f}"
    if style == "percent":
        places = 1 if high - low > 0.002 else 2 if high > 0.0005 else 4
        return f"{value:.{places}%} ({100 * low:.{places}f}-{100 * high:.{places}f})"
    places = 3 if 0 < high - value < 0.01 else 2
    return f"{value:{'+' * (style == 'signed')}z.{places}f} +/- {high - value:.{places}f}"


def about_the_sign(options: Options) -> str:
    """To follow a sentence that explains net points."""
    if scoring_of(options).sign > 0:
        return ""
    return " Points are penalties here, so the difference has its sign turned: more is better."
