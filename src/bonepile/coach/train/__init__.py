"""Coaching Mexican Train."""

from bonepile.coach.coaching import Coaching
from bonepile.coach.thresholds import Thresholds
from bonepile.coach.train.aid import aid
from bonepile.coach.train.counting import chooses_whole_turn, plainest, wins_match
from bonepile.coach.train.reasons import points_for, preface

_DOUBLE_SIX = Thresholds(inaccuracy=1.1, mistake=4.0, blunder=7.0)
_LARGER_SETS = Thresholds(inaccuracy=1.5, mistake=5.5, blunder=10.5)

COACHING = Coaching(
    thresholds_for=lambda options, hand: _DOUBLE_SIX if options.set == 6 else _LARGER_SETS,
    points_for=points_for,
    preface=preface,
    wins_match=wins_match,
    aid=aid,
    plainest=plainest,
    chooses_whole_turn=chooses_whole_turn,
)
