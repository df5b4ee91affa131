"""Pairing a round, adding tables to it, its bell, and undoing it."""

from dataclasses import replace
from time import time

from bonepile import tournaments as pairing
from bonepile.records.proof import new_secret
from bonepile.tables.errors import TableError
from bonepile.tables.hosted.limits import MOST_ROUND_ROBIN_ROUNDS, MOST_ROUNDS
from bonepile.tables.hosted.model import (
    Round,
    RoundTable,
    Tournament,
)
from bonepile.tables.model.identity import new_id


def is_paired(tournament: Tournament, token: str | None, number: int) -> bool:
    """Whether that round exists. If not, it must be one that can be paired now."""
    tournament.require_host(token)
    if 1 <= number <= len(tournament.rounds):
        return True
    if number != len(tournament.rounds) + 1:
        raise TableError.of("round_order", next=len(tournament.rounds) + 1)
    tournament.require_results()
    if tournament.finished or number > (tournament.settings.planned_rounds or number):
        raise TableError.of("evening_over")
    is_round_robin = tournament.settings.format == pairing.Format.ROUND_ROBIN
    if number > (most := MOST_ROUND_ROBIN_ROUNDS if is_round_robin else MOST_ROUNDS):
        raise TableError.of("tournament_full-rounds", limit=most)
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
    return replace(tournament, rounds=(*tournament.rounds, new), gone_at_end=None)


def with_late_tables(tournament: Tournament, token: str | None, number: int) -> Tournament:
    """Seats whoever has no table in the round, a bye too, but repeats no round robin's match."""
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
        others = frozenset(rules.entrants).difference(late)
        alone = replace(rules, withdrawn=others, rounds=rules.rounds[:-1])
        if len(late) > 1 and pairing.rounds_left(alone) == 0:  # they have all met
            return tournament
        paired = pairing.pair_round(replace(alone, bots=is_online and not is_class))
    added = (table._replace(own_deals=not last.secret) for table in _tables(tournament, paired))
    last = last._replace(tables=(*last.tables, *added))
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
    return replace(tournament, rounds=tournament.rounds[:-1], finished=False, gone_at_end=None)


def set_bell(
    tournament: Tournament, token: str | None, number: int, seconds: float | None
) -> Tournament:
    tournament.require_host(token)
    last, now = tournament.latest_round(number), time()
    if seconds is not None and seconds <= 0 and last.ends and last.ends <= now + seconds:
        return tournament
    return tournament.with_round(last._replace(ends=None if seconds is None else now + seconds))
