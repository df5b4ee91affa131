"""The kernels' cache, and warming it. Each test has its own processes, and most their own cache."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import bonepile
from bonepile.bots import warming
from bonepile.bots.compiled import below, kernel, lowest_bit, nth_bit, popcount, uniform

pytestmark = pytest.mark.slow

BITS = """
from bonepile.bots.compiled import kernel, nth_bit
@kernel
def third(mask):
    return nth_bit(mask, 2)
print(third(0b1011000 << 40), third.folder)
"""


def run(code, folder, **environment):
    (script := folder / "script.py").write_text(code)
    variables = os.environ | {name: str(value) for name, value in environment.items()}
    done = subprocess.run([sys.executable, script], env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_bit_tricks():
    tricks = kernel(cache=False)(lambda m: (popcount(m), lowest_bit(m), nth_bit(m, 1)))
    assert tricks(0b101100) == (3, 2, 3)
    assert tricks(1 << 62 | 1) == (2, 0, 62)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the instruction is x86's")
def test_pdep_is_not_used_where_it_is_slow(tmp_path):
    code = BITS + "print('pdepq' in third.inspect_asm(third.signatures[0]))"
    zen = {"NUMBA_CPU_NAME": "znver2", "NUMBA_CPU_FEATURES": "+bmi2", "NUMBA_CACHE_DIR": tmp_path}
    bit, _, has_pdep = run(code, tmp_path, **zen)
    assert (bit, has_pdep) == ("46", "False")


def test_the_generator_is_even():
    state, picks, total = 1, [0] * 6, 0.0
    for _ in range(12_000):
        state, pick = below(state, 6)
        state, lot = uniform(state)
        picks[pick], total = picks[pick] + 1, total + lot
    assert picks == pytest.approx([2000] * 6, rel=0.08)
    assert total == pytest.approx(6000, rel=0.02)


def test_kernels_run_on_a_plain_cpu_and_with_no_home_to_write_in(tmp_path):
    (blocked := tmp_path / "file").touch()
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), blocked / "home")
    bit, cache = run(BITS, tmp_path, NUMBA_CPU_NAME="generic", TMPDIR=tmp_path, **homes)
    assert bit == "46"
    assert sys.platform == "win32" or Path(cache).is_relative_to(tmp_path)


def test_an_upgrade_of_a_callee_in_another_file_is_noticed(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "web")
    bots = shutil.copytree(bonepile.__path__[0], tmp_path / "bonepile", ignore=ignored) / "bots"
    header = "from bonepile.bots.compiled import kernel\n"
    caller = "from bonepile.bots.callee import inner\n@kernel\ndef outer(): return inner()\n"
    (bots / "caller.py").write_text(header + caller)
    for answer in ("1", "22"):
        (bots / "callee.py").write_text(f"{header}@kernel\ndef inner(): return {answer}\n")
        code = "from bonepile.bots.caller import outer; print(outer())"
        assert run(code, tmp_path, NUMBA_CACHE_DIR=tmp_path / "cache") == [answer]


@pytest.mark.skipif(sys.platform == "win32", reason="there a worker has no watchdog")
def test_one_child_compiles_and_ends_with_its_parent(tmp_path):
    code = """
import os, sys, time, psutil
from bonepile.bots.warming import is_warm, warm_in_background
warm_in_background()
warm_in_background()
children = []
while not children:
    time.sleep(0.05)
    try:
        children = [c.pid for c in psutil.Process().children() if "10" in c.cmdline()]  # niceness
    except psutil.NoSuchProcess:
        pass
print(is_warm("draw"), "numba" in sys.modules, *children, flush=True)
os._exit(0)
"""
    was_warm, has_numba, child = run(code, tmp_path, NUMBA_CACHE_DIR=tmp_path)
    assert (was_warm, has_numba) == ("False", "False")
    try:
        process = psutil.Process(int(child))
        while process.status() != psutil.STATUS_ZOMBIE:
            psutil.wait_procs([process], timeout=0.1)
    except psutil.NoSuchProcess:
        pass
    assert not list(tmp_path.rglob("warm"))


def test_once_warm_no_level_and_no_valuation_compiles_anything(tmp_path):
    warming.warm()
    assert warming.is_warm("draw") and warming.is_warm("diominoes")
    code = """
import bonepile
from bonepile.bots.games import SEARCHES
from bonepile.bots.ladder import SEARCHING
from numba.core import event
tables = [("draw", 2), ("draw", 3), ("diominoes", 4), ("fives", 2), ("partners", 4)]
tables += [("train", 3)]
with event.install_recorder("numba:compile") as compiled:
    for game, players in tables:
        match = bonepile.new_match(game, players=players, tiles=4, hands=2, seed=5)
        while not match.over:
            view = match.view(match.to_move)
            moves = [bonepile.bot(level, 1).choose(view) for level in SEARCHING]
            if len(view.legal_moves) > 1 and len(view.events) < 6:
                SEARCHES[game].evaluate(view, 1, 0.01)
                SEARCHES[game].expected_points(match.hand, 1)
            match = match.play(moves[-1])
print(len(compiled.buffer))
"""
    assert run(code, tmp_path) == ["0"]


def test_what_is_warm_on_one_processor_is_not_on_another(tmp_path):
    warming.warm()
    code = "from bonepile.bots.warming import is_warm; print(is_warm('draw'))"
    another = "from llvmlite import binding; binding.get_host_cpu_name = lambda: 'k8'\n"
    assert run(code, tmp_path) == ["True"]
    assert run(another + code, tmp_path) == ["False"]
    assert run(code, tmp_path, NUMBA_CPU_NAME="generic") == ["False"]


def test_a_server_has_another_process_compile_for_its_bots(tmp_path):
    code = """
import asyncio, bonepile
from bonepile.tables.playing.bot_threads import BotThreads
from numba.core import event

match = bonepile.new_match("partners", seed=1)
while not match.hand.layout.arms or len(match.hand.legal_moves()) < 3:
    match = match.play(bonepile.bot("greedy", 1).choose(match.view(match.to_move)))
view = match.view(match.to_move)

async def main():
    threads = BotThreads()
    return await threads.choose("strong", view, 1, "", urgent=True)

with event.install_recorder("numba:compile") as compiled:
    is_its_move = asyncio.run(main()) == bonepile.bot("strong", 1).choose(view)
print(is_its_move, len(compiled.buffer))
"""
    assert run(code, tmp_path, NUMBA_CACHE_DIR=tmp_path) == ["True", "0"]
    assert list(tmp_path.rglob("*.kernel"))
