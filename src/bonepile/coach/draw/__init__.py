"""Coaching Draw."""

from bonepile.coach.draw.chances import aid
from bonepile.coach.draw.counting import plainest, wins_match
from bonepile.coach.draw.reasons import points_for
from bonepile.coach.games import Coaching, Thresholds
from bonepile.rules.draw.hand import DrawHand
from bonepile.rules.moves import Move, Outcome


def _outcomes(hand: DrawHand, move: Move) -> dict[Outcome, float]:
    return dict.fromkeys(sorted(hand.boneyard), 1 / len(hand.boneyard))


COACHING = Coaching(
    thresholds=Thresholds(inaccuracy=1.5, mistake=5.0, blunder=9.0),
    first_effort=1,
    second_effort=4,
    points_for=points_for,
    wins_match=wins_match,
    outcomes=_outcomes,
    aid=aid,
    plainest=plainest,
)
