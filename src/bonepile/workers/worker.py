"""One process that runs tasks. It and all that it starts end with its owner, however that ends."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import TypeVar, TypeVarTuple

from bonepile.words import Message, Words
from bonepile.workers import child

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
_SECONDS_TO_EXIT = 2
# A process, since a thread cannot run while a task holds Python's lock. Its input closes when the
# owner dies. The pause lets a worker that is not stuck leave by itself.
_WATCHDOG = 'read -r _; sleep 1; kill -s KILL -- "-$0"'


class WorkerError(Exception):
    """It could not start, or was lost. `reason` reads on from its name: "was ended by signal 9"."""

    def __init__(self, reason: Words, traceback: str = "") -> None:
        super().__init__(reason)
        self.reason, self.traceback = reason, traceback


class Worker:
    """Keeps its modules' state between tasks. On Windows, what a task starts may outlive it."""

    def __init__(
        self, niceness: int = 0, environment: Mapping[str, str] = {}, silent: bool = False
    ) -> None:
        self._owes_answer = self._has_started = False
        self._processes: list[Popen[bytes]] = []
        low_priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if niceness else 0
        try:
            # A group of its own keeps Ctrl-C from it. In a new session, Linux could ignore `nice`.
            self._child = Popen(
                [sys.executable, "-P", "-m", child.__name__, str(niceness), str(os.getpid())],
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL if silent else None,
                env={**os.environ, **environment},
                process_group=0,
                creationflags=low_priority | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            self._processes.append(self._child)
            if sys.platform != "win32":
                watchdog = ["/bin/sh", "-c", _WATCHDOG, str(self._child.pid)]
                self._processes.append(
                    Popen(watchdog, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
                )
        except OSError as error:
            self._reap()
            raise WorkerError(Message("worker-not-started", cause=error)) from None
        assert self._child.stdin and self._child.stdout
        self._requests, self._replies = self._child.stdin, self._child.stdout

    @property
    def is_ready(self) -> bool:
        return not self._owes_answer and self._child.poll() is None

    def call(
        self, task: Callable[[*Arguments], Result], *arguments: *Arguments, seconds: float = 0
    ) -> Result:
        """Raises what the task raises; or WorkerError, if it crashes or takes over `seconds`."""
        request, self._owes_answer = pickle.dumps((task, arguments, seconds)), True
        with suppress(OSError):  # if it has died, the reply will say so
            self._requests.write(request)
            self._requests.flush()
        while not self._has_started:  # Python's own start-up may have printed something
            line = self._replies.readline()
            self._has_started = not line or line.endswith(child.READY)
        try:
            if (first := self._replies.read(1)) != child.ANSWER:
                raise self._lost(first + self._replies.read(), seconds)
            result: Result
            result, error = pickle.load(self._replies)
        except (EOFError, pickle.UnpicklingError):
            raise self._lost(b"", seconds) from None
        self._owes_answer = False
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        """For any thread. It must still be closed."""
        if self._processes and sys.platform != "win32":
            with suppress(OSError):  # nobody is left in the group
                os.killpg(self._child.pid, signal.SIGKILL)
        for process in self._processes:
            process.kill()

    def close(self) -> None:
        """One that is ready gets a moment to close its own files."""
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_EXIT if self.is_ready else 0)
        self._reap()

    def _reap(self) -> None:
        self.kill()
        processes, self._processes = self._processes, []
        for process in processes:
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                pass

    def _lost(self, last_output: bytes, seconds: float) -> WorkerError:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_EXIT)
        status = self._child.returncode
        self._reap()
        if last_output.startswith(b"Timeout"):
            reason = Message("worker-timed-out", seconds=f"{seconds:g}")
        elif status is None:
            reason = Message("worker-hung-up")
        elif status < 0:
            reason = Message("worker-signalled", signal=-status, name=signal.strsignal(-status))
        else:
            reason = Message("worker-exited", status=status)
        return WorkerError(reason, last_output.decode(errors="replace"))
