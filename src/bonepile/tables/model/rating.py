"""A player's strength in one game: OpenSkill's Bradley-Terry model, on the bots' Elo scale."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bonepile.bots.ladder import LADDER

PROVISIONAL_MATCHES = 10
"""A rating is provisional until it rests on this many."""
RECENT_MATCHES = 5
"""How far back a suggestion looks."""
_WINS_TO_MOVE_UP = 3
_LOSSES_TO_MOVE_DOWN = 4
_DRIFT = 12
"""Doubt that is added before each match, so that a rating can follow a player who improves."""
_SETTLED_DOUBT = 65
"""Where that leaves the doubt, after many even matches."""
_ELO_SCALE = 400 / log(10)
# The model's odds are exp(lead / sqrt(2 beta² + doubts²)): Elo's, for a settled player and a bot.
_MODEL = BradleyTerryFull(
    beta=sqrt((_ELO_SCALE**2 - _SETTLED_DOUBT**2) / 2),
    gamma=lambda *_: 1.0,  # the default would take a hundred matches to trust a rating
    tau=0,  # it would be added to the bots too
)


class Rating(NamedTuple):
    value: float = 1000
    doubt: float = 300
    """The standard deviation. A bot has none."""


class Contest(NamedTuple):
    """How a player's side did against one other side: 1 for ahead, 0 for behind, 0.5 for level."""

    score: float
    opponents: Sequence[Rating]
    partners: Sequence[Rating] = ()


def after_match(rating: Rating, contests: Sequence[Contest]) -> Rating:
    """The mean of the contests, so that a crowded match weighs as much as one between two.

    OpenSkill is asked only about wins and losses. Given a tie, it moves both sides the same way.
    """
    rating = rating._replace(doubt=min(Rating().doubt, sqrt(rating.doubt**2 + _DRIFT**2)))
    changes, doubts = [], []
    for contest in contests:
        won, lost = _after(rating, contest, rank=1), _after(rating, contest, rank=3)
        gain, loss = won.value - rating.value, lost.value - rating.value
        changes.append(contest.score * gain + (1 - contest.score) * loss)
        doubts.append(won.doubt)
    return Rating(rating.value + round(fmean(changes), 6), fmean(doubts))


def _after(rating: Rating, contest: Contest, rank: int) -> Rating:
    sides = [rating, *contest.partners], contest.opponents
    # OpenSkill adds partners up. A pair of one level has that level's rating, so each is a half.
    teams = [
        [_MODEL.rating(each.value / len(side), each.doubt / len(side)) for each in side]
        for side in sides
    ]
    for each in (*teams[0], *teams[1]):
        each.sigma = max(each.sigma, 1e-6)  # it divides by them
    own = _MODEL.rate(teams, ranks=[rank, 2])[0][0]
    return Rating(own.mu * len(sides[0]), own.sigma * len(sides[0]))


def suggested_level(recent: Sequence[tuple[str | None, float]]) -> str | None:
    """`recent` has the level faced and the score of the last matches against bots, newest first."""
    if not recent or (level := recent[0][0]) not in LADDER:
        return None
    scores = [score for faced, score in recent if faced == level]
    wins, place = sum(score > 0.5 for score in scores), LADDER.index(level)
    if scores[0] > 0.5 and wins >= max(_WINS_TO_MOVE_UP, len(scores) - 1):
        return LADDER[place + 1] if place + 1 < len(LADDER) else None
    losses = sum(score < 0.5 for score in scores[:_LOSSES_TO_MOVE_DOWN])
    return LADDER[place - 1] if place and losses == _LOSSES_TO_MOVE_DOWN else None
