"""Coaching Draw."""

from bonepile.bots.ends.counting import plainest
from bonepile.coach.coaching import Coaching
from bonepile.coach.draw.counting import aid, wins_match
from bonepile.coach.draw.reasons import points_for, preface
from bonepile.coach.thresholds import Thresholds

COACHING = Coaching(
    thresholds_for=lambda options, hand: Thresholds(inaccuracy=1.5, mistake=5.0, blunder=9.0),
    first_effort=1,
    second_effort=4,
    points_for=points_for,
    preface=preface,
    wins_match=wins_match,
    aid=aid,
    plainest=plainest,
)
