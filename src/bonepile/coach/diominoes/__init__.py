"""Coaching Diominoes."""

from bonepile.coach.diominoes.counting import wins_match
from bonepile.coach.diominoes.odds import aid
from bonepile.coach.diominoes.pairs import preface
from bonepile.coach.diominoes.reasons import points_for
from bonepile.coach.games import Coaching, Thresholds
from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import Throw
from bonepile.rules.diominoes.totals import throws_showing
from bonepile.rules.moves import Move, Outcome


def _outcomes(hand: DiominoesHand, move: Move) -> dict[Outcome, float]:
    """Only the total matters, so it stands for all the faces that add up to it."""
    assert isinstance(move, Throw)
    return {(total,): ways / 6**move.dice for total, ways in throws_showing(move.dice).items()}


COACHING = Coaching(
    thresholds=Thresholds(inaccuracy=0.35, mistake=1.0, blunder=1.7),
    first_effort=1,
    second_effort=3,
    points_for=points_for,
    wins_match=wins_match,
    outcomes=_outcomes,
    aid=aid,
    preface=preface,
)
