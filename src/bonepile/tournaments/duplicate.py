"""Matchpoints: how a side did against those that held the same tiles at the other tables."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import inf

from bonepile.tournaments.model import Meeting
from bonepile.tournaments.outcomes import Finished, Outcome

TOP = 100
"""For the best result with those seats. The worst gets none."""
UNPLAYED_WIN = 60
"""A little over the mean: a bye shows nothing about how the tiles would have been played."""
_Merit = tuple[float, float]


def matchpoints(tables: Iterable[Finished]) -> Iterator[tuple[Outcome, float]]:
    """Of each side in one round.

    Only tables with the same deals, the same size and no forfeit have played the same game. A side
    with nobody to compare with is scored against its own table.
    """
    same_seats: defaultdict[object, list[tuple[Outcome, _Merit]]] = defaultdict(list)
    for meeting, outcomes, *_ in tables:
        for outcome in outcomes:
            if outcome.margin is None:
                yield outcome, UNPLAYED_WIN
            elif meeting.own_deals or (meeting.result and meeting.result.forfeits):
                yield outcome, TOP * outcome.beaten
            else:
                same_seats[len(meeting.entrants), outcome.seats].append(
                    (outcome, _merit(outcome, meeting))
                )
    for field in same_seats.values():
        results = sorted(merit for _, merit in field)
        for outcome, merit in field:
            if len(field) == 1:
                yield outcome, TOP * outcome.beaten
                continue
            worse = bisect_left(results, merit)
            equal = bisect_right(results, merit) - worse - 1
            yield outcome, TOP * (worse + equal / 2) / (len(field) - 1)


def _merit(outcome: Outcome, meeting: Meeting) -> _Merit:
    """Resigning keeps the margin small, so it counts as the heaviest of defeats."""
    resigned = meeting.result.resigned if meeting.result else frozenset()
    if resigned.issuperset(outcome.seats):
        return outcome.beaten, -inf
    if len(resigned) + len(outcome.seats) == len(meeting.entrants):
        return outcome.beaten, inf
    return outcome.beaten, outcome.margin or 0
