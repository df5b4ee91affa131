"""A tournament in the database: its row, a row for each round, and one for each match."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Update, bindparam, delete, func, insert, select, update

from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.hosted.model import Round, Score, Tournament
from bonepile.tables.model.results import result_of
from bonepile.tables.model.table import Table
from bonepile.tables.storage.rows import timestamp
from bonepile.tables.storage.saving import add_table
from bonepile.tables.storage.schema import tables
from bonepile.tables.storage.tournament_schema import (
    round_matches,
    rounds,
    tournament_listings,
    tournaments,
)

MOST_LISTED = 200
_TOURNAMENT, _ROUND, _SCORE = TypeAdapter(Tournament), TypeAdapter(Round), TypeAdapter(Score)
_STORED_APART = {"rounds", "played"}
_RESULTS = select(func.count(round_matches.c.result)).where(
    round_matches.c.tournament_id == tournaments.c.id,
    round_matches.c.evening == tournaments.c.evening,
)
_STAMP = select(tournaments.c.revision, tournaments.c.updated, _RESULTS.scalar_subquery()).where(
    tournaments.c.id == bindparam("id")
)


class Change(NamedTuple):
    """All of it is committed, or none."""

    tournament: Tournament
    undone_tables: Sequence[tuple[str, int]] = ()
    """To delete: each one's id, and the version that it must still have."""


def load(connection: Connection, tournament_id: str, known: Tournament | None) -> Tournament:
    """`known` itself, if nothing has changed since."""
    while stamp := connection.execute(_STAMP, {"id": tournament_id}).first():
        revision, updated, results = stamp
        if known and (known.revision, known.updated) == (revision, updated):
            if len(known.played) == results:
                return known
            known = replace(known, played=_played(connection, tournament_id, known.evening))
        elif state := connection.scalar(select(tournaments.c.state).filter_by(id=tournament_id)):
            known = _with_rounds(connection, _TOURNAMENT.validate_json(state))
        # Round again: each statement sees the newest commit, so the parts may not fit together.
    raise TableError.of("not_found-tournament")


def load_evening(connection: Connection, tournament: Tournament, number: int) -> Tournament:
    """As it stood when that earlier evening ended, but with today's names."""
    evening = tournament.earlier[number - 1]
    then = replace(
        tournament,
        settings=evening.settings,
        began=evening.began,
        earlier=tournament.earlier[: number - 1],
        finished=True,
        gone_at_end=None,
    )
    then = _with_rounds(connection, then)
    came = then.paired
    stayed = came - evening.gone
    entrants = tuple(
        entrant._replace(status="playing" if n in stayed else "left" if n in came else "removed")
        for n, entrant in enumerate(then.entrants)
    )
    return replace(then, entrants=entrants)


def _with_rounds(connection: Connection, tournament: Tournament) -> Tournament:
    query = select(rounds.c.state).filter_by(tournament_id=tournament.id)
    states = connection.scalars(query.filter_by(evening=tournament.evening).order_by("number"))
    paired = tuple(map(_ROUND.validate_json, states))
    played = _played(connection, tournament.id, tournament.evening)
    return replace(tournament, rounds=paired, played=played)


def _played(connection: Connection, tournament_id: str, evening: int) -> dict[str, Score]:
    query = select(round_matches.c.table_id, round_matches.c.result)
    rows = connection.execute(query.filter_by(tournament_id=tournament_id, evening=evening))
    return {table_id: _SCORE.validate_json(result) for table_id, result in rows if result}


def add(connection: Connection, tournament: Tournament) -> None:
    fixed = {"id": tournament.id, "code": tournament.code, "maker": tournament.maker}
    connection.execute(insert(tournaments), fixed | _row(tournament))
    _list(connection, tournament.id, set(), _listings(tournament))


def save(connection: Connection, before: Tournament, change: Change, made: Sequence[Table]) -> None:
    """Raises Conflict if another write came first."""
    after, own = change.tournament, {"tournament_id": before.id}
    values = _row(after)
    if concerns_tables(before, after):
        values["due"] = after.updated
    if not connection.execute(_as_known(before), values).rowcount:
        raise Conflict
    for table_id, version in sorted(change.undone_tables):
        if not connection.execute(delete(tables).filter_by(id=table_id, version=version)).rowcount:
            raise Conflict
    if after.evening == before.evening:
        _save_rounds(connection, before, after)
    for table in made:
        add_table(connection, table)
    if matches := [{"table_id": table.id} for table in made]:
        connection.execute(insert(round_matches).values(**own, evening=after.evening), matches)
    if after.entrants is not before.entrants or after.host is not before.host or after.deleted:
        _list(connection, after.id, _listings(before), _listings(after))


