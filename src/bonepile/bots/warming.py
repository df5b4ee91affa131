"""Compile the expert's kernels into their cache before anybody waits for them.

Run as a module, this does the compiling: `python -m bonepile.bots.warming` readies an install.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from bonepile.bots.cache import kernel_folder
from bonepile.bots.ladder import bot
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.match import new_match

_UNTIL_ORPHANED = "--until-orphaned"
_TABLES = 2, 4, 7
"""Numbers of players. The usual table for two comes first, since most first games are that."""
_DECISIONS = 6

_starting = threading.Lock()
_child: subprocess.Popen[bytes] | None = None


def is_warm(game: str) -> bool:
    """Whether the expert can play this game without first compiling."""
    marker = _marker(game_named(game).name)
    return marker is not None and marker.exists()


def warm_in_background() -> None:
    """Compile in a process of low priority that ends with this one. Only the first call counts."""
    global _child
    with _starting:
        if _child or not any(_marker(game) and not is_warm(game) for game in GAMES):
            return
        # If it cannot start, the expert compiles for itself when it is first asked to move.
        with suppress(OSError):
            _child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, _UNTIL_ORPHANED],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
            threading.Thread(target=_child.wait, name="warming", daemon=True).start()


def warm() -> None:
    """Compile here and now, by having the expert make a few decisions at tables of each size."""
    cold = [game for game in GAMES if not is_warm(game)]
    for players in _TABLES:
        for game in cold:
            _rehearse(game, players)
    for marker in filter(None, map(_marker, cold)):
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()


def _rehearse(game: str, players: int) -> None:
    match, expert, decisions = new_match(game, players=players, seed=1), bot("expert", seed=1), 0
    while decisions < _DECISIONS and not match.over:
        view = match.view(match.to_move)
        decisions += len(view.legal_moves) > 1
        match = match.play(expert.choose(view))


def _marker(game: str) -> Path | None:
    folder = kernel_folder(f"bonepile.bots.{game}.expert")
    return folder and folder / "warm"


def _exit_when_orphaned() -> None:
    """The parent holds the other end of standard input, which closes however the parent dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    if _UNTIL_ORPHANED in sys.argv:
        # On Windows a pending read can block the loading of libraries, so there it just finishes.
        if sys.platform != "win32":
            os.nice(10)
            threading.Thread(target=_exit_when_orphaned, daemon=True).start()
    warm()
