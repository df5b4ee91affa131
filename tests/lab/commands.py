"""Runs `bonepile` as a user does."""

import json
import os
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from bonepile.cli import main

ROOT = Path(__file__).parents[2]
PLAYERS = "tests.lab.players"


def program(*arguments):
    """The name of the bot in `program.py`."""
    words = [sys.executable, "-IS", ROOT / "tests" / "lab" / "program.py", *arguments]
    return f"cmd:{shlex.join(map(str, words))}"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """In this process, which is quicker. Returns the exit status and what was printed."""
    monkeypatch.setenv("BONEPILE_HOME", str(tmp_path))
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["bonepile", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code or 0, *capsys.readouterr()

    return run


def untimed(printed):
    """A JSON result without what depends on the clock."""
    timed = ("seconds", "mean_ms", "longest_ms")
    return json.loads(printed, object_hook=lambda d: {k: d[k] for k in d if k not in timed})


@contextmanager
def started(line, cwd=ROOT, stderr=subprocess.PIPE):
    """In a process group of its own, as a shell starts a command."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "bonepile", *line.split()],
        cwd=cwd,
        env=os.environ,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def signed_in(folder, count):
    """The workers for which `HeldUp` has got well into its run, each with the bot's process."""
    eventually(lambda: len([*folder.glob("*.pid")]) >= count)
    return dict(map(int, file.stem.split("-")) for file in folder.glob("*.pid"))
