"""A position with a move to find, as JSON: a puzzle or a drill."""

from typing import Any

from typing_extensions import TypedDict

from bonepile import puzzles
from bonepile.coach.shapes import ERRORS, Decision, Reason
from bonepile.rules.view import View
from bonepile.tables.practice.attempts import Attempt, Outcome
from bonepile.tables.states.positions import Position, position_state


class Solution(TypedDict):
    """`reasons` compare the `best` move with the wrong one, `against`. All `answers` are right."""

    best: str
    answers: list[str]
    against: str
    reasons: list[Reason]
    theme: dict[str, Any] | None


class Exercise(TypedDict):
    """`solution` is null until there is an `outcome`."""

    position: Position
    tries: list[str]
    outcome: Outcome | None
    solution: Solution | None


def exercise(view: View, attempt: Attempt, solution: Solution | None) -> Exercise:
    return Exercise(
        position=position_state(view),
        tries=list(attempt.tries),
        outcome=attempt.outcome,
        solution=solution if attempt.outcome else None,
    )


def puzzle_solution(view: View, number: int, attempt: Attempt) -> Solution:
    """Some reasons need a compiled search, so this is for the coach's process."""
    puzzle, tried = puzzles.puzzle(view.game, number), next(iter(attempt.tries), None)
    reason = puzzles.explain(puzzle, tried)
    against = str(reason["details"]["against"])
    return Solution(
        best=attempt.tries[-1] if attempt.outcome == "solved" else puzzle.answers[0],
        answers=list(puzzle.answers),
        against=against,
        reasons=[reason, *filter(None, [puzzles.proof(puzzle, against)])],
        theme=puzzles.theme_name(puzzle).as_json(),
    )


def drill_solution(decision: Decision) -> Solution:
    return Solution(
        best=decision["best"],
        answers=[each["move"] for each in decision["moves"] if each["verdict"] not in ERRORS],
        against=decision["played"],
        reasons=[decision["reason"]],
        theme=None,
    )
