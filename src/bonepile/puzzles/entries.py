"""A game's file of puzzles: a line of options, and then an entry on each line.

An entry names no tile. Its seed deals a first hand, and its path has a sign for each move made
since. Wherever moves are numbered or listed, they are in the order of their spellings.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import ascii_letters, digits
from typing import Literal, NamedTuple, cast

from bonepile.rules.match import Match, new_match
from bonepile.rules.moves import Move

DATA = Path(__file__).with_name("data")
SIGNS = digits + ascii_letters
Claim = Literal["wins", "gains"]
_THEMES = """block stay_open lock own_end read_pass go_out follow_up guard partner double deny_score
    set_up_score plan spare marker dice stake scrap last_tile"""
THEMES = frozenset(_THEMES.split())
"""The catalogues have `puzzle-theme-THEME` for each."""


class Proof(NamedTuple):
    """What holds of the answer in each of the `ways` that the hidden tiles may lie."""

    claim: Claim
    ways: int
    figures: tuple[int, ...]
    """For each move. `wins`: in how many ways it can win the hand. `gains`: the least by which the
    answer beats it, in points."""


class Entry(NamedTuple):
    seed: int
    path: str
    losses: tuple[float, ...]
    """For each move. The answers lose nothing."""
    tempting: int
    theme: str
    difficulty: int
    proof: Proof | None = None

    @staticmethod
    def read(line: str) -> "Entry":
        seed, path, losses, tempting, theme, difficulty, *proved = line.split()
        proof = None
        if proved:
            claim, ways, figures = proved
            proof = Proof(cast(Claim, claim), int(ways), tuple(map(int, figures.split(","))))
        lost = tuple(map(float, losses.split(",")))
        return Entry(int(seed), path, lost, int(tempting), theme, int(difficulty), proof)

    def __str__(self) -> str:
        words = [*self[:2], _listed(self.losses), self.tempting, self.theme, self.difficulty]
        if self.proof:
            words += [self.proof.claim, self.proof.ways, _listed(self.proof.figures)]
        return " ".join(map(str, words))


def _listed(numbers: Iterable[float]) -> str:
    return ",".join(f"{number:g}" for number in numbers)


def read_file(game: str) -> tuple[dict[str, object], list[str]]:
    """The options and the entries' lines. A game may have none."""
    path = DATA / f"{game}.txt"
    if not (game.isidentifier() and path.is_file()):
        return {}, []
    options, *lines = path.read_text("ascii").splitlines()
    return json.loads(options), lines


def file_text(options: Mapping[str, object], entries: Iterable[Entry]) -> str:
    return "".join(f"{line}\n" for line in (json.dumps(options), *entries))


def by_spelling(moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=str)


def replayed(game: str, options: Mapping[str, object], seed: int, path: str) -> Match:
    match = new_match(game, seed=seed, names=(), **options)
    for sign in path:
        match = match.play(by_spelling(match.hand_in_play().legal_moves())[SIGNS.index(sign)])
    return match
