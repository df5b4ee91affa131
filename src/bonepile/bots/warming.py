"""Compile the searches' kernels into their cache before anybody waits for them.

Run as a module, this does the compiling: `python -m bonepile.bots.warming` readies an install.
"""

import signal
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from bonepile.bots import games
from bonepile.bots.cache import kernel_folder
from bonepile.bots.continuing.rehearsing import rehearse_continuing
from bonepile.bots.interrupts import clean_interrupts
from bonepile.bots.ladder import SEARCHING, bot
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.match import new_match
from bonepile.workers.worker import Worker, WorkerError

_DECISIONS = 6

_started = threading.Lock()
"""Taken once, and never released."""


def is_warm(game: str) -> bool:
    """Whether every level can play this game without first compiling."""
    if (game := game_named(game).name) not in games.SEARCHES.overrides:
        return True
    marker = _marker(game)
    return marker is not None and marker.exists()


def warm_in_background() -> None:
    """Compile in a process of low priority that ends with this one. Only the first call counts."""
    if _started.acquire(blocking=False):
        # If the worker fails, the expert compiles for itself when it is first asked to move.
        with suppress(WorkerError):
            worker = Worker(niceness=10, silent=True)
            threading.Thread(target=_warm_in, args=[worker], name="warming", daemon=True).start()


def _warm_in(worker: Worker) -> None:
    # The worker sees whether there is anything to do: asking loads LLVM, which takes 40 MB.
    with suppress(Exception), closing(worker):
        worker.call(_warm_if_it_can_be_kept)


def _warm_if_it_can_be_kept() -> None:
    if any(map(_marker, GAMES)):
        warm()


def warm() -> None:
    """Compile here and now, by having each searching level decide at tables of each size."""
    for game in GAMES:
        if not is_warm(game):
            for options in games.SEARCHES[game].compile_for:
                _rehearse(game, options)
            if marker := _marker(game):
                marker.parent.mkdir(parents=True, exist_ok=True)
                marker.touch()


def _rehearse(game: str, options: Mapping[str, Any]) -> None:
    """The opening of a first hand, and of a second, where there is a past to learn from."""
    match = new_match(game, hands=2, seed=1, **options)
    rehearse_continuing(match.view(match.to_move))
    decisions = Counter[int]()
    while not match.over:
        view = match.view(match.to_move)
        decisions[view.hand_number] += len(view.legal_moves) > 1
        levels = SEARCHING if decisions[view.hand_number] <= _DECISIONS else ("greedy",)
        moves = [bot(level, seed=1).choose(view) for level in levels]
        match = match.play(moves[-1])


def _marker(game: str) -> Path | None:
    folder = kernel_folder(games.__name__)
    return folder and folder / game / "warm"


if __name__ == "__main__":
    try:
        with clean_interrupts():
            warm()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
