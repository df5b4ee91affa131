"""What a table of a tournament came to."""

from typing import Literal, NamedTuple

from bonepile.tables.model.table import Table


class TableResult(NamedTuple):
    """`ranking` has the seats in each place, best first, and it decides, not `scores`.

    A side that resigned is last whatever it scored. At an `unplayed` table every score is 0, and
    the sides with somebody `absent` are behind the others: if all are, nobody has won.
    """

    scores: tuple[int, ...]
    ranking: tuple[tuple[int, ...], ...]
    ending: Literal["played", "resigned", "bell", "time", "unplayed"]
    resigned: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()


def result_of(table: Table) -> TableResult | None:
    """None while it is live, and for ever if it was closed or left idle. It never changes."""
    if table.ending == "unplayed":
        return _unplayed(table)
    if table.status != "over" or table.match is None:
        return None
    scores, ranking = table.match.scores, tuple(map(tuple, table.ranking))
    resigned = tuple(sorted(table.resigned_seats))
    if table.ending in ("bell", "time"):
        return TableResult(scores, ranking, "bell" if table.ending == "bell" else "time", resigned)
    return TableResult(scores, ranking, "resigned" if table.is_conceded else "played", resigned)


def _unplayed(table: Table) -> TableResult:
    seats = range(len(table.seats))
    absent = tuple(n for n in seats if table.seats[n].reserved or table.seats[n].stand_in)
    side_of = table.terms.settled().side_of
    behind = tuple(n for n in seats if not set(side_of(n)).isdisjoint(absent))
    ahead = tuple(n for n in seats if n not in behind)
    ranking = tuple(place for place in (ahead, behind) if place)
    return TableResult((0,) * len(seats), ranking, "unplayed", absent=absent)
