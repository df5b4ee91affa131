"""A real Dask scheduler and two workers, all on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from tests.lab.commands import PLAYERS, eventually, program, signed_in, started, untimed

pytestmark = pytest.mark.slow

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(command, tmp_path):
    """The scheduler's address, and the processes, scheduler first."""
    from distributed import Client

    file, processes = tmp_path / "scheduler.json", []

    def start(role, *arguments):
        line = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments]
        processes.append(subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0", "--scheduler-file", file)
        for _ in range(2):
            start("worker", "--scheduler-file", file, "--no-nanny", "--nthreads", "1")
        eventually(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        with Client(address, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_seed_gives_the_same_results_as_at_home_though_a_worker_dies(command, cluster, tmp_path):
    address, (_, *workers) = cluster
    study = "simulate draw --deals 110000 --vary drawing=any,none --seed 3 --json"
    assert untimed(command(study, "--scheduler", address)[1]) == untimed(command(study)[1])

    arena = f"arena draw {PLAYERS}:HeldUp club --matches 300 --hands 1 --seed 3 --json"
    (tmp_path / "hold").touch()
    with started(f"{arena} --scheduler {address}") as process:
        assert set(signed_in(tmp_path, 2)) == {worker.pid for worker in workers}
        workers[0].kill()
        workers[0].wait()
        (tmp_path / "hold").unlink()
        out, err = process.communicate(timeout=120)
    assert (process.returncode, err) == (0, "")
    assert untimed(out) == untimed(command(arena, "--jobs", 1)[1])

    line = "arena draw --players 2 --matches 4 --hands 1 --seed 3 --json random greedy"
    there = command(line, program("ok"), "--scheduler", address, "--records", tmp_path / "all")
    assert untimed(there[1]) == untimed(command(line, program("ok"))[1])
    assert len([*(tmp_path / "all").iterdir()]) == 12


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_after_ctrl_c_the_workers_are_free_and_see_an_edited_bot(cluster, tmp_path):
    address, _ = cluster
    endless = f"arena draw {PLAYERS}:HeldUp club --matches 100000000 --hands 1 --json"
    with started(f"{endless} --scheduler {address}") as process:
        signed_in(tmp_path, 2)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (
        130,
        "bonepile: interrupted: these are the results so far\n",
    )
    assert json.loads(out)["matches"] > 0

    for choice, forfeits in (("None", 8), ("view.legal_moves[0]", 0)):
        (tmp_path / "mine.py").write_text(f"class Bot:\n def choose(self, view): return {choice}")
        line = f"arena draw mine:Bot club --matches 8 --json --scheduler {address}"
        with started(line, cwd=tmp_path) as process:
            assert (
                json.loads(process.communicate(timeout=120)[0])["players"][0]["forfeits"]
                == forfeits
            )

    line = f"arena draw {PLAYERS}:LeavesInSeatA club --matches 4 --json --scheduler {address}"
    with started(line) as process:
        found = json.loads(process.communicate(timeout=120)[0])
    assert (found["complete"], found["players"][0]["forfeits"]) == (True, 2)


def test_a_lost_scheduler_leaves_the_results_so_far(cluster, tmp_path):
    address, (scheduler, *_) = cluster
    endless = f"arena draw {PLAYERS}:HeldUp club --matches 100000000 --hands 1 --json"
    with started(f"{endless} --scheduler {address}") as process:
        signed_in(tmp_path, 2)
        scheduler.kill()
        out, err = process.communicate(timeout=120)
    assert err == f"bonepile: the scheduler at {address} was lost: these are the results so far\n"
    assert (process.returncode, json.loads(out)["complete"]) == (1, False)


def test_a_scheduler_lost_while_a_result_is_fetched_does_not_hang(command, cluster, monkeypatch):
    from distributed import Client

    address, (scheduler, *_) = cluster
    gather = Client._gather

    def too_late(client, futures, *arguments, **keywords):
        if futures[0].key.startswith("_timed"):
            scheduler.kill()
            scheduler.wait()
        return gather(client, futures, *arguments, **keywords)

    monkeypatch.setattr(Client, "_gather", too_late)
    status, _, err = command("arena draw club club --matches 2 --scheduler", address)
    assert (status, err) == (1, f"bonepile: the scheduler at {address} was lost\n")


def test_an_address_where_nothing_listens(command, monkeypatch):
    monkeypatch.setattr("bonepile.lab.cluster._SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        status, out, err = command("arena draw club club --scheduler", address)
    assert (status, out, err) == (1, "", f'bonepile: no Dask scheduler answers at "{address}"\n')


@pytest.mark.parametrize("address", ["", "nonsense://127.0.0.1:1", "127.0.0.1:port"])
def test_what_is_no_address(command, address):
    status, _, err = command("arena draw club club --scheduler", address)
    assert status == 1
    assert "address" in err


def test_a_missing_extra_is_named(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in command("arena draw club club --scheduler", "")[2]
