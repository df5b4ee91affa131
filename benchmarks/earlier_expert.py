"""The expert of an earlier commit, as a player. It runs in a process of its own, on that code."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

import bonepile


def environment_of(commit: str) -> dict[str, str]:
    """In which Python imports that commit's package. It is kept, and so are its kernels."""
    folder = user_cache_path("bonepile", appauthor=False) / "commits" / commit
    if not (folder / "src").exists():
        folder.mkdir(parents=True, exist_ok=True)
        clone, archive = Path(__file__).parents[1], ["git", "archive", commit, "src"]
        files = subprocess.run(archive, cwd=clone, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=files, check=True)
    return {**os.environ, "PYTHONPATH": str(folder / "src")}


def start(commit: str) -> subprocess.Popen[str]:
    pipe, program = subprocess.PIPE, [sys.executable, __file__]
    return subprocess.Popen(program, stdin=pipe, stdout=pipe, text=True, env=environment_of(commit))


@dataclass
class EarlierExpert:
    """A seed deals alike in every release, so the process follows the match from its moves."""

    process: subprocess.Popen[str]
    seed: int
    options: dict[str, object]

    def choose(self, view: bonepile.View) -> bonepile.Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        events = [event for hand in view.finished for event in hand.events] + [*view.events]
        options = self.options | {"hands": view.options.hands, "seed": self.seed}
        asked = [view.game, options, [str(event.move) for event in events]]
        assert self.process.stdin and self.process.stdout
        print(json.dumps(asked), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline().strip()
        return next(move for move in view.legal_moves if str(move) == answer)


def _answer() -> None:
    setting, played = None, list[str]()
    for game, options, moves in map(json.loads, sys.stdin):
        if (game, options) != setting or moves[: len(played)] != played:
            setting, played, match = (game, options), [], bonepile.new_match(game, **options)
        for move in moves[len(played) :]:
            match = match.play(move)
        played, view = moves, match.view(match.to_move)
        print(bonepile.bot("expert", seed=options["seed"]).choose(view), flush=True)


if __name__ == "__main__":
    _answer()
