"""Who may compile: one process at a time for each kernel, and no thread that has others to serve.

Cheap to import: Numba is not needed here.
"""

import gc
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from time import monotonic

PATIENCE = 15.0
"""Seconds to wait for other processes, which may be suspended, or starved by their low priority."""

_is_refused = ContextVar("is_refused", default=False)
_deadline = ContextVar[float | None]("deadline", default=None)


class NotCompiledError(Exception):
    """A kernel was called that is not in the cache, under `refusing_to_compile`."""


@contextmanager
def refusing_to_compile() -> Iterator[None]:
    """For this thread. Compiling holds the GIL for seconds, which would stall the others."""
    token = _is_refused.set(True)
    try:
        yield
    finally:
        _is_refused.reset(token)


@contextmanager
def turn_to_compile(file: Path | None) -> Iterator[None]:
    """Wait for any process that is making this file. None is for a kernel that cannot be kept.

    The system frees the lock of a process that dies. Locks nest as kernels call each other, in
    the same order in every process, so no two can wait for each other.
    """
    if file and _is_refused.get():
        raise NotCompiledError(file.stem)
    with ExitStack() as stack:
        if (deadline := _deadline.get()) is None:
            deadline = monotonic() + PATIENCE
            stack.callback(_deadline.reset, _deadline.set(deadline))
            if gc.isenabled():  # it would take a tenth of the time, and find little
                gc.disable()
                stack.callback(gc.enable)
        if file:
            from filelock import FileLock

            # After a timeout, or on a disk with no locks, the worst is that work is done twice.
            with suppress(OSError, NotImplementedError):
                file.parent.mkdir(parents=True, exist_ok=True)
                lock = FileLock(file.with_suffix(".lock"))
                stack.enter_context(lock.acquire(max(deadline - monotonic(), 0), 0.02))
        yield
