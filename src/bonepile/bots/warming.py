"""Compile the expert's kernels into their cache before anybody waits for them.

Run as a module, this does the compiling: `python -m bonepile.bots.warming` readies an install.
"""

import os
import signal
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from bonepile.bots import games
from bonepile.bots.cache import kernel_folder
from bonepile.bots.interrupts import clean_interrupts
from bonepile.bots.ladder import bot
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.match import new_match

_UNTIL_ORPHANED = "--until-orphaned"
_DECISIONS = 6

_starting = threading.Lock()
_child: subprocess.Popen[bytes] | None = None


def is_warm(game: str) -> bool:
    """Whether the expert can play this game without first compiling."""
    if (game := game_named(game).name) not in games.SEARCHES.overrides:
        return True
    marker = _marker(game)
    return marker is not None and marker.exists()


def warm_in_background() -> None:
    """Compile in a process of low priority that ends with this one. Only the first call counts."""
    global _child
    with _starting:
        # The child sees whether there is anything to do: asking loads LLVM, which takes 40 MB.
        if _child:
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
    expert, greedy, decisions = bot("expert", seed=1), bot("greedy", seed=1), Counter[int]()
    while not match.over:
        view = match.view(match.to_move)
        decisions[view.hand_number] += len(view.legal_moves) > 1
        player = expert if decisions[view.hand_number] <= _DECISIONS else greedy
        match = match.play(player.choose(view))


def _marker(game: str) -> Path | None:
    folder = kernel_folder(games.__name__)
    return folder and folder / game / "warm"


def _become_background() -> None:
    # On Windows a pending read can block the loading of libraries, so there it just finishes.
    if sys.platform != "win32":
        os.nice(10)
        threading.Thread(target=_exit_when_orphaned, daemon=True).start()
    if not any(map(_marker, GAMES)):  # there is nowhere to keep what it would compile
        sys.exit()


def _exit_when_orphaned() -> None:
    """The parent holds the other end of standard input, which closes however the parent dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    if _UNTIL_ORPHANED in sys.argv:
        _become_background()
    try:
        with clean_interrupts():
            warm()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
