"""What the database is asked about many tables, without loading any."""

import json
from collections.abc import Collection, Mapping, Sequence
from time import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, or_, select

from bonepile.rules.games import scoring_of
from bonepile.tables.model.identity import THIS_COMPUTER, Device
from bonepile.tables.states.open_hands import scores_state
from bonepile.tables.states.shapes import ListedGame
from bonepile.tables.states.snapshot import hosting_state, seat_states
from bonepile.tables.storage.rows import table_without_match, timestamp
from bonepile.tables.storage.schema import imports, listings, moves, tables

MOST_LISTED = 500
CODE_SECONDS = 24 * 3600
"""How long a short code still leads to a match that has ended."""
_NAMED = tables.c.id.in_(bindparam("ids", expanding=True))
_TOTALS = select(func.count(), func.sum(tables.c.revision)).where(_NAMED)
_REVISIONS = select(tables.c.id, tables.c.revision).where(_NAMED)


def changed_since(connection: Connection, revisions: Mapping[str, int]) -> dict[str, int | None]:
    """The tables that have passed these revisions, each with its own, or None if it is deleted."""
    ids = {"ids": list(revisions)}
    # Revisions only grow, so one row can say that nothing has changed, as is usual.
    if connection.execute(_TOTALS, ids).one() == (len(revisions), sum(revisions.values())):
        return {}
    stored = {row.id: row.revision for row in connection.execute(_REVISIONS, ids)}
    return {each: stored.get(each) for each in revisions if stored.get(each) != revisions[each]}


def overdue(
    connection: Connection, by: float, but_makers: Sequence[str], most: int
) -> dict[str, str]:
    """Each table's maker, the longest overdue first."""
    waiting = tables.c.due <= by, tables.c.maker.not_in(but_makers)
    query = select(tables.c.id, tables.c.maker).where(*waiting).order_by(tables.c.due).limit(most)
    return {row.id: row.maker for row in connection.execute(query)}


class Usage(NamedTuple):
    games: int
    moves: int
    imported_bytes: int


def usage_of(connection: Connection, maker: str, since: float) -> Usage:
    sums = func.count(), func.sum(tables.c.version), func.sum(func.length(imports.c.record))
    query = select(*sums).select_from(tables.outerjoin(imports))
    row = connection.execute(query.where(tables.c.maker == maker, tables.c.updated > since)).one()
    return Usage(*(amount or 0 for amount in row))


def has_command(connection: Connection, table_id: str, command: str) -> bool:
    query = select(moves.c.version).where(moves.c.table_id == table_id, moves.c.command == command)
    return connection.scalar(query) is not None


def table_with_code(connection: Connection, code: str) -> str | None:
    recent = or_(tables.c.due.is_not(None), tables.c.updated > time() - CODE_SECONDS)
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code, recent))
    return found


def listed_on(devices: Collection[str]) -> Select[Any]:
    return select(listings.c.table_id).where(listings.c.device.in_(devices))


def count_games(connection: Connection, devices: Collection[str]) -> int:
    query = select(func.count()).select_from(listed_on(devices).distinct().subquery())
    return connection.execute(query).scalar_one()


def games_of(connection: Connection, device: Device, most: int = MOST_LISTED) -> list[ListedGame]:
    own = tables.c.id.in_(listed_on(device.ids))
    query = select(tables).where(own).order_by(tables.c.updated.desc())
    games: list[ListedGame] = []
    for row in connection.execute(query.limit(most)).mappings().all():
        table, standing = table_without_match(row), json.loads(row["standing"])
        if "ranking" not in standing:  # the first release did not store it
            standing |= scores_state(scoring_of(table.terms.settled()), standing["scores"])
        owns_all = THIS_COMPUTER in device.ids & table.listed
        people = [(number, seat.sitter) for number, seat in enumerate(table.seats) if seat.sitter]
        games.append(
            {
                "id": table.id,
                "game": table.terms.game,
                "options": table.terms.options,
                "status": table.status,
                "online": table.terms.online,
                "imported": table.status == "imported",
                "updated": timestamp(table.updated),
                "scores": standing["scores"],
                "sides": standing["sides"],
                "ranking": standing["ranking"],
                "winners": standing["winners"],
                "conceded": standing.get("conceded", False),
                "hand_number": standing["hand_number"],
                "mine": [n for n, person in people if owns_all or device.acts_for(person)],
                "seats": seat_states(table.listed_once_for(device)),
                "hosting": hosting_state(table),
            }
        )
    return games
