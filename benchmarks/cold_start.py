"""The first expert move and the first hint of each game, from a real server with an empty cache.

Times run from the making of the table, as soon as the server is up. Meanwhile another table plays
against `club`, to show what the compiling costs everybody else. The baseline is the same with a
full cache. CPU time is that of the server and all its workers, until the last answer.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil

TABLES = {
    "draw": ("draw", 2),
    "draw-4": ("draw", 4),
    "fives": ("fives", 2),
    "partners": ("partners", 4),
    "train": ("train", 4),
    "diominoes": ("diominoes", 4),
}
POLL_SECONDS, PAUSE_SECONDS = 0.02, 0.1
_opener = build_opener(ProxyHandler({}))


class Seat:
    """One person at a new table of bots."""

    def __init__(self, server: str, game: str, players: int, level: str) -> None:
        self._url, self._token = f"{server}/api/tables", ""
        seats = ["human", *[level] * (players - 1)]
        made = self.ask("", {"game": game, "options": {"hands": 50}, "seats": seats})
        self._url += f"/{made['id']}"
        self._token = self.ask("/seats", {"name": "Ada"})["token"]

    def ask(self, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._token}"} if self._token else {}
        sent = None if body is None else json.dumps(body).encode()
        with _opener.open(Request(self._url + path, sent, headers)) as answer:
            return json.load(answer)

    def move(self, state: Any) -> Any:
        version = state["version"]
        return self.ask(
            "/moves", {"id": str(version), "version": version, "move": state["legal"][0]}
        )

    def next_turn(self, state: Any) -> Any:
        while not state["legal"] and not state["over"]:
            time.sleep(POLL_SECONDS)
            state = self.ask("")
        return state


@contextmanager
def serving(cache: Path) -> Iterator[tuple[str, int]]:
    """Its address and process."""
    with tempfile.TemporaryDirectory() as home:
        # The pause that hides a forced pass is no wait for anything.
        settings = {"BONEPILE_HOME": home, "BONEPILE_DISCREET_SECONDS": "0"}
        with subprocess.Popen(
            [sys.executable, "-m", "bonepile", "serve", "--port", "0", "--no-limits"],
            env=os.environ | settings | {"NUMBA_CACHE_DIR": str(cache)},
            stdout=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                assert server.stdout
                yield re.findall(r"http://[\d.:]+", server.stdout.readline())[0], server.pid
            finally:
                server.terminate()


def first_waits(server: str, game: str, players: int, rounds: int = 6) -> tuple[float, float]:
    """When the slowest of the experts' first rounds ended, and when the first real hint came.

    The very first may be forced, and need no search.
    """
    began = time.perf_counter()
    seat = Seat(server, game, players, "expert")

    def hint() -> float:
        """0 if the moves all came to the same."""
        has_choice = len(seat.ask("/hint")["moves"]) > 1
        return time.perf_counter() - began if has_choice else 0

    hinted: Future[float] | None = None
    waits: list[tuple[float, float]] = []
    state = seat.ask("")
    with ThreadPoolExecutor(1) as thread:
        while len(waits) < rounds or hinted is None or not hinted.result():
            if not state["legal"]:
                since = time.perf_counter()
                state = seat.next_turn(state)
                waits.append((time.perf_counter() - since, time.perf_counter() - began))
            wants_hint = hinted is None or (hinted.done() and not hinted.result())
            if wants_hint and len(state["legal"]) > 1:
                hinted = thread.submit(hint)
                time.sleep(3 * PAUSE_SECONDS)  # so that the question arrives before the move
            state = seat.move(state)
    return max(waits)[1], hinted.result()


def other_table(server: str, game: str, players: int, done: threading.Event) -> list[float]:
    """The seconds from each move until the answer that `club` has made one too."""
    seat, delays = Seat(server, game, players, "club"), []
    state = seat.next_turn(seat.ask(""))
    while not done.wait(PAUSE_SECONDS) and not state["over"]:
        began = time.perf_counter()
        state = moved = seat.move(state)
        while state["version"] == moved["version"] and not state["legal"] and not state["over"]:
            state = seat.ask("")
        delays.append(time.perf_counter() - began)
        state = seat.next_turn(state)
    return delays


def cpu_seconds(pid: int) -> float:
    server, total = psutil.Process(pid), 0.0
    for process in [server, *server.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with those of its children that have ended
    return total


def measure(cache: Path, game: str, players: int) -> str:
    done = threading.Event()
    with serving(cache) as (server, pid), ThreadPoolExecutor(1) as thread:
        at_start = cpu_seconds(pid)
        other = thread.submit(other_table, server, game, players, done)
        try:
            move, hint = first_waits(server, game, players)
            cpu = cpu_seconds(pid) - at_start
        finally:
            done.set()
        delays = [1000 * each for each in other.result()]
    return f"{move:9.1f} s{hint:7.1f} s{cpu:7.1f} s{median(delays):12.0f} ms{max(delays):7.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--no-baseline", action="store_true")
    wish = parser.parse_args()
    print(f"{'':22}{'expert move':>11}{'hint':>9}{'CPU':>9}{'other: median':>15}{'worst':>10}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name in wish.tables:
            print(f"{name:10}{'empty cache':12}{measure(Path(folder, name), *TABLES[name])}")
        if wish.no_baseline:
            return
        full, began = Path(folder, "full"), time.perf_counter()
        warming = [sys.executable, "-m", "bonepile.bots.warming"]
        subprocess.run(warming, env=os.environ | {"NUMBA_CACHE_DIR": str(full)}, check=True)
        print(f"Compiling every game in one process: {time.perf_counter() - began:.0f} s")
        for name in wish.tables:
            print(f"{name:10}{'full cache':12}{measure(full, *TABLES[name])}")


if __name__ == "__main__":
    main()
