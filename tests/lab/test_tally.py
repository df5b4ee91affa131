import numpy as np
import pytest

from bonepile.bots.batch import Batch
from bonepile.lab.simulation import Simulation
from bonepile.lab.tally import Histogram, Tally
from bonepile.rules.draw.options import DrawOptions


def batch(*hands):
    """Each hand is its ending, opener, moves and points."""
    table = np.array(hands, np.int32)
    return Batch(("out", "blocked"), *table.T[:3], table[:, 3:])


def test_partners_count_as_one_side():
    hands = batch((0, 2, 20, 9, 0, 9, 0), (1, 0, 30, 0, 3, 0, 3), (1, 1, 25, 0, 0, 0, 0))
    tally = Tally.of(hands, DrawOptions.settle({"players": 4, "teams": True}))
    assert tally.opener_lead.mean().value == (9 - 3 + 0) / 3
    assert (tally.opener_wins, tally.ties) == (1, 1)
    assert tally.endings == {"out": 1, "blocked": 2}
    assert tally.best_scores == {9: 1, 3: 1, 0: 1}
    assert [points.mean().value for points in tally.points] == [3, 1, 3, 1]


def test_parts_add_up_to_the_whole():
    options = DrawOptions.settle({"players": 3})
    hands = [(0, 1, 20, 0, 12, 0), (1, 2, 20, 8, 0, 0), (0, 0, 14, 5, 0, 0)]
    whole = Tally.of(batch(*hands), options)
    assert Tally.of(batch(hands[2]), options) + Tally.of(batch(*hands[:2]), options) == whole
    assert whole.opener_lead.mean().value == pytest.approx((12 - 4 + 5) / 3)


def test_a_histogram_agrees_with_numpy():
    values = np.random.default_rng(0).poisson(12, 1001)
    histogram = Histogram.of(values)
    assert histogram.deviation() == pytest.approx(values.std())
    for percent in (10, 50, 90):
        assert histogram.percentile(percent) == np.percentile(
            values, percent, method="inverted_cdf"
        )


@pytest.mark.slow
def test_each_block_has_its_own_hands_however_the_work_is_cut():
    job = Simulation.of("draw", {}, None, "random", 60_000, seed=1)
    first, second, last = (job.play(range(unit, unit + 1)) for unit in range(job.units))
    assert first != second
    assert last + first + second == job.play(range(job.units))
    assert last.each[0].hands == 10_000


def test_a_histogram_takes_scores_below_zero():
    assert Histogram.of(np.array([-3, 0, 2, -3])) == {-3: 2, 0: 1, 2: 1}
