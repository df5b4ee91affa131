import os
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from bonepile.workers.pool import WorkerPool
from bonepile.workers.worker import Worker, WorkerError
from tests.lab.commands import eventually, gone

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


def test_a_failure_or_a_death_costs_only_its_own_task():
    with closing(WorkerPool(1)) as workers:
        first = workers.submit(os.getpid).result()
        with pytest.raises(ZeroDivisionError):
            workers.submit(divmod, 1, 0).result()
        assert workers.submit(print, "not an answer").result() is None
        assert workers.submit(os.getpid).result() == first
        with pytest.raises(WorkerError, match="with status 1"):
            workers.submit(os._exit, 1).result()
        second = workers.submit(os.getpid).result()
    assert second != first
    assert not psutil.pid_exists(second)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_nice_workers_give_way_to_their_parent():
    with closing(WorkerPool(1, niceness=10)) as workers:
        assert workers.submit(os.nice, 0).result() >= min(os.nice(0) + 10, 19)


def test_a_worker_that_died_while_idle_is_replaced_and_costs_no_task():
    with closing(WorkerPool(1)) as workers:
        first = workers.submit(os.getpid).result()
        os.kill(first, signal.SIGTERM)
        eventually(lambda: gone(first))
        assert workers.submit(os.getpid).result() != first


def test_a_worker_that_cannot_start_says_why(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    with pytest.raises(WorkerError, match="could not be started"):
        Worker()


@on_posix
def test_the_time_limit_also_ends_a_program_that_the_task_waits_for():
    with closing(Worker()) as worker:
        program = worker.call(os.spawnlp, os.P_NOWAIT, "sleep", "sleep", "300")
        with pytest.raises(WorkerError, match=r"time limit of 0\.1 s"):
            worker.call(os.waitpid, program, 0, seconds=0.1)
        assert eventually(lambda: gone(program), 20) and not worker.is_ready


@pytest.mark.slow
@on_posix
def test_a_stuck_worker_ends_with_a_parent_that_is_killed():
    code = """
from bonepile.workers.worker import Worker
Worker().call(exec, "import os; print(os.getpid(), flush=True); sum(range(10**18))")
"""
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE) as parent:
        worker = int(parent.stderr.readline())
        parent.kill()
    assert eventually(lambda: gone(worker), 20)


def test_what_cannot_be_pickled_is_an_error_and_spares_the_worker():
    awkward = "class Odd(Exception):\n  def __init__(s, a, b): super().__init__(a)\nraise Odd(1, 2)"
    with closing(Worker()) as worker:
        with pytest.raises(RuntimeError, match=r"Odd\(1\)"):
            worker.call(exec, awkward, {})
        with pytest.raises(Exception, match="pickle"):
            worker.call(eval, "lambda: 0")
        assert worker.is_ready and worker.call(abs, -1) == 1


def test_what_python_prints_as_it_starts_is_no_answer(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('hello', end='', flush=True)")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with closing(Worker(environment={"PYTHONPATH": path})) as worker:
        assert worker.call(abs, -1) == 1
