"""What each move of a decision loses, and why the best is best. Only the view is ever seen here."""

from typing import NamedTuple

from bonepile.bots.games import SEARCHES
from bonepile.bots.ladder import decision_seed
from bonepile.coach.choosing import accounting_for
from bonepile.coach.coaching import WholeTurn
from bonepile.coach.games import COACHINGS
from bonepile.coach.shapes import ERRORS, Reason, Verdict
from bonepile.coach.thresholds import Thresholds
from bonepile.coach.wording import Point, as_shown, point, worded
from bonepile.rules.moves import Move
from bonepile.rules.view import View

_SURE = 2.0
"""A loss is told from none, and a blunder from an inaccuracy, by this many standard errors."""


class Grade(NamedTuple):
    move: Move
    loss: float
    error: float
    verdict: Verdict
    then: tuple[Move, ...] = ()

    @property
    def choice(self) -> Move:
        return WholeTurn((self.move, *self.then)) if self.then else self.move


def verdict_for(loss: float, error: float, thresholds: Thresholds) -> Verdict:
    if loss == 0:
        return "best"
    if loss <= _SURE * error:
        return "close"
    shown = as_shown(loss, thresholds.decimals)  # or one figure could stand beside two verdicts
    if shown >= thresholds.blunder and loss - _SURE * error >= thresholds.mistake:
        return "blunder"
    if shown >= thresholds.mistake:
        return "mistake"
    return "inaccuracy" if shown >= thresholds.inaccuracy else "good"


def grades(view: View, seed: int, played: Move | None = None) -> list[Grade]:
    """Every legal move, best first.

    A quick search may acquit the played move. Otherwise the figures come from a longer one on fresh
    guesses, so a move is not blamed for the bad luck that made it a suspect. A hint is that longer
    search, so whoever follows hints is never marked down.
    """
    game, seed = COACHINGS[view.game], decision_seed(view, seed)
    if played is not None:
        quick = _searched(view, seed ^ 1, game.first_effort, played)
        if quick[0].move == played:
            return quick
    return _searched(view, seed, game.second_effort, played)


def _searched(view: View, seed: int, effort: float, played: Move | None) -> list[Grade]:
    game = COACHINGS[view.game]
    all_alike = len({game.plainest(view, move) for move in view.legal_moves}) == 1
    if all_alike and not game.chooses_whole_turn(view):
        found = [Grade(move, 0.0, 0.0, "best") for move in view.legal_moves]
    else:
        values, found = SEARCHES[view.game].evaluate(view, seed, effort), []
        thresholds = game.thresholds_for(view.options, view.hand_number)
        for value in values:
            loss, error = round(values[0].points - value.points, 3), round(value.gap_error, 3)
            verdict = verdict_for(loss, error, thresholds)
            found.append(Grade(value.move, loss, error, verdict, value.then))
    if winners := [grade.move for grade in found if game.wins_match(view, grade.move)]:
        # Points no longer matter to one who can win the match outright.
        found = [Grade(move, 0.0, 0.0, "best") for move in winners] + [
            grade._replace(verdict="good") if grade.verdict == "best" else grade
            for grade in found
            if grade.move not in winners
        ]
    return sorted(found, key=lambda grade: (grade.verdict, grade.move) != ("best", played))


def reason_for(view: View, graded: list[Grade], played: Move | None = None) -> Reason:
    """Why the best move beats the played one, or else the one that a player would ask about."""
    game, rival = COACHINGS[view.game], _rival(view, graded, played)
    code, details, _ = _best_point(view, graded, rival)
    if rival:
        details = {**details, "against": str(rival.move)}
    if preface := game.preface(view, graded[0].choice, rival.choice if rival else None):
        details = {**details, **preface.details, "preface": f"reason.{preface.code}"}
    return worded(code, details, view.names)


def _rival(view: View, graded: list[Grade], played: Move | None) -> Grade | None:
    """The played move; else one just made, as in a run of draws; else the next best."""
    game = COACHINGS[view.game]
    worse = {grade.move: grade for grade in graded if grade.verdict != "best"}
    again = [event.move for event in view.events[-1:] if event.seat == view.seat]
    # Of moves that come to the same, name the one that a hint lists.
    listed = (move for move in worse if game.plainest(view, move) == move)
    return next((worse[move] for move in (played, *again, *listed) if move in worse), None)


def _best_point(view: View, graded: list[Grade], rival: Grade | None) -> Point:
    game, best = COACHINGS[view.game], graded[0].move
    if len(graded) == 1:
        return point("forced_start" if graded[0].then else "forced")
    if game.wins_match(view, best):
        return point("wins_match")
    if rival is None:
        return point("equal")
    thresholds = game.thresholds_for(view.options, view.hand_number)
    loss = as_shown(rival.loss, thresholds.decimals)
    fallback = point("too_close" if loss < thresholds.inaccuracy else "searched")
    return accounting_for(view, graded[0].choice, rival.choice, loss, thresholds) or fallback


def has_clear_answer(view: View, graded: list[Grade], played: Grade) -> bool:
    """Whether an error makes a fair puzzle: each move is surely an error too, or far better.

    A `close` move may only have been tried too seldom to tell, however much it seems to lose.
    """
    game = COACHINGS[view.game]
    if played.verdict not in ERRORS or game.wins_match(view, graded[0].move):
        return False
    most = min(game.thresholds_for(view.options, view.hand_number).inaccuracy, played.loss / 2)
    return all(grade.verdict in ERRORS or grade.loss < most for grade in graded)
