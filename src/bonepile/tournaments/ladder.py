"""A season's ladder: OpenSkill's Bradley-Terry model, over the matches of several evenings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log, sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from bonepile.tournaments.model import Tournament
from bonepile.tournaments.outcomes import finished_tables

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

PROVISIONAL_MATCHES = 10
"""A rating is provisional until it rests on this many."""
_EVENING_DRIFT = 25
"""Doubt that is added for each evening played, so that a rating can follow one who improves."""


class SeasonRating(NamedTuple):
    """Plain numbers, so that it can be stored. A lead of 400 is odds of about ten to one."""

    value: float = 1000
    doubt: float = 200
    """The standard deviation."""
    matches: int = 0
    wins: int = 0
    evenings: int = 0


@dataclass(frozen=True, slots=True)
class LadderRow:
    entrant: int
    place: int
    """From 1. Equal ratings share one."""
    rating: int
    provisional: bool
    matches: int
    wins: int
    evenings: int


def rate_evening(
    ratings: Mapping[int, SeasonRating], tournament: Tournament
) -> dict[int, SeasonRating]:
    """The ratings by entrant after one more evening. Start a season with none.

    Byes, sides that forfeited and sides with a bot are not rated. After a correction, rate that
    evening again, from the ratings that stood before it.
    """
    after: dict[int, SeasonRating] = {}
    for round_ in tournament.rounds:
        for meeting, outcomes, *_ in finished_tables(tournament, round_):
            rated = [
                outcome
                for outcome in outcomes
                if all(meeting.entrants[seat] is not None for seat in outcome.seats)
            ]
            if len(rated) < 2:
                continue
            sides = [outcome.entrants for outcome in rated]
            for entrant in (each for side in sides for each in side if each not in after):
                after[entrant] = _arriving(ratings.get(entrant, SeasonRating()))
            before = [[after[entrant] for entrant in side] for side in sides]
            moved = _after_match(before, [outcome.place for outcome in rated])
            for side, outcome, new in zip(sides, rated, moved, strict=True):
                for entrant, (value, doubt) in zip(side, new, strict=True):
                    old = after[entrant]
                    wins = old.wins + (outcome.points == 1)
                    after[entrant] = SeasonRating(value, doubt, old.matches + 1, wins, old.evenings)
    return {**ratings, **after}


def ladder(ratings: Mapping[int, SeasonRating]) -> list[LadderRow]:
    """Everybody who has played a rated match, best first."""
    rows: list[LadderRow] = []
    for entrant, own in sorted(ratings.items(), key=lambda item: -round(item[1].value)):
        rating, provisional = round(own.value), own.matches < PROVISIONAL_MATCHES
        place = rows[-1].place if rows and rows[-1].rating == rating else len(rows) + 1
        counts = own.matches, own.wins, own.evenings
        rows.append(LadderRow(entrant, place, rating, provisional, *counts))
    return rows


def _arriving(rating: SeasonRating) -> SeasonRating:
    doubt = min(SeasonRating().doubt, sqrt(rating.doubt**2 + _EVENING_DRIFT**2))
    return rating._replace(doubt=doubt, evenings=rating.evenings + 1)


def _after_match(
    sides: Sequence[Sequence[SeasonRating]], places: Sequence[int]
) -> list[list[tuple[float, float]]]:
    """Each entrant's new value and doubt. A crowded match weighs as much as one between two.

    Given a tie, OpenSkill moves the tied sides the same way, the weaker with the stronger. So it is
    asked about the ties broken one way and then the other, which is half a win for each.
    """
    model, answers = _model(), []
    for way in (1, -1) if len(set(places)) < len(places) else (1,):
        # OpenSkill adds partners up, so each is given as a share of the side.
        teams = [
            [model.rating(each.value / len(side), each.doubt / len(side)) for each in side]
            for side in sides
        ]
        order = sorted(range(len(sides)), key=lambda side: (places[side], way * side))
        answers.append(model.rate(teams, ranks=[order.index(side) for side in range(len(sides))]))

    def moved(side: int, member: int) -> tuple[float, float]:
        old, size = sides[side][member], len(sides[side])
        change = size * fmean(answer[side][member].mu for answer in answers) - old.value
        doubt = size * answers[0][side][member].sigma
        return round(old.value + change / (len(sides) - 1), 6), round(doubt, 6)

    return [[moved(at, member) for member in range(len(side))] for at, side in enumerate(sides)]


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(
        beta=400 / log(10) / sqrt(2),  # Elo's odds, where there is no doubt
        gamma=lambda _spread, sides, *_: 1 / (sides - 1),
        tau=0,
    )
