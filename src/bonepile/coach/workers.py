"""Processes that think for the coach. Run as a module, this is one of them.

A worker lives on two pipes and ends when they close, so even a killed server leaves nothing behind,
and one that dies costs only its own task. A `ProcessPoolExecutor` gives neither.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class WorkerError(Exception):
    """A worker could not start, died, or failed at its task."""


class Workers:
    """Up to `size` processes, each started when first needed. `niceness` lowers their priority."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.size = size
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, "bonepile-coach")
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        """By the thread that talks to each."""
        self._hiring = threading.Lock()
        self._closed = False

    def submit(
        self, task: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Future[Result]:
        return self._threads.submit(self._ask, task, arguments)

    def close(self) -> None:
        with self._hiring:
            self._closed = True
            for process in self._processes.values():
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes.values():
            _dismiss(process)

    def _ask(self, task: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        try:
            process = self._own_process()
        except OSError as error:
            raise WorkerError(f"the coach cannot start a process: {error}") from None
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps((task, arguments)))
            process.stdin.flush()
            result, failure = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _dismiss(process)
            raise WorkerError("a process of the coach was stopped") from None
        if failure:
            raise WorkerError(f"the coach failed: {failure}")
        return result

    def _own_process(self) -> subprocess.Popen[bytes]:
        with self._hiring:
            if self._closed:
                raise WorkerError("the coach has stopped")
            thread = threading.get_ident()
            if (process := self._processes.get(thread)) and process.poll() is not None:
                _dismiss(self._processes.pop(thread))
            if thread not in self._processes:
                self._processes[thread] = _start(self._niceness)
            return self._processes[thread]


def _start(niceness: int) -> subprocess.Popen[bytes]:
    low_priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if niceness else 0
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(niceness)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | _ONE_THREAD,
        process_group=0,  # Ctrl-C is for the parent
        creationflags=low_priority | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _dismiss(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing printed gets among the answers
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            task, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer: tuple[object, str | None] = task(*arguments), None
            except Exception:
                answer = None, traceback.format_exc()
            answers.write(pickle.dumps(answer))
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    _serve()
