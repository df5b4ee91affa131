"""The results that the host enters or clears, and those that a table reports."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from time import time

from bonepile import tournaments as pairing
from bonepile.tables.errors import TableError
from bonepile.tables.hosted.model import (
    RoundTable,
    Score,
    Tournament,
)
from bonepile.tables.model.identity import new_id


def enter_scores(
    tournament: Tournament, token: str | None, number: int, table: int, scores: Sequence[int]
) -> Tournament:
    tournament.require_host(token)
    return _entered(tournament, number, table, Score("host", tuple(scores)))


def forfeit(
    tournament: Tournament, token: str | None, number: int, table: int, seats: Collection[int]
) -> Tournament:
    tournament.require_host(token)
    count = len(tournament.round(number).table(table).entrants)
    score = Score("host", (0,) * count, forfeits=tuple(sorted(set(seats))))
    return _entered(tournament, number, table, score)


def report(
    tournament: Tournament,
    token: str | None,
    number: int,
    table: int,
    scores: Sequence[int],
    replaces: Sequence[int] | None,
    round_id: str | None,
) -> Tournament:
    place, round_ = tournament.require_entrant(token), tournament.round(number)
    if round_id not in (None, round_.id):
        raise TableError.of("round_order-paired-again")
    if place.entrant not in (at := round_.table(table)).entrants:
        raise TableError.of("forbidden-report")
    if tournament.settings.online:
        raise TableError.of("forbidden-report-online")
    score, standing = Score("report", tuple(scores)), at.entered
    if standing and standing.scores == score.scores and not standing.forfeits:
        return tournament
    if standing and standing.source == "host":
        raise TableError.of("host_result")
    if standing and standing.scores != tuple(replaces or ()):
        raise TableError.of("reported", scores=", ".join(map(str, standing.scores)))
    if standing:  # pairings or prizes may rest on it by now
        tournament.latest_round(number)
        if tournament.finished:
            raise TableError.of("evening_over")
    return _entered(tournament, number, table, score)


def _entered(tournament: Tournament, number: int, table: int, score: Score) -> Tournament:
    round_ = tournament.round(number)
    at = round_.table(table)._replace(entered=score, cleared=False)
    tournament.settings.unplayed.check_result(pairing.Meeting(at.entrants), score.for_pairing())
    return tournament.with_round(round_.with_table(table, at))


def clear(
    tournament: Tournament, number: int, table: int, is_live: bool, was_dealt: bool
) -> Tournament:
    """The last two say how the table's match stands."""
    round_ = tournament.round(number)
    at = round_.table(table)
    played = tournament.played.get(at.table_id or "")
    was_played = played is not None and not played.forfeits
    has_time = round_.ends is None or round_.ends > time()
    is_last = round_ is tournament.rounds[-1]
    if at.table_id and not is_live and not was_played and is_last and has_time:
        own_deals = at.own_deals or was_dealt or not round_.secret
        at = RoundTable(at.entrants, new_id(), own_deals=own_deals)
    else:
        at = at._replace(entered=None, cleared=played is not None)
    after = tournament.with_round(round_.with_table(table, at))
    return replace(after, finished=False) if after.finished else after
