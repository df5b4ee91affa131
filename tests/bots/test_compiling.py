"""Who compiles what, and in which order."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock

import bonepile
from bonepile.bots import warming
from bonepile.bots.compiling import turns
from bonepile.bots.compiling.queue import CompileQueue
from bonepile.bots.compiling.turns import NotCompiledError, refusing_to_compile, turn_to_compile

KERNELS = """
import sys
from numba.core import event
from bonepile.bots.compiled import kernel

@kernel
def shared(n): return n + 1
@kernel
def double(n): return 2 * shared(n)
@kernel
def triple(n): return 3 * shared(n)

print("ready", flush=True)
names = input().split()
with event.install_recorder("numba:compile") as events:
    print(*(globals()[name](4) for name in names))
print(*(each.data["dispatcher"].__name__ for _, each in events.buffer if each.is_start))
"""
HOLDER = """
import pathlib, sys
from bonepile.bots.compiling.turns import turn_to_compile
with turn_to_compile(pathlib.Path(sys.argv[1])):
    print("ready", flush=True)
    input()
"""


@contextmanager
def started(*arguments, **environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, *arguments], env=os.environ | environment, **pipes
    ) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.slow
def test_processes_compile_each_kernel_once_between_them_and_mend_a_broken_file(tmp_path):
    (script := tmp_path / "kernels.py").write_text(KERNELS)
    start = partial(started, script, NUMBA_CACHE_DIR=str(tmp_path))
    with start() as one, start() as other, ThreadPoolExecutor() as threads:
        asked = [(one, "double triple\n"), (other, "triple double\n")]
        outputs = threads.map(lambda pair: pair[0].communicate(pair[1])[0].split("\n"), asked)
        (first, compiled, _), (second, also_compiled, _) = outputs
    assert (first, second) == ("10 15", "15 10")
    assert sorted([*compiled.split(), *also_compiled.split()]) == ["double", "shared", "triple"]

    (file,) = tmp_path.rglob("double-*.kernel")
    whole = file.read_bytes()
    for damaged in whole[:100], whole[:1000] + bytes(1000) + whole[2000:]:
        file.write_bytes(damaged)
        with start() as later:
            assert later.communicate("double triple\n")[0] == "10 15\ndouble\n"


def test_a_turn_lasts_until_its_holder_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE", 600)
    file, has_turn = tmp_path / "a.kernel", threading.Event()

    def take_turn():
        with turn_to_compile(file):
            has_turn.set()

    with started("-c", HOLDER, file) as holder:
        with turn_to_compile(tmp_path / "another.kernel"):
            threading.Thread(target=take_turn, daemon=True).start()
        assert not has_turn.wait(0.2)
        holder.kill()
        assert has_turn.wait(60)


def test_a_holder_that_never_finishes_is_waited_for_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE", 0.1)
    caller, callee = FileLock(tmp_path / "caller.lock"), FileLock(tmp_path / "callee.lock")
    with caller, callee, ThreadPoolExecutor() as threads:

        def compile_both():
            with turn_to_compile(tmp_path / "caller.kernel"):
                monkeypatch.setattr(turns, "PATIENCE", 90)
                with turn_to_compile(tmp_path / "callee.kernel"):
                    return "compiled"

        assert threads.submit(compile_both).result(60) == "compiled"


def test_a_refusal_binds_one_thread_and_only_for_what_another_process_could_keep(tmp_path):
    def take_turn(file):
        with turn_to_compile(file):
            return "compiled"

    with refusing_to_compile(), ThreadPoolExecutor() as threads:
        with pytest.raises(NotCompiledError):
            take_turn(tmp_path / "a.kernel")
        assert take_turn(None) == "compiled"
        assert threads.submit(take_turn, tmp_path / "a.kernel").result() == "compiled"
    assert take_turn(tmp_path / "a.kernel") == "compiled"


def test_idle_work_gives_way_and_a_crash_costs_only_its_own_task(tmp_path):
    queue, began, done = CompileQueue(most_workers=1), tmp_path / "began", tmp_path / "done"
    endless = partial(exec, f"open({str(began)!r}, 'w'); import time; time.sleep(90)")
    with ThreadPoolExecutor() as threads:
        idle = threads.submit(queue.try_at_low_priority, endless)
        wait_until(began.exists)
        crash, task = queue.urgently(partial(os._exit, 1)), queue.urgently(done.touch)
        assert idle.result(60) is False
    assert (crash.result(60), task.result(60), done.exists()) == (None, None, True)
    queue.wait_until_idle()
    assert queue.try_at_low_priority(partial(Path.unlink, done)) and not done.exists()


class ListingQueue:
    """Lists the tasks, and compiles nothing. The first idle one waits to be cut short."""

    def __init__(self):
        self.tasks, self.is_needed = [], threading.Event()

    def urgently(self, task):
        self.tasks.append((task.func.__name__, *task.args))

    def wait_until_idle(self):
        pass

    def try_at_low_priority(self, task):
        self.tasks.append(*task.args)
        return len(self.tasks) > 1 or not self.is_needed.wait(60)


def test_a_table_comes_first_and_then_its_game_and_then_the_others(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(warming, "cores", lambda: 2)
    queue, options = ListingQueue(), bonepile.new_match("train", players=3).options
    plan = warming.Warming(queue)
    plan.put_first(bonepile.new_match("fives").options)  # nobody has asked for warming yet
    plan.start()
    wait_until(lambda: queue.tasks)
    plan.put_first(options)
    plan.put_first(options)
    queue.is_needed.set()
    wait_until(lambda: len(queue.tasks) == 8)
    urgent = [("rehearse_first_moves", options), ("rehearse_luck", options)]
    assert queue.tasks[:5] == [["draw"], *urgent, ["train"], ["draw"]]
    assert sorted(queue.tasks[5:]) == [["diominoes"], ["fives"], ["partners"]]
