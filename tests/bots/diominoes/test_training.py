"""The training program's network is the kernel's network, and it learns."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from bonepile.bots.diominoes import kernel, network

training = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[3] / "training/diominoes.py"))
)


def lessons_labelled_by(weights, highest, count):
    rng, mind = np.random.default_rng(0), network.new_mind()
    lessons = np.zeros(count, training.LESSON)
    for lesson in lessons:
        tables, mind["eager"] = training.some_table(highest, rng)
        table = tables[0]
        kernel.deal(table, np.arange(table["set_size"], dtype=np.int8), int(rng.integers(2**62)))
        table["thrower"], table["run"] = rng.integers(table["players"]), rng.integers(8)
        network.forget(mind)
        network.appraise(table, mind, weights)
        training.write_lesson(lesson, table, mind)
    return lessons


@pytest.mark.parametrize("highest", [6, 9, 12])
def test_numpy_and_the_kernel_compute_the_same_network(highest):
    weights = network.network_for(highest)
    lessons = lessons_labelled_by(weights, highest, 50)
    _, error = training.gradient(weights, lessons, np.arange(50), training.TILES)
    assert error < 1e-4


def test_a_new_network_learns_the_shipped_ones_values():
    lessons = lessons_labelled_by(network.network_for(6), 6, 64)
    pupil = training.untrained(np.random.default_rng(1)).view(network.NETWORK)[0]
    optimisers = {name: training.Soap(pupil[name]) for name in network.NETWORK.names}
    errors = []
    for _ in range(60):
        slope, error = training.gradient(pupil, lessons, np.arange(64), 28)
        errors.append(error)
        for name, optimiser in optimisers.items():
            optimiser.step(slope[name], 0.003)
    assert errors[-1] < errors[0] / 4
