"""Compile the searches' kernels into their cache before anybody waits for them.

Run as a module, this does the compiling: `python -m bonepile.bots.warming` readies an install.
"""

import signal
import sys
import threading
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from bonepile.bots import games
from bonepile.bots.cache import kernel_folder
from bonepile.bots.compiling.queue import CompileQueue
from bonepile.bots.interrupts import clean_interrupts
from bonepile.bots.rehearsals import rehearse_first_moves, rehearse_game, rehearse_luck
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.options import Options
from bonepile.workers.pool import cores
from bonepile.workers.worker import Worker

_MOST_TABLES = 20
"""So that visitors who try every option cannot put off the other games for ever."""


def is_warm(game: str) -> bool:
    """Whether every level can play this game without first compiling."""
    if (game := game_named(game).name) not in games.SEARCHES.overrides:
        return True
    marker = _marker(game)
    return marker is not None and marker.exists()


def warm(names: Iterable[str] = GAMES) -> None:
    """Compile here and now."""
    for game in names:
        if not is_warm(game):
            rehearse_game(game)
            if marker := _marker(game):
                marker.parent.mkdir(parents=True, exist_ok=True)
                marker.touch()


class Warming:
    """In other processes: first the tables that are in play, then their games, then the rest."""

    def __init__(self, queue: CompileQueue) -> None:
        self._queue = queue
        self._lock = threading.Lock()
        self._has_started = self._has_finished = False
        self._cold: list[str] = []
        self._tables: list[Options] = []

    def start(self) -> None:
        """Only the first call counts."""
        with self._lock:
            if not self._has_started:
                self._has_started = True
                threading.Thread(target=self._run, name="warming", daemon=True).start()

    def put_first(self, options: Options) -> None:
        """Quick enough for every move of every table. It does nothing before `start`."""
        if self._has_finished or not self._has_started:
            return
        with self._lock:
            if len(self._tables) < _MOST_TABLES and options not in self._tables:
                self._tables.append(options)
                self._hurry(options)

    def _run(self) -> None:
        # If a worker fails, a kernel is still compiled when it is first called.
        with suppress(Exception):
            # Asking here would load LLVM, which takes 40 MB.
            with closing(Worker(silent=True)) as worker:
                cold = worker.call(_cold_games)
                with self._lock:
                    self._cold = cold
                    for options in self._tables:
                        self._hurry(options)
            while self._cold:
                self._cold = self._warm_while_idle()
        self._has_finished = True

    def _hurry(self, options: Options) -> None:
        if options.game in self._cold:
            self._queue.urgently(partial(rehearse_first_moves, options))
            if cores() > 1:
                self._queue.urgently(partial(rehearse_luck, options))

    def _warm_while_idle(self) -> list[str]:
        """Returns the games that are left."""
        self._queue.wait_until_idle()
        played = [options.game for options in self._tables if options.game in self._cold]
        game = [*played, *self._cold][0]
        is_done = self._queue.try_at_low_priority(partial(warm, [game]))
        return [each for each in self._cold if each != game or not is_done]


def _cold_games() -> list[str]:
    """But none if what is compiled cannot be kept."""
    return [game for game in GAMES if _marker(game) and not is_warm(game)]


def _marker(game: str) -> Path | None:
    folder = kernel_folder(games.__name__)
    return folder and folder / game / "warm"


_queue = CompileQueue(most_workers=min(max(cores(), 2), 4))
_warming = Warming(_queue)
warm_in_background = _warming.start
warm_first = _warming.put_first
compile_elsewhere = _queue.urgently

if __name__ == "__main__":
    try:
        with clean_interrupts():
            warm()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
