"""The loop that trains every model: a falling learning rate, progress, and checkpoints."""

import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import BinaryIO

_CHECKPOINTS = 20


class Learner(ABC):
    """One model, and the self-play that improves it."""

    steps: int
    rate: float
    """The usual length of a run, and its highest learning rate."""
    warm_up: int = 1
    """The steps over which the rate rises at first."""
    shipped: Path
    """The package's own weights."""

    @abstractmethod
    def step(self, rate: float) -> None:
        """Play some hands, and learn from them."""

    @abstractmethod
    def progress(self) -> str:
        """How it has gone since the last call."""

    @abstractmethod
    def save(self, file: BinaryIO) -> None: ...


def train(learner: Learner, steps: int, rate: float, out: Path) -> None:
    for done in range(1, steps + 1):
        learner.step(rate * min(done / learner.warm_up, 1) * (1 - (done - 1) / steps))
        if done == steps or done % max(1, steps // _CHECKPOINTS) == 0:
            unfinished = out.with_suffix(".part")  # so that stopping a run spoils no weights
            with unfinished.open("wb") as file:
                learner.save(file)
            unfinished.replace(out)
            print(f"step {done:,}, {time.process_time():.0f} s: {learner.progress()}", flush=True)
