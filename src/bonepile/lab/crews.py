"""Who does the work: this process, a pool of processes, or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Barrier
from typing import Any, NamedTuple

_MOST_ON_WINDOWS = 61


class Crew(NamedTuple):
    executor: Executor
    size: int
    """How many tasks it runs at once."""
    check: Callable[[], None] = lambda: None
    """Raises CrewError if the tasks in hand will never come back."""


class CrewError(Exception):
    """Workers could not be had, or were lost."""


class _Here(Executor):
    def submit(self, task: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(task(*args, **keywords))
        return future


THIS_PROCESS = Crew(_Here(), 1)


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def pool(size: int, prepare: Callable[[], None]) -> Iterator[Crew]:
    """Processes that have all run `prepare`. None outlives the block, or this process."""
    if sys.platform == "win32":
        size = min(size, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    strangers = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(size, context, _start_worker, (prepare, context.Barrier(size)))
    try:
        with _ctrl_c_held():
            roll_call = [executor.submit(int) for _ in range(size)]
        for answer in roll_call:
            answer.result()
        yield Crew(executor, size)
    finally:
        with _ctrl_c_held():
            for worker in set(multiprocessing.active_children()) - strangers:
                worker.kill()
            executor.shutdown()


def _start_worker(prepare: Callable[[], None], all_ready: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    prepare()
    all_ready.wait()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Processes started meanwhile inherit this, so Ctrl-C cannot catch one half started."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
