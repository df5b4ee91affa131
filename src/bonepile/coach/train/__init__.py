"""Coaching Mexican Train."""

from bonepile.coach.coaching import Coaching
from bonepile.coach.thresholds import Thresholds
from bonepile.coach.train.aid import aid
from bonepile.coach.train.counting import chooses_whole_turn, plainest, wins_match
from bonepile.coach.train.reasons import points_for, preface

COACHING = Coaching(
    thresholds_for=lambda options, hand: Thresholds(inaccuracy=1.5, mistake=5.0, blunder=9.0),
    points_for=points_for,
    preface=preface,
    wins_match=wins_match,
    aid=aid,
    plainest=plainest,
    chooses_whole_turn=chooses_whole_turn,
)
