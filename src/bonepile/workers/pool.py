"""Workers that share a queue of tasks. One that dies costs only its own task, and is replaced."""

import os
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor

from bonepile.words import Message
from bonepile.workers.worker import Arguments, Result, Worker, WorkerError

_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class WorkerPool:
    """Up to `size` processes, each started when first needed. `niceness` lowers their priority."""

    def __init__(
        self, size: int, niceness: int = 0, environment: Mapping[str, str] = _ONE_THREAD
    ) -> None:
        self.size = size
        self._settings = niceness, environment
        self._threads = ThreadPoolExecutor(size, "bonepile-worker")
        self._workers: dict[int, Worker] = {}
        """By the thread that talks to each."""
        self._starting = threading.Lock()
        self._closed = False

    def submit(
        self, task: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Future[Result]:
        return self._threads.submit(lambda: self._own_worker().call(task, *arguments))

    def close(self) -> None:
        with self._starting:
            self._closed = True
            for worker in self._workers.values():
                worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers.values():
            worker.close()

    def _own_worker(self) -> Worker:
        with self._starting:
            if self._closed:
                raise WorkerError(Message("worker-stopped"))
            thread = threading.get_ident()
            if thread in self._workers and not self._workers[thread].is_ready:
                self._workers.pop(thread).close()
            if thread not in self._workers:
                self._workers[thread] = Worker(*self._settings)
            return self._workers[thread]
