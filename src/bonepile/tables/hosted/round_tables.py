"""The tables of an online round: making them, and what each should be now."""

import json
from collections.abc import Mapping
from time import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from bonepile.tables.errors import Conflict
from bonepile.tables.hosted.model import Place, Round, RoundTable, Tournament
from bonepile.tables.model.hosting import Hosting, Imposed
from bonepile.tables.model.table import Table, Terms
from bonepile.tables.seating import hosted
from bonepile.tables.storage.queries import listed_on
from bonepile.tables.storage.rows import table_without_match
from bonepile.tables.storage.schema import tables
from bonepile.tables.storage.tournament_schema import tournaments

_CLASS_WAITS_SECONDS = 20
"""For a pupil who has not come, before a bot starts in their place."""


class Spot(NamedTuple):
    """Where in the evening a table belongs."""

    round: Round
    number: int
    table: RoundTable


class StoredTable(NamedTuple):
    """What its row alone says: it has no match, but the scores of one."""

    table: Table
    standing: Mapping[str, Any]


def spots(tournament: Tournament) -> dict[str, Spot]:
    return {
        table.table_id: Spot(each, number, table)
        for each in tournament.rounds
        for number, table in enumerate(each.tables, 1)
        if table.table_id
    }


def gained_spots(before: Tournament, after: Tournament) -> dict[str, Spot]:
    """Of the tables that the last round has gained, by their ids."""
    if not after.rounds or after.rounds is before.rounds:
        return {}
    last = after.rounds[-1]
    known = {t.table_id for each in before.rounds[last.number - 1 :] for t in each.tables}
    return {
        table.table_id: Spot(last, number, table)
        for number, table in enumerate(last.tables, 1)
        if table.table_id and table.table_id not in known
    }


def new_tables(before: Tournament, after: Tournament) -> list[Table]:
    return [_made(after, spot, each) for each, spot in gained_spots(before, after).items()]


def _made(tournament: Tournament, spot: Spot, table_id: str) -> Table:
    settings, entrants = tournament.settings, spot.table.entrants
    options = settings.options_for(len(entrants)).as_dict()
    bell, stop = _times(tournament, spot.round)
    hosting = Hosting(
        tournament.id,
        spot.round.number,
        spot.number,
        settings.name,
        tournament.kind,
        _imposed(tournament),
        entrants,
        start_by=time() + _CLASS_WAITS_SECONDS if tournament.kind == "class" else None,
        bell=bell,
        stop=stop,
        bot=settings.bot,
    )
    sitters = [_guest(tournament, at) if at else settings.bot for at in spot.table.places()]
    terms = Terms(settings.game, options, clock=settings.clock)
    secret = None if spot.table.own_deals else spot.round.secret or None
    return hosted.hosted_table(table_id, terms, hosting, sitters, tournament.maker, secret)


def synced(tournament: Tournament, spot: Spot | None, table: Table) -> Table:
    """The table as the tournament wants it. With no spot, it has been replaced or left behind."""
    if not table.is_live:
        return table
    if tournament.deleted or spot is None or spot.table.entered:
        return hosted.closed(table)
    for seat, place in enumerate(spot.table.places()):
        if place:
            table = hosted.with_guest(table, seat, _guest(tournament, place))
    table = hosted.with_imposed(table, _imposed(tournament))
    return hosted.with_times(table, *_times(tournament, spot.round))


def released(tournament: Tournament, spot: Spot | None, table: Table) -> Table:
    """For a table that has ended, once no other can play its deals.

    Letting go of a class's table deletes it, so that waits until its pupils have moved on.
    """
    table = hosted.unsealed(table)
    if tournament.kind == "class" and not tournament.deleted:
        last = len(tournament.rounds)
        if last == 0 or (spot and spot.round.number >= last - 1):
            return table
    return hosted.released(table)


def _guest(tournament: Tournament, place: Place) -> hosted.Guest:
    return hosted.Guest(tournament.name_at(place), tournament.member(place).person)


def _imposed(tournament: Tournament) -> Imposed:
    return Imposed(**(tournament.settings.classroom or {}))


def _times(tournament: Tournament, round_: Round) -> tuple[float | None, float | None]:
    bell, overtime = round_.ends, tournament.settings.overtime
    return bell, None if bell is None or overtime is None else bell + overtime


def held_tables(connection: Connection, known: Tournament) -> list[Table]:
    """Those that the tournament has yet to let go of, without their matches.

    Raises Conflict if it has changed, since a table of a newer round would seem to have no spot.
    """
    rows = connection.execute(select(tables).where(tables.c.id.in_(listed_on([known.holder]))))
    held = list(map(table_without_match, rows.mappings()))
    if connection.scalar(select(tournaments.c.revision).filter_by(id=known.id)) != known.revision:
        raise Conflict
    return held


def stored_tables(connection: Connection, round_: Round) -> dict[str, StoredTable]:
    """Those of the round that have not been deleted."""
    ids = [table.table_id for table in round_.tables if table.table_id]
    rows = connection.execute(select(tables).where(tables.c.id.in_(ids))).mappings()
    return {
        row["id"]: StoredTable(table_without_match(row), json.loads(row["standing"]))
        for row in rows
    }


def without_secrets(tournament: Tournament, secrets: set[str]) -> Tournament:
    """No table is made with these deals from now on, so they can be shown."""
    for each in tournament.rounds:
        if each.secret in secrets:
            tournament = tournament.with_round(each._replace(secret=""))
    return tournament
