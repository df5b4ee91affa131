"""Ctrl-C that arrives whole, even while Numba compiles or a kernel runs."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_stack
from types import FrameType

_SECONDS_TO_RETRY = 0.02


@contextmanager
def clean_interrupts() -> Iterator[None]:
    """Ctrl-C leaves this block as a plain KeyboardInterrupt, and prints nothing.

    Otherwise LLVM's callbacks and finalizers would print it and carry on, and compiled code would
    turn it into some other error.
    """
    usual_handler, usual_hook = signal.getsignal(signal.SIGINT), sys.unraisablehook
    if threading.current_thread() is not threading.main_thread() or not callable(usual_handler):
        yield  # Ctrl-C goes elsewhere, or is ignored
        return
    was_pressed = False

    def on_ctrl_c(number: int, frame: FrameType | None) -> None:
        nonlocal was_pressed
        was_pressed = True
        if _is_in_llvm(frame):
            _retry()
        else:
            usual_handler(number, frame)

    def on_unraisable(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt:
            _retry()
        elif not was_pressed:  # an object that was left half made may fail to finalize
            usual_hook(lost)

    signal.signal(signal.SIGINT, on_ctrl_c)
    sys.unraisablehook = on_unraisable
    try:
        yield
    except Exception:
        if was_pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.unraisablehook = usual_hook
        signal.signal(signal.SIGINT, usual_handler)


def _is_in_llvm(frame: FrameType | None) -> bool:
    modules = (str(each.f_globals.get("__name__")) for each, _ in walk_stack(frame))
    return any(module.startswith("llvmlite.binding") for module in modules)


def _retry() -> None:
    timer = threading.Timer(_SECONDS_TO_RETRY, _thread.interrupt_main)
    timer.daemon = True
    timer.start()
