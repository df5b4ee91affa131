"""Reading the database. A match is replayed from its stored deals and moves."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from time import time

from sqlalchemy import Connection, bindparam, or_, select

from bonepile.records import loads
from bonepile.records.reader import replay_line
from bonepile.records.text import Line
from bonepile.rules.match import Match
from bonepile.rules.tiles import read_tile
from bonepile.tables.errors import no_such_table
from bonepile.tables.keys import THIS_COMPUTER, Device
from bonepile.tables.rows import hands_dealt, table_without_match
from bonepile.tables.schema import deals, imports, listings, moves, tables
from bonepile.tables.shapes import ListedGame
from bonepile.tables.states import seat_states
from bonepile.tables.table import Table

MOST_LISTED = 500
MOST_STEPS = 64
"""How many missed moves are shown one by one."""
CODE_SECONDS = 24 * 3600
"""How long a short code still leads to a match that has ended."""
_ROW = select(tables).where(tables.c.id == bindparam("id"))


def news_of(connection: Connection, table_id: str, known: Table | None) -> list[Table]:
    """The table after each of the moves since `known`, ending with the table as it stands."""
    row = connection.execute(_ROW, {"id": table_id}).mappings().first()
    if row is None:
        raise no_such_table()
    if known and known.revision == row["revision"]:
        return []
    table = table_without_match(row)
    if table.status == "imported":
        record = select(imports.c.record).where(imports.c.table_id == table_id)
        match = known.match if known else loads(connection.execute(record).scalar_one())
        return [replace(table, match=match)]
    if not json.loads(row["standing"])["hand_number"]:
        return [table]
    return _replayed(connection, table, known if known and known.match else None)


def _replayed(connection: Connection, table: Table, known: Table | None) -> list[Table]:
    # Bounded by the row's version, so what is committed meanwhile does not get mixed in.
    versions = moves.c.version.between(known.version + 1 if known else 1, table.version)
    lines = select(moves.c.version, moves.c.line).where(moves.c.table_id == table.id, versions)
    played = connection.execute(lines.order_by(moves.c.version)).all()
    later = deals.c.table_id == table.id, deals.c.hand > (hands_dealt(known) if known else 0)
    dealt = deque(connection.scalars(select(deals.c.tiles).where(*later).order_by(deals.c.hand)))

    def with_a_hand(match: Match) -> Match:
        if match.hand or match.over:
            return match
        if not dealt:  # deleted while we were reading
            raise no_such_table()
        seats = dealt.popleft().split("\n")
        return match.deal([tuple(map(read_tile, tiles.split())) for tiles in seats])

    if known and known.match:
        match, steps = known.match, []
    else:
        start = table.first_deal()
        match = with_a_hand(Match.undealt(start.setup, start.chance))
        steps = [replace(table, status="playing", match=match, version=0)] if played else []
    for version, line in played:
        match = with_a_hand(replay_line(match, Line(version, line)))
        if table.version - MOST_STEPS < version < table.version:
            steps.append(replace(table, status="playing", match=match, version=version))
    return [*steps, replace(table, match=match)]


def revisions(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(table_ids), 500):
        some = tables.c.id.in_(table_ids[start : start + 500])
        for table_id, revision in connection.execute(
            select(tables.c.id, tables.c.revision).where(some)
        ):
            found[table_id] = revision
    return found


def overdue(connection: Connection, by: float, most: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.due <= by).order_by(tables.c.due).limit(most)
    return list(connection.scalars(query))


def has_command(connection: Connection, table_id: str, command: str) -> bool:
    query = select(moves.c.version).where(moves.c.table_id == table_id, moves.c.command == command)
    return connection.scalar(query) is not None


def table_with_code(connection: Connection, code: str) -> str | None:
    recent = or_(tables.c.due.is_not(None), tables.c.updated > time() - CODE_SECONDS)
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code, recent))
    return found


def games_of(connection: Connection, device: Device) -> list[ListedGame]:
    own = select(listings.c.table_id).where(listings.c.device.in_(device.shelves))
    query = select(tables).where(tables.c.id.in_(own)).order_by(tables.c.updated.desc())
    games: list[ListedGame] = []
    for row in connection.execute(query.limit(MOST_LISTED)).mappings().all():
        table, standing = table_without_match(row), json.loads(row["standing"])
        owns_all = device.at_home and THIS_COMPUTER in table.listed
        people = [(number, seat.sitter) for number, seat in enumerate(table.seats) if seat.sitter]
        games.append(
            {
                "id": table.id,
                "game": table.terms.game,
                "options": table.terms.options,
                "status": table.status,
                "online": table.terms.online,
                "imported": table.status == "imported",
                "updated": datetime.fromtimestamp(table.updated, UTC).isoformat("T", "seconds"),
                "scores": standing["scores"],
                "winners": standing["winners"],
                "hand_number": standing["hand_number"],
                "mine": [n for n, person in people if owns_all or device.id in person.devices],
                "seats": seat_states(table),
            }
        )
    return games
