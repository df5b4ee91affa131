"""The training program's network is the kernel's network, and it learns."""

import numpy as np
import pytest

from bonepile.bots.diominoes import kernel, network
from training import diominoes as training

pytestmark = pytest.mark.slow


def lessons_labelled_by(weights, highest, count):
    rng, work = np.random.default_rng(0), network.Workspace.zeros(1)[0]
    lessons = training.Lesson.zeros(count)
    for lesson in lessons:
        positions, work.eager = training.some_table(highest, rng)
        position = positions[0]
        kernel.deal(position, np.arange(position.set_size, dtype=np.int8), int(rng.integers(2**62)))
        position.thrower, position.run = rng.integers(position.players), rng.integers(8)
        network.clear_cache(work)
        network.appraise(position, work, weights)
        training.write_lesson(lesson, position, work)
    return lessons


@pytest.mark.parametrize("highest", [6, 9, 12])
def test_numpy_and_the_kernel_compute_the_same_network(highest):
    weights = network.network_for(highest)
    lessons = lessons_labelled_by(weights, highest, 50)
    _, error = training.gradient(weights, lessons, np.arange(50), training.TILES)
    assert error < 1e-4


def test_a_new_network_learns_the_shipped_ones_values():
    lessons = lessons_labelled_by(network.network_for(6), 6, 64)
    pupil = training.untrained(np.random.default_rng(1))[0]
    optimisers = {name: training.Soap(pupil[name]) for name in pupil.dtype.names}
    errors = []
    for _ in range(60):
        slope, error = training.gradient(pupil, lessons, np.arange(64), 28)
        errors.append(error)
        for name, optimiser in optimisers.items():
            optimiser.step(slope[name], 0.003)
    assert errors[-1] < errors[0] / 4
