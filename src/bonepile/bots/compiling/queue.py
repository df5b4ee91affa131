"""Processes that compile: several for what somebody awaits, and one for the rest meanwhile."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress

from bonepile.workers.worker import Worker, WorkerError

_URGENT_NICENESS, _IDLE_NICENESS = 3, 10


class CompileQueue:
    """A process lasts only while it has work, and nothing here keeps its owner from exiting."""

    def __init__(self, most_workers: int) -> None:
        self._most_workers, self._workers = most_workers, 0
        self._urgent = deque[tuple[Callable[[], object], Future[None]]]()
        self._idle_worker: Worker | None = None
        self._changed = threading.Condition()

    def urgently(self, task: Callable[[], object]) -> Future[None]:
        """Returns at once. The future never fails: what is not compiled, its caller compiles."""
        done = Future[None]()
        with self._changed:
            self._urgent.append((task, done))
            if self._workers < self._most_workers:
                self._workers += 1
                threading.Thread(target=self._work, name="compiling", daemon=True).start()
            # On a busy machine, it could hold a kernel's lock and get no time to finish.
            if self._idle_worker:
                self._idle_worker.kill()
                self._idle_worker = None
        return done

    def wait_until_idle(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._workers)

    def try_at_low_priority(self, task: Callable[[], object]) -> bool:
        """For one thread at a time. False if it gave way to an urgent task."""
        with self._changed:
            if self._workers:
                return False
            worker = self._idle_worker = Worker(_IDLE_NICENESS, silent=True)
        with closing(worker):
            try:
                worker.call(task)
                return True
            except WorkerError:
                if self._idle_worker:
                    raise
                return False
            finally:
                with self._changed:
                    self._idle_worker = None

    def _work(self) -> None:
        worker = None
        while job := self._next_or_leave():
            task, done = job
            if done.set_running_or_notify_cancel():
                with suppress(Exception):
                    if worker and not worker.is_ready:
                        worker.close()
                        worker = None
                    worker = worker or Worker(_URGENT_NICENESS, silent=True)
                    worker.call(task)
                done.set_result(None)
        if worker:
            worker.close()

    def _next_or_leave(self) -> tuple[Callable[[], object], Future[None]] | None:
        with self._changed:
            if self._urgent:
                return self._urgent.popleft()
            self._workers -= 1
            self._changed.notify_all()
            return None
