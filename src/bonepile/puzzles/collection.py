"""The puzzles of each game, numbered from 1, and whose day it is."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from bonepile.coach.games import COACHINGS
from bonepile.coach.grading import verdict_for
from bonepile.coach.shapes import GradedMove
from bonepile.puzzles.entries import Entry, by_spelling, read_file, replayed
from bonepile.rules.view import View

DAILY = 400
"""So many of a game's puzzles take turns at being the day's. Adding more then changes no day."""
_FIRST_DAY = datetime.date(2026, 12, 31)

_file = lru_cache(maxsize=32)(read_file)


@dataclass(frozen=True)
class Puzzle:
    """One move to find. It is in the first hand of a match, and keeps no hidden tile."""

    view: View
    """Of the seat to move."""
    moves: tuple[GradedMove, ...]
    """Every legal move, best first."""
    tempting: str
    """The wrong move that the answer is best compared with."""
    theme: str
    difficulty: int
    """From 1 to 3."""
    claim: str | None
    """What is proved, if anything. See `entries.Proof` for this and the next two."""
    ways: int
    figures: Mapping[str, int]

    @property
    def answers(self) -> tuple[str, ...]:
        """More than one only where they come to exactly the same."""
        return tuple(each["move"] for each in self.moves if each["verdict"] == "best")

    @property
    def proved(self) -> bool:
        return self.claim is not None


def count(game: str) -> int:
    return len(_file(game)[1])


def puzzle(game: str, number: int) -> Puzzle:
    """Raises LookupError unless the number is from 1 to `count(game)`."""
    options, lines = _file(game)
    if not 1 <= number <= len(lines):
        raise LookupError(f"{game!r} has {len(lines)} puzzles, and none is number {number}")
    return from_entry(game, options, Entry.read(lines[number - 1]))


def daily_number(game: str, date: datetime.date) -> int:
    """Raises LookupError for a game without puzzles."""
    if not count(game):
        raise LookupError(f"{game!r} has no puzzles")
    return (date.toordinal() - _FIRST_DAY.toordinal()) % min(count(game), DAILY) + 1


def from_entry(game: str, options: Mapping[str, object], entry: Entry) -> Puzzle:
    match = replayed(game, options, entry.seed, entry.path)
    view, proof = match.view(match.to_move), entry.proof
    moves = list(map(str, by_spelling(view.legal_moves)))
    thresholds = COACHINGS[game].thresholds_for(view.options, view.hand_number)
    return Puzzle(
        view=view,
        moves=tuple(
            GradedMove(move=move, loss=loss, verdict=verdict_for(loss, 0, thresholds))
            for loss, move in sorted(zip(entry.losses, moves, strict=True))
        ),
        tempting=moves[entry.tempting],
        theme=entry.theme,
        difficulty=entry.difficulty,
        claim=proof.claim if proof else None,
        ways=proof.ways if proof else 0,
        figures=dict(zip(moves, proof.figures, strict=True)) if proof else {},
    )
