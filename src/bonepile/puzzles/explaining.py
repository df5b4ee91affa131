"""Why a puzzle's answer is right. No sentence is stored, so the coach's latest words are used."""

from bonepile.coach.games import COACHINGS
from bonepile.coach.grading import Grade, reason_for
from bonepile.coach.kinds import is_specific
from bonepile.coach.shapes import Reason
from bonepile.coach.wording import worded
from bonepile.puzzles.collection import Puzzle
from bonepile.words import Message


def explain(puzzle: Puzzle, tried: str | None = None) -> Reason:
    """Against the tried move if it is wrong and the coach has a fact to say, else the tempting."""
    reason = reason_against(puzzle, _rival(puzzle, tried))
    return reason if is_specific(reason) else reason_against(puzzle, puzzle.tempting)


def reason_against(puzzle: Puzzle, wrong: str) -> Reason:
    view = puzzle.view
    legal, plainest = {str(move): move for move in view.legal_moves}, COACHINGS[view.game].plainest
    graded = [Grade(legal[each["move"]], each["loss"], 0, each["verdict"]) for each in puzzle.moves]
    graded.sort(key=lambda grade: (grade.loss, plainest(view, grade.move) != grade.move))
    return reason_for(view, graded, legal[wrong])


def proof(puzzle: Puzzle, tried: str | None = None) -> Reason | None:
    """What is proved of the answer, and of the tried move if it is wrong, or else the tempting."""
    if puzzle.claim is None:
        return None
    rival = _rival(puzzle, tried)
    code = "proved_to_win" if puzzle.claim == "wins" else "proved_to_gain"
    ways, count = puzzle.ways, puzzle.figures[rival]
    return worded(code, {"against": rival, "ways": ways, "count": count}, puzzle.view.names)


def theme_name(puzzle: Puzzle) -> Message:
    """It is a clue, so it is for when the puzzle is over."""
    return Message(f"puzzle-theme-{puzzle.theme}")


def _rival(puzzle: Puzzle, tried: str | None) -> str:
    wrong = (each["move"] for each in puzzle.moves if each["verdict"] != "best")
    return next((move for move in wrong if move == tried), puzzle.tempting)
