"""Settings, rounds, results and evenings: all that the host decides, and a table's own report."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from time import time
from typing import Any

from bonepile import tournaments as pairing
from bonepile.records.proof import new_secret
from bonepile.tables.errors import TableError
from bonepile.tables.hosted.creation import agreed
from bonepile.tables.hosted.limits import MOST_EVENINGS, MOST_ROUNDS
from bonepile.tables.hosted.model import (
    Entrant,
    Evening,
    Round,
    RoundTable,
    Score,
    Tournament,
)
from bonepile.tables.model.identity import new_id

_FIXED_BY_A_ROUND = "game", "options", "format", "online", "duplicate"


def configure(
    tournament: Tournament, token: str | None, changes: Mapping[str, Any], finished: bool | None
) -> Tournament:
    tournament.require_host(token)
    old = tournament.settings
    if "classroom" in changes:
        if old.classroom is None:
            raise TableError.of("bad_request-classroom")
        changes = {**changes, "classroom": {**old.classroom, **changes["classroom"]}}
    if changes.get("game", old.game) != old.game:
        changes = {"options": {}, **changes}
    new = agreed(replace(old, **changes))
    if any(getattr(new, key) != getattr(old, key) for key in _FIXED_BY_A_ROUND):
        if tournament.kind == "class":
            raise TableError.of("bad_request-class-game")
        if tournament.rounds:
            raise TableError.of("round_begun-settings")
    if any(len(e.members) not in (0, new.unplayed.entrant_size) for e in tournament.entrants):
        raise TableError.of("round_begun-pairs")
    after = tournament if new == old else replace(tournament, settings=new)
    return after if finished is None else _finished(after, finished)


def _finished(tournament: Tournament, finished: bool) -> Tournament:
    if finished:
        _require_results(tournament)
    elif (planned := tournament.settings.planned_rounds) and len(tournament.rounds) >= planned:
        settings = replace(tournament.settings, planned_rounds=len(tournament.rounds) + 1)
        tournament = replace(tournament, settings=settings)
    return tournament if finished == tournament.finished else replace(tournament, finished=finished)


def _require_results(tournament: Tournament) -> None:
    for each in tournament.rounds:
        if missing := sum(not tournament.score_at(table) for table in each.tables):
            raise TableError.of("round_unfinished", round=each.number, count=missing)


def is_paired(tournament: Tournament, token: str | None, number: int) -> bool:
    """Whether that round exists. If not, it must be one that can be paired now."""
    tournament.require_host(token)
    if 1 <= number <= len(tournament.rounds):
        return True
    if number != len(tournament.rounds) + 1:
        raise TableError.of("round_order", next=len(tournament.rounds) + 1)
    _require_results(tournament)
    if tournament.finished or number > (tournament.settings.planned_rounds or number):
        raise TableError.of("evening_over")
    if number > MOST_ROUNDS:
        raise TableError.of("tournament_full-rounds", limit=MOST_ROUNDS)
    return False


def with_next_round(tournament: Tournament) -> Tournament:
    """This may take a second of CPU."""
    settings, paired = tournament.settings, pairing.pair_round(tournament.for_pairing)
    new = Round(
        number=len(tournament.rounds) + 1,
        id=new_id(),
        tables=_tables(tournament, paired),
        byes=paired.byes,
        ends=time() + 60 * settings.minutes if settings.minutes else None,
        secret=new_secret() if settings.duplicate else "",
    )
    return replace(tournament, rounds=(*tournament.rounds, new))


def with_late_tables(tournament: Tournament, token: str | None, number: int) -> Tournament:
    """Seats whoever has no table in the round, a bye too."""
    tournament.require_host(token)
    last, rules = tournament.latest_round(number), tournament.for_pairing
    seated = last._replace(byes=()).entrants
    if not (late := tuple(each for each in rules.active if each not in seated)):
        return tournament
    _require_time(tournament, last)
    is_online, is_class = tournament.settings.online, tournament.kind == "class"
    if is_online and len(late) == 1:
        seats = 2 if is_class else rules.options.players
        own = rules.options_for(seats).side_of(0)[: rules.entrant_size]
        against_bots = tuple(late[0] if seat in own else None for seat in range(seats))
        paired = pairing.Round((pairing.Meeting(against_bots),))
    else:
        alone = replace(rules, entrants=late, withdrawn=frozenset(), rounds=())
        paired = pairing.pair_round(replace(alone, bots=is_online and not is_class))
    last = last._replace(tables=last.tables + _tables(tournament, paired))
    at_tables = last._replace(byes=()).entrants
    return tournament.with_round(last._replace(byes=tuple(sorted(set(last.byes) - at_tables))))


def _require_time(tournament: Tournament, last: Round) -> None:
    if tournament.finished:
        raise TableError.of("evening_over")
    if last.ends is not None and last.ends <= time():
        raise TableError.of("round_order-bell")


def _tables(tournament: Tournament, paired: pairing.Round) -> tuple[RoundTable, ...]:
    online = tournament.settings.online
    return tuple(RoundTable(t.entrants, new_id() if online else None) for t in paired.tables)


def without_last_round(tournament: Tournament) -> Tournament:
    return replace(tournament, rounds=tournament.rounds[:-1], finished=False)


def set_bell(
    tournament: Tournament, token: str | None, number: int, seconds: float | None
) -> Tournament:
    tournament.require_host(token)
    last, now = tournament.latest_round(number), time()
    if seconds is not None and seconds <= 0 and last.ends and last.ends <= now + seconds:
        return tournament
    return tournament.with_round(last._replace(ends=None if seconds is None else now + seconds))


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
        at = RoundTable(at.entrants, new_id(), knows_deals=at.knows_deals or was_dealt)
    else:
        at = at._replace(entered=None, cleared=played is not None)
    after = tournament.with_round(round_.with_table(table, at))
    return replace(after, finished=False) if after.finished else after


def next_evening(
    tournament: Tournament, token: str | None, number: int, present: bool
) -> Tournament:
    tournament.require_host(token)
    if 1 <= number <= tournament.evening:
        return tournament
    if number != tournament.evening + 1:
        raise TableError.of("round_order-evening", next=tournament.evening + 1)
    if number > MOST_EVENINGS:
        raise TableError.of("tournament_full-evenings", limit=MOST_EVENINGS)
    if not tournament.rounds:
        raise TableError.of("round_order-unplayed")
    _require_results(tournament)

    def next_time(entrant: Entrant) -> Entrant:
        is_away = not present and entrant.status == "playing"
        return entrant._replace(status="left") if is_away else entrant

    over = Evening(tournament.settings, tournament.began, len(tournament.rounds))
    return replace(
        tournament,
        settings=replace(tournament.settings, open=True),
        began=time(),
        entrants=tuple(map(next_time, tournament.entrants)),
        veterans=tournament.veterans.union(*(each.entrants for each in tournament.rounds)),
        earlier=(*tournament.earlier, over),
        finished=False,
        rounds=(),
        played={},
    )
