from random import Random
from statistics import mean, stdev

import pytest

from bonepile.lab.estimates import Estimate, Ratio, as_text, proportion


def summed(pairs):
    return sum((Ratio.of(x, y) for x, y in pairs), Ratio())


@pytest.mark.parametrize(("count", "t"), [(3, 4.303), (6, 2.571), (31, 2.042)])
def test_a_mean_has_students_interval(count, t):
    values = [number**2 for number in range(count)]
    value, low, high = summed((x, 1) for x in values).mean()
    assert value == pytest.approx(mean(values))
    assert (high - low) / 2 == pytest.approx(t * stdev(values) / count**0.5, rel=0.002)


def test_a_proportion_has_wilsons_interval():
    assert proportion(9, 100) == pytest.approx((0.09, 0.0481, 0.1623), abs=1e-4)


def test_a_clean_sweep_still_leaves_doubt():
    assert summed([(2, 2)] * 10).share() == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_too_few_samples_give_no_interval():
    assert (Ratio().mean(), Ratio().share(), Ratio.of(3, 2).mean()) == (None, None, Estimate(1.5))


@pytest.mark.parametrize("alike", [0.9, 0.1])
def test_intervals_of_paired_matches_cover_the_truth_95_times_in_100(alike):
    random, shares, ratios = Random(0), 0, 0
    for _ in range(600):
        wins = [2 * random.randrange(2) if random.random() < alike else 1 for _ in range(100)]
        hands = [random.randint(2, 9) for _ in wins]
        _, low, high = summed((won, 2) for won in wins).share()
        shares += low <= 0.5 <= high
        _, low, high = summed((5 * won * n, n) for won, n in zip(wins, hands, strict=True)).mean()
        ratios += low <= 5 <= high
    assert (shares / 600, ratios / 600) == pytest.approx((0.95, 0.95), abs=0.025)


def test_text():
    assert as_text(Estimate(5.561, 4.34, 6.782), "signed") == "+5.56 +/- 1.22"
    assert as_text(proportion(9, 100), "percent") == "9.0% (4.8-16.2)"
    assert as_text(None) == "-"