def concerns_tables(before: Tournament, after: Tournament) -> bool:
    return after.deleted or any(each.settings.online and each.rounds for each in (before, after))


def _as_known(known: Tournament) -> Update:
    return update(tournaments).filter_by(id=known.id, revision=known.revision)


def _save_rounds(connection: Connection, before: Tournament, after: Tournament) -> None:
    evening = {"tournament_id": after.id, "evening": after.evening}
    for old, new in zip(before.rounds, after.rounds, strict=False):
        if new is not old:
            changed = update(rounds).filter_by(**evening, number=new.number)
            connection.execute(changed, {"state": _ROUND.dump_json(new).decode()})
    for new in after.rounds[len(before.rounds) :]:
        row = {"number": new.number, "state": _ROUND.dump_json(new).decode()}
        connection.execute(insert(rounds), evening | row)
    for old in before.rounds[len(after.rounds) :]:
        connection.execute(delete(rounds).filter_by(**evening, number=old.number))
        undone = round_matches.c.table_id.in_([each.table_id for each in old.tables])
        connection.execute(delete(round_matches).filter_by(**evening).where(undone))


def _row(tournament: Tournament) -> dict[str, Any]:
    settings = tournament.settings
    summary = {
        "kind": tournament.kind,
        **{key: getattr(settings, key) for key in ("name", "game", "format", "online")},
        "entrants": sum(entrant.status == "playing" for entrant in tournament.entrants),
    }
    return {
        "state": _TOURNAMENT.dump_json(tournament, exclude=_STORED_APART).decode(),
        "summary": json.dumps(summary),
        "evening": tournament.evening,
        "revision": tournament.revision,
        "updated": tournament.updated,
    }


def _listings(tournament: Tournament) -> set[tuple[str, bool]]:
    if tournament.deleted:
        return set()
    people = (member.person for _, member in tournament.members() if member.has_phone)
    devices = {device for person in people for device in person.devices}
    hosts = tournament.host.devices
    return {(device, device in hosts) for device in devices | hosts}


def _list(
    connection: Connection,
    tournament_id: str,
    old: set[tuple[str, bool]],
    new: set[tuple[str, bool]],
) -> None:
    own = {"tournament_id": tournament_id}
    for device, _ in old - new:
        connection.execute(delete(tournament_listings).filter_by(**own, device=device))
    for device, is_host in new - old:
        connection.execute(
            insert(tournament_listings).values(**own, device=device, is_host=is_host)
        )


def record_result(connection: Connection, before: Table, after: Table) -> None:
    """Runs in the transaction of every change of a table, which only one server can commit."""
    if after.hosting is None or after.is_live or not before.is_live:
        return
    if result := result_of(after):
        score = Score("play", result.scores, result.ranking, result.absent, result.resigned)
        own = {"tournament_id": after.hosting.tournament, "table_id": after.id}
        values = {"result": _SCORE.dump_json(score).decode()}
        connection.execute(update(round_matches).filter_by(**own), values)


def set_due(connection: Connection, known: Tournament, due: float | None) -> None:
    """Raises Conflict if the tournament has changed since."""
    if not connection.execute(_as_known(known), {"due": due}).rowcount:
        raise Conflict


def erase(connection: Connection, tournament_id: str) -> None:
    connection.execute(delete(tournaments).filter_by(id=tournament_id))


def overdue(connection: Connection, by: float, most: int) -> list[str]:
    query = select(tournaments.c.id).where(tournaments.c.due <= by).order_by(tournaments.c.due)
    return list(connection.scalars(query.limit(most)))


def with_code(connection: Connection, code: str) -> str | None:
    found: str | None = connection.scalar(select(tournaments.c.id).filter_by(code=code))
    return found


def made_by(connection: Connection, maker: str, since: float) -> int:
    recent = tournaments.c.maker == maker, tournaments.c.updated > since
    return connection.execute(select(func.count()).where(*recent)).scalar_one()


def listed_on(
    connection: Connection, devices: Collection[str], most: int | None = MOST_LISTED
) -> list[dict[str, Any]]:
    """The newest first."""
    own = select(tournament_listings.c.tournament_id).where(
        tournament_listings.c.device.in_(devices)
    )
    is_host = tournaments.c.id.in_(own.where(tournament_listings.c.is_host)).label("host")
    columns = (tournaments.c[name] for name in ("id", "code", "evening", "updated", "summary"))
    query = select(*columns, is_host).where(tournaments.c.id.in_(own))
    rows = connection.execute(query.order_by(tournaments.c.updated.desc()).limit(most))
    return [
        {"id": row.id, "code": row.code, "evening": row.evening, "host": bool(row.host)}
        | {"updated": timestamp(row.updated), **json.loads(row.summary)}
        for row in rows
    ]
