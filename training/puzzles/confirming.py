"""The searches that a candidate's answer must survive, which are most of the cost of a puzzle."""

import json
from pathlib import Path
from statistics import fmean

from bonepile.puzzles import Puzzle
from bonepile.puzzles.entries import Entry
from training.puzzles.finding import clear_losses, searched
from training.puzzles.recipes import RECIPES

SEEDS = 1, 2, 3
_EFFORT = 0.7
_SURE = 3.0
"""Standard errors, by which each wrong move must be behind on each seed."""


class Confirmations:
    """They are kept in a file, so no position is searched twice."""

    def __init__(self, path: Path) -> None:
        self._path = path
        lines = path.read_text("ascii").splitlines() if path.exists() else []
        self._known: dict[str, list[float]] = dict(map(json.loads, lines))

    def losses(self, entry: Entry, puzzle: Puzzle) -> tuple[float, ...]:
        """The mean over the seeds. Empty unless the answer is clear on each."""
        if (key := f"{entry.seed} {entry.path}") not in self._known:
            self._known[key] = _mean_losses(puzzle)
            with self._path.open("a", encoding="ascii") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        return tuple(self._known[key])


def _mean_losses(puzzle: Puzzle) -> list[float]:
    view, found = puzzle.view, []
    answers = [move for move in view.legal_moves if str(move) in puzzle.answers]
    for seed in SEEDS[:1] if puzzle.proved else SEEDS:
        losses = clear_losses(searched(view, seed, _EFFORT), answers, RECIPES[view.game].gap, _SURE)
        if losses is None:
            return []
        found.append(losses)
    return [round(fmean(each), 1) for each in zip(*found, strict=True)]
