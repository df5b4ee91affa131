"""A table as the database holds it. Its match is replayed from the stored deals and moves."""

import json
from collections import deque
from dataclasses import replace

from sqlalchemy import Connection, bindparam, select

from bonepile.records import loads
from bonepile.records.reader import replay_line
from bonepile.records.text import Line
from bonepile.rules.match import Match
from bonepile.rules.tiles import read_tile
from bonepile.tables.errors import TableError
from bonepile.tables.model.recording import first_deal
from bonepile.tables.model.table import Table
from bonepile.tables.storage.rows import table_without_match
from bonepile.tables.storage.schema import deals, imports, moves, tables

MOST_STEPS = 64
"""How many missed moves are shown one by one."""
_ROW = select(tables).where(tables.c.id == bindparam("id"))


def load_updates(connection: Connection, table_id: str, known: Table | None) -> list[Table]:
    """The table after each of the moves since `known`, ending with the table as it stands."""
    row = connection.execute(_ROW, {"id": table_id}).mappings().first()
    if row is None:
        raise TableError.of("not_found")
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
    later = deals.c.table_id == table.id, deals.c.hand > (known.hands_dealt if known else 0)
    dealt = deque(connection.scalars(select(deals.c.tiles).where(*later).order_by(deals.c.hand)))

    def with_a_hand(match: Match) -> Match:
        if match.hand or match.over:
            return match
        if not dealt:  # deleted while we were reading
            raise TableError.of("not_found")
        seats = dealt.popleft().split("\n")
        return match.deal([tuple(map(read_tile, tiles.split())) for tiles in seats])

    def with_the_bell(match: Match) -> Match:
        return replace(match, setup=match.setup._replace(last_hand=table.last_hand))

    def step(match: Match, version: int) -> Table:
        return replace(table, status="playing", ending=None, match=match, version=version)

    if known and known.match:
        match, steps = with_the_bell(known.match), []
    else:
        start = with_the_bell(first_deal(table))
        match = with_a_hand(Match.undealt(start.setup, start.chance))
        steps = [step(match, 0)] if played else []
    for version, line in played:
        match = with_a_hand(replay_line(match, Line(version, line)))
        if table.version - MOST_STEPS < version < table.version:
            steps.append(step(match, version))
    return [*steps, table.with_match(match)]
