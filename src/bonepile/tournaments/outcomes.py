"""What the results of a round mean for each side that sat in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bonepile.rules.games import scoring_of
from bonepile.rules.scoring import Scoring
from bonepile.tournaments.model import Meeting, Result, Round, Tournament


class Outcome(NamedTuple):
    """Of a side that did not forfeit."""

    seats: tuple[int, ...]
    entrants: tuple[int, ...]
    """Without bots."""
    place: int
    """How many sides finished ahead of it."""
    points: float
    """One for a win, and a half for a shared first place."""
    beaten: float
    """The share of the other sides that it beat, with a half for a tie."""
    margin: float | None
    """Its mean lead over the other sides, in the game's points. None if they all forfeited."""


class Finished(NamedTuple):
    """A table with a result."""

    meeting: Meeting
    outcomes: list[Outcome]
    absent: set[int]
    """The entrants who forfeited."""
    stranded: set[int]
    """The entrants who came, though their partner did not."""


def finished_tables(tournament: Tournament, round_: Round) -> Iterator[Finished]:
    sizes = {len(meeting.entrants) for meeting in round_.tables}
    scorings = {seats: scoring_of(tournament.options_for(seats)) for seats in sizes}
    for meeting in round_.tables:
        if meeting.result is not None:
            yield _finished(scorings[len(meeting.entrants)], meeting, meeting.result)


def _finished(scoring: Scoring, meeting: Meeting, result: Result) -> Finished:
    sides = scoring.options.sides
    absent: set[int] = set()
    stranded: set[int] = set()
    if result.forfeits:
        absent.update(_entrants(meeting, sorted(result.forfeits)))
        lost = [side for side in sides if not result.forfeits.isdisjoint(side)]
        stranded = {each for side in lost for each in _entrants(meeting, side)} - absent
        sides = tuple(side for side in sides if side not in lost)
    ranking = result.ranking or scoring.ranking(result.scores)
    place_of = {seat: place for place, seats in enumerate(ranking) for seat in seats}
    finishes = [(place_of[side[0]], scoring.sign * result.scores[side[0]]) for side in sides]
    outcomes = [
        _outcome(side, _entrants(meeting, side), own, finishes)
        for side, own in zip(sides, finishes, strict=True)
    ]
    return Finished(meeting, outcomes, absent, stranded)


def _entrants(meeting: Meeting, seats: Sequence[int]) -> tuple[int, ...]:
    return tuple({each: 0 for seat in seats if (each := meeting.entrants[seat]) is not None})


def _outcome(
    seats: tuple[int, ...],
    entrants: tuple[int, ...],
    own: tuple[int, int],
    finishes: Sequence[tuple[int, int]],
) -> Outcome:
    """A finish is a place and a score, signed so that more is better."""
    if not (others := len(finishes) - 1):
        return Outcome(seats, entrants, place=0, points=1, beaten=1, margin=None)
    ahead = behind = lead = 0
    for place, score in finishes:
        # Whoever resigns while leading keeps no lead.
        if place < own[0]:
            ahead += 1
            lead += min(0, own[1] - score)
        elif place > own[0]:
            behind += 1
            lead += max(0, own[1] - score)
    level = others - ahead - behind
    points = 0 if ahead else 0.5 if level else 1
    return Outcome(seats, entrants, ahead, points, (behind + level / 2) / others, lead / others)
