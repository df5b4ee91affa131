"""Matchpoints: how a side did against those that held the same tiles at the other tables."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bonepile.tournaments.outcomes import Finished, Outcome

TOP = 100
"""For the best result with those seats. The worst gets none."""
UNPLAYED_WIN = 60
"""A little over the mean: a bye shows nothing about how the tiles would have been played."""


def matchpoints(tables: Iterable[Finished]) -> Iterator[tuple[Outcome, float]]:
    """Of each side in one round.

    Only tables with the same deals, the same size and no forfeit have played the same game. A side
    with nobody to compare with is scored against its own table.
    """
    same_seats: defaultdict[object, list[Outcome]] = defaultdict(list)
    for meeting, outcomes, *_ in tables:
        for outcome in outcomes:
            if outcome.margin is None:
                yield outcome, UNPLAYED_WIN
            elif meeting.own_deals or (meeting.result and meeting.result.forfeits):
                yield outcome, TOP * outcome.beaten
            else:
                same_seats[len(meeting.entrants), outcome.seats].append(outcome)
    for field in same_seats.values():
        results = sorted(map(_merit, field))
        for outcome in field:
            if len(field) == 1:
                yield outcome, TOP * outcome.beaten
                continue
            worse = bisect_left(results, _merit(outcome))
            equal = bisect_right(results, _merit(outcome)) - worse - 1
            yield outcome, TOP * (worse + equal / 2) / (len(field) - 1)


def _merit(outcome: Outcome) -> tuple[float, float]:
    return outcome.beaten, outcome.margin or 0
