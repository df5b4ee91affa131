"""A table as the database holds it. Its match is replayed from the stored deals and moves."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from bonepile.records import loads
from bonepile.records.reader import replay_line
from bonepile.records.text import Line
from bonepile.rules.match import Match
from bonepile.rules.tiles import read_tile
from bonepile.tables.errors import no_such_table
from bonepile.tables.rows import hands_dealt, table_without_match
from bonepile.tables.schema import deals, imports, moves, tables
from bonepile.tables.table import Table

MOST_STEPS = 64
"""How many missed moves are shown one by one."""
_ROW = select(tables).where(tables.c.id == bindparam("id"))


class Stored(NamedTuple):
    """Quick to read. What takes time is `replayed`, which needs no connection."""

    table: Table
    """With the match as far as it was known, if at all."""
    record: bytes | None = None
    dealt: Sequence[str] = ()
    played: Sequence[Line] = ()

    def replayed(self) -> list[Table]:
        """The table after each of the latest moves, ending with the table as it stands."""
        table, match, dealt = self.table, self.table.match, deque(self.dealt)
        if self.record is not None:
            return [replace(table, match=loads(self.record))]
        if table.status == "imported" or not (match or dealt):
            return [table]

        def with_a_hand(match: Match) -> Match:
            if match.hand or match.over:
                return match
            if not dealt:  # deleted while we were reading
                raise no_such_table()
            seats = dealt.popleft().split("\n")
            return match.deal([tuple(map(read_tile, tiles.split())) for tiles in seats])

        steps = []
        if match is None:
            start = table.first_deal()
            match = with_a_hand(Match.undealt(start.setup, start.chance))
            if self.played:
                steps.append(replace(table, status="playing", match=match, version=0))
        for line in self.played:
            match = with_a_hand(replay_line(match, line))
            if table.version - MOST_STEPS < line.number < table.version:
                steps.append(replace(table, status="playing", match=match, version=line.number))
        return [*steps, table.with_match(match)]


def stored_since(connection: Connection, table_id: str, known: Table | None) -> Stored | None:
    """None if the table is still as it was known."""
    row = connection.execute(_ROW, {"id": table_id}).mappings().first()
    if row is None:
        raise no_such_table()
    if known and known.revision == row["revision"]:
        return None
    table = replace(table_without_match(row), match=known.match if known else None)
    if table.status == "imported":
        record = select(imports.c.record).where(imports.c.table_id == table_id)
        return Stored(table, None if known else connection.execute(record).scalar_one())
    if not json.loads(row["standing"])["hand_number"]:
        return Stored(table)
    # Bounded by the row's version, so what is committed meanwhile does not get mixed in.
    versions = moves.c.version.between(known.version + 1 if known else 1, table.version)
    lines = select(moves.c.version, moves.c.line).where(moves.c.table_id == table_id, versions)
    played = [Line(*move) for move in connection.execute(lines.order_by(moves.c.version))]
    later = deals.c.table_id == table_id, deals.c.hand > hands_dealt(table)
    dealt = connection.scalars(select(deals.c.tiles).where(*later).order_by(deals.c.hand)).all()
    if not (table.match or dealt):  # deleted while we were reading
        raise no_such_table()
    return Stored(table, None, dealt, played)
