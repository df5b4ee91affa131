"""The program that a `Worker` runs. It answers each pickled call with `ANSWER` and a pickle.

If it crashes or runs out of time, it writes where it stood instead, and ends.
"""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from typing import BinaryIO

READY, ANSWER = b"\0ready\n", b"\0"


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    faulthandler.enable(replies)
    replies.write(READY)
    replies.flush()
    while True:
        task, arguments, seconds = pickle.load(requests)
        if seconds:  # this clock needs nothing of Python, so it also stops compiled code
            faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
        try:
            answer = pickle.dumps((task(*arguments), None))
        except Exception as error:
            answer = _pickled_failure(error)
        faulthandler.cancel_dump_traceback_later()
        try:
            replies.write(ANSWER + answer)
            replies.flush()
        except OSError:
            os._exit(1)  # nobody listens any more


def _pickled_failure(error: Exception) -> bytes:
    note = f"In the worker: {traceback.format_exc()}"
    try:
        error = pickle.loads(pickle.dumps(error))
    except Exception:  # many kinds of exception cannot be made again from their `args`
        error = RuntimeError(repr(error))
    error.add_note(note)
    return pickle.dumps((None, error))


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Standard input and output, out of the tasks' way. What they print goes to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        # Or a process that a task forked would hide the worker's own death.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, replies.fileno(), False))
    return requests, replies


def _exit_with(parent: int) -> None:
    """Windows has no watchdog. A pending read of a pipe could block the loading of libraries."""
    if sys.platform == "win32":
        from _winapi import INFINITE, SYNCHRONIZE, OpenProcess, WaitForSingleObject

        WaitForSingleObject(OpenProcess(SYNCHRONIZE, False, parent), INFINITE)
        os._exit(1)


if __name__ == "__main__":
    niceness, parent = map(int, sys.argv[1:])
    if sys.platform == "win32":
        threading.Thread(target=_exit_with, args=[parent], daemon=True).start()
    else:
        os.nice(niceness)
        for use_of_terminal in (signal.SIGTTIN, signal.SIGTTOU):  # it would stop the clock too
            signal.signal(use_of_terminal, signal.SIG_IGN)
    with suppress(EOFError, pickle.UnpicklingError):  # the parent has closed the pipe
        _serve(*_private_pipes())
