"""Runs a job to its end, or until Ctrl-C, through the same code on any backend."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, Protocol, Self, TypeVar

from bonepile.bots.interrupts import clean_interrupts
from bonepile.lab.backends import THIS_PROCESS, Backend, pool
from bonepile.lab.cluster import ClusterError, cluster
from bonepile.workers.pool import cores
from bonepile.workers.worker import WorkerError

_SECONDS_A_TASK = 0.25
"""Long beside the cost of sending a task, and short for whoever watches the progress bar."""
_SECONDS_WORTH_A_POOL = 3.0
INTERRUPTED = "interrupted"


class Stopped(Exception):
    """Raised by whoever keeps a run's results, to end it with the results so far."""


class Sum(Protocol):
    def __add__(self, other: Self, /) -> Self: ...


S = TypeVar("S", bound=Sum)
S_co = TypeVar("S_co", bound=Sum, covariant=True)


class Job(Protocol[S_co]):
    """Numbered units of work. Each one's result depends on its number and the job alone."""

    @property
    def units(self) -> int: ...

    def prepare(self) -> None:
        """Import and compile, so that it is not timed."""

    def play(self, units: range) -> S_co: ...


@dataclass
class Run(Generic[S]):
    job: Job[S]
    total: S
    watch: Callable[[S, int], None]
    """Told each task's result and how many units it held."""
    keep: Callable[[S], None]
    """Given each result before it counts, so that all that is counted has been saved."""
    seconds: float = 0.0
    """Spent playing: without start-up, compiling and the start of workers."""
    stopped: str | None = None
    """Why it did not finish."""
    _begun: int = 0
    _done: int = 0
    _worked: float = 0.0

    def _on(self, backend: Backend, enough: Callable[[], bool] = lambda: False) -> None:
        in_hand = 1 if backend is THIS_PROCESS else 2 * backend.size + 1  # so no worker waits
        waiting: set[Future[tuple[S, int, float]]] = set()
        started = perf_counter() - self.seconds
        while True:
            while len(waiting) < in_hand and self._begun < self.job.units and not enough():
                waiting.add(backend.submit(_timed, self.job, self._next_units(backend.size)))
            if not waiting:
                return
            # The timeout lets Ctrl-C through on Windows, and the backend be checked.
            finished, waiting = wait(waiting, timeout=1, return_when=FIRST_COMPLETED)
            for task in finished:
                part, units, seconds = task.result()
                self.keep(part)
                self.total, self.seconds = self.total + part, perf_counter() - started
                self._done += units
                self._worked += seconds
                self.watch(part, units)
            backend.check()

    def _next_units(self, workers: int) -> range:
        """Tasks start small, grow to a steady length, and shrink so that workers end together."""
        steady = int(_SECONDS_A_TASK * self._done / self._worked) if self._worked else 1
        left = self.job.units - self._begun
        first = self._begun
        self._begun += max(1, min(steady, 4 * self._done, left // (2 * workers)))
        return range(first, self._begun)

    def _worth_a_pool(self) -> bool:
        left = self.job.units - self._begun
        sure = self._worked > _SECONDS_A_TASK and left > 1
        return sure and self._worked * left / self._done > _SECONDS_WORTH_A_POOL

    def _everywhere(self, jobs: int | None, scheduler: str | None) -> None:
        if scheduler is not None:
            with cluster(scheduler, self.job.prepare) as backend:
                return self._on(backend)
        self.job.prepare()  # here first, so that a cold cache is compiled once
        if jobs is None and cores() > 1:
            self._on(THIS_PROCESS, enough=self._worth_a_pool)
        if (workers := min(jobs or cores(), self.job.units - self._begun)) > 1:
            with pool(workers, self.job.prepare) as backend:
                return self._on(backend)
        return self._on(THIS_PROCESS)


def run(
    job: Job[S],
    jobs: int | None = None,
    scheduler: str | None = None,
    watch: Callable[[S, int], None] = lambda part, units: None,
    keep: Callable[[S], None] = lambda part: None,
) -> Run[S]:
    """Without `jobs` or a scheduler, use every core unless the job turns out to be short."""
    running = Run(job, job.play(range(0)), watch, keep)
    try:
        with clean_interrupts():
            running._everywhere(jobs, scheduler)
    except KeyboardInterrupt:
        running.stopped = INTERRUPTED
    except WorkerError:
        running.stopped = "a worker process died"
    except (ClusterError, Stopped) as error:
        running.stopped = str(error)
    return running


def _timed(job: Job[S], units: range) -> tuple[S, int, float]:
    job.prepare()  # a worker may have joined since the start
    started = perf_counter()
    return job.play(units), len(units), perf_counter() - started
