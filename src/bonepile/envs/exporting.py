"""The expert's self-play as NumPy arrays, a row for each move.

Each task saves its hands in a folder, and `gather` streams those into one file, so no process ever
holds more than a task's.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.lib import format as npy

from bonepile.bots.games import SEARCHES
from bonepile.bots.ladder import decision_seed
from bonepile.envs.episodes import Episode
from bonepile.envs.games import encoding
from bonepile.lab.seeds import derived_seed

_BUDGET_TO_COMPILE = 0.01
_COLUMNS = {
    "observation": np.float32,
    "mask": np.int8,
    "action": np.int64,
    "values": np.float32,
    "return": np.float32,
    "seat": np.int64,
    "hand": np.int64,
    "seed": np.int64,
}


class Saved(NamedTuple):
    hands: int
    moves: int


class _Part(NamedTuple):
    first: int
    hands: int
    moves: int

    @property
    def name(self) -> str:
        return "-".join(map(str, self)) + ".npz"


@dataclass(frozen=True, slots=True)
class Export:
    """A job whose unit is the first hand of a match."""

    episode: Episode
    units: int
    seed: int
    budget: float
    folder: Path
    """An empty one, which every worker can reach."""

    def prepare(self) -> None:
        _compile(self.episode)

    def play(self, units: range) -> int:
        if not units:
            return 0
        rows = [
            row | {"hand": hand}
            for hand in units
            for row in _rows(self.episode, derived_seed(self.seed, "hands", hand), self.budget)
        ]
        columns: dict[str, Any] = {
            name: np.array([row[name] for row in rows], kind) for name, kind in _COLUMNS.items()
        }
        unfinished = self.folder / f"{units.start}.unfinished"
        with unfinished.open("wb") as file:
            np.savez_compressed(file, **columns)
        unfinished.rename(self.folder / _Part(units.start, len(units), len(rows)).name)
        return len(units)

    def gather(self, path: Path) -> Saved:
        """Write every hand that has been played, in order. With none, there is no file."""
        parts = sorted(_Part(*map(int, each.stem.split("-"))) for each in self.folder.glob("*.npz"))
        saved = Saved(sum(part.hands for part in parts), sum(part.moves for part in parts))
        if not parts:
            return saved
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for name in _COLUMNS:
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    for part in parts:
                        with np.load(self.folder / part.name) as columns:
                            column = columns[name]
                        if part is parts[0]:
                            shape = {"shape": (saved.moves, *column.shape[1:])}
                            header = npy.header_data_from_array_1_0(column) | shape
                            npy.write_array_header_1_0(member, header)
                        member.write(column.tobytes())
            for name, text in self._description():
                with archive.open(f"{name}.npy", "w") as member:
                    np.save(member, np.array(text))
        return saved

    def _description(self) -> Iterator[tuple[str, str | list[str]]]:
        options = self.episode.options
        yield "game", options.game
        yield "options", json.dumps(self.episode.keywords)
        yield "moves", [str(move) for move in encoding(options).moves]


def _rows(episode: Episode, seed: int, budget: float) -> list[dict[str, Any]]:
    """Each seat takes the move that it values most."""
    coded, evaluate = encoding(episode.options), SEARCHES[episode.options.game].evaluate
    match, rows = episode.start(seed), list[dict[str, Any]]()
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        ranked = evaluate(view, decision_seed(view, seed), budget)
        values = np.full(len(coded.moves), np.nan, np.float32)
        values[[coded.action(each.move) for each in ranked]] = [each.points for each in ranked]
        seen = {"observation": coded.observe(view), "mask": coded.mask(view), "seat": seat}
        rows.append({**seen, "action": coded.action(ranked[0].move), "values": values})
        match = episode.after(match, ranked[0].move)
    rewards = episode.rewards(match)
    return [row | {"return": rewards[row["seat"]], "seed": seed} for row in rows]


@cache
def _compile(episode: Episode) -> None:
    _rows(episode, 0, _BUDGET_TO_COMPILE)
