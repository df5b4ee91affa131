"""Ctrl-C at the worst moments of compiling."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bonepile.bots.interrupts import clean_interrupts

pytestmark = pytest.mark.slow

RECORD = Path(__file__).parents[1] / "records" / "samples" / "v1-draw.bones"
IN_A_CALLBACK_FROM_LLVM = """
import runpy, signal, sys
from numba.core.codegen import JITCodeLibrary

def once(module, code, usual=JITCodeLibrary._object_compiled_hook, presses=[signal.SIGINT]):
    if presses:
        signal.raise_signal(presses.pop())
    usual(module, code)

JITCodeLibrary._object_compiled_hook = once
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["bonepile", "simulate", "draw"], 130, "bonepile: interrupted\n"),
        (["bonepile", "play", "draw", "--seats", "expert,expert"], 0, ""),
        (["bonepile", "review", RECORD, "--jobs", "1"], 130, ""),
        (["bonepile.bots.warming"], 130, ""),
    ],
    ids=["simulate", "play", "review", "warming"],
)
def test_ctrl_c_inside_llvm_stops_a_command_plainly(arguments, status, complaint, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", IN_A_CALLBACK_FROM_LLVM, *arguments],
        env=os.environ | dict.fromkeys(("BONEPILE_HOME", "NUMBA_CACHE_DIR"), str(tmp_path)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (status, complaint)
    assert "wins" not in done.stdout


def test_ctrl_c_in_a_finalizer_is_not_lost():
    class Interrupted:
        def __del__(self):
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt), clean_interrupts():
        Interrupted()
        for _ in range(1000):
            time.sleep(0.01)


def test_an_error_is_taken_for_ctrl_c_only_after_one():
    with pytest.raises(KeyboardInterrupt), clean_interrupts():
        try:
            signal.raise_signal(signal.SIGINT)
        finally:
            raise SystemError
    with pytest.raises(SystemError), clean_interrupts():
        raise SystemError
