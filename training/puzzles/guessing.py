"""Ways to answer without thinking. None of them may do well on a game's puzzles."""

from collections.abc import Callable
from typing import Any

from bonepile.puzzles import Puzzle
from bonepile.rules.moves import Move
from bonepile.rules.tiles import pips
from training.puzzles.finding import choices

_HABITS: dict[str, Callable[[Move], Any]] = {
    "heaviest": lambda move: pips(move.named_tiles),
    "lightest": lambda move: -pips(move.named_tiles),
    "a double": lambda move: any(tile.is_double for tile in move.named_tiles),
    "no double": lambda move: not any(tile.is_double for tile in move.named_tiles),
    "no tile": lambda move: not move.named_tiles,
    "stop": lambda move: move.verb == "stop",
    "one die": lambda move: str(move) == "throw 1",
    "two dice": lambda move: str(move) == "throw 2",
}
"""Each picks by lot among the moves that it likes most."""


def chances_by_habit(puzzle: Puzzle) -> dict[str, float]:
    moves, chances = choices(puzzle.view), {}
    for name, liking in _HABITS.items():
        most = max(map(liking, moves))
        picks = [str(move) for move in moves if liking(move) == most]
        chances[name] = sum(pick in puzzle.answers for pick in picks) / len(picks)
    return chances


def question(puzzle: Puzzle) -> str:
    """What is asked, such as "stop or throw". A habit must not solve any one kind of question."""
    return " or ".join(sorted({move.verb for move in choices(puzzle.view)}))
