"""Ctrl-C, a killed command and a dead worker: results are kept, and no process is left."""

import json
import os
import re
import signal
import sys
from itertools import filterfalse

import pytest

from tests.lab.commands import PLAYERS, eventually, gone, signed_in, started

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals"),
]
ENDLESS_ARENA = f"arena draw {PLAYERS}:HeldUp greedy --matches 100000000 --hands 1 --json"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BONEPILE_HOME", str(tmp_path))


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_arena_so_far_even_if_a_bot_hangs(jobs, tmp_path):
    (tmp_path / "hold").touch()
    with started(f"{ENDLESS_ARENA} --jobs {jobs}") as process:
        workers = signed_in(tmp_path, jobs)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, result["complete"]) == (130, False)
    assert result["matches"] > 0
    assert err == "bonepile: interrupted: these are the results so far\n"
    assert eventually(lambda: all(map(gone, [*workers, *workers.values()])))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_terminal_shows_progress_and_ctrl_c_prints_the_study_so_far(jobs):
    screen, terminal = os.openpty()
    line = f"simulate draw --deals 1000000000 --vary closed --json --jobs {jobs}"
    with started(line, stderr=terminal) as process:
        shown = b""
        while not re.search(rb"\d\d:\d\d", shown):  # the time left, which needs some hands played
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        out, _ = process.communicate(timeout=60)
    os.close(screen)
    os.close(terminal)
    first, second = json.loads(out)["results"]
    assert process.returncode == 130
    assert first["deals"] == second["deals"] > 0


def test_workers_leave_when_the_command_is_killed(tmp_path):
    with started(f"{ENDLESS_ARENA} --jobs 2") as process:
        workers = signed_in(tmp_path, 2)
        process.kill()
    assert eventually(lambda: all(map(gone, [*workers, *workers.values()])))


def test_a_dead_worker_gets_a_plain_message(tmp_path):
    (tmp_path / "hold").touch()  # one that died between tasks would simply be replaced
    with started(f"{ENDLESS_ARENA} --jobs 2") as process:
        os.kill(min(signed_in(tmp_path, 2)), signal.SIGKILL)
        _, err = process.communicate(timeout=120)
    assert err == "bonepile: a worker process died: these are the results so far\n"
    assert process.returncode == 1


def assert_none_is_left(children_and_bots):
    pids = [*children_and_bots, *children_and_bots.values()]
    try:
        eventually(lambda: all(map(gone, pids)), 20)
    finally:
        for pid in filterfalse(gone, pids):
            os.kill(pid, signal.SIGKILL)


@pytest.mark.parametrize(("jobs", "ending"), [(1, "SIGINT"), (2, "SIGINT"), (1, "SIGKILL")])
def test_a_stuck_bot_and_its_child_end_with_the_command(jobs, ending, tmp_path):
    line = f"arena draw {PLAYERS}:StuckWithAChild greedy --time-limit 300 --jobs {jobs}"
    with started(line) as process:
        processes = signed_in(tmp_path, jobs)
        os.killpg(process.pid, getattr(signal, ending))
        assert_none_is_left(processes)


@pytest.mark.parametrize(("bot", "seconds"), [("HasAChild", 30), ("StuckWithAChild", 1)])
def test_a_bots_child_ends_with_a_run_that_finishes(bot, seconds, tmp_path):
    line = f"arena draw {PLAYERS}:{bot} greedy --matches 2 --hands 1 --time-limit {seconds}"
    with started(line) as process:
        assert process.wait(60) == 0
        assert_none_is_left(signed_in(tmp_path, 2))
