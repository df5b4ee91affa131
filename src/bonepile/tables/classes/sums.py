"""Keeping each answer of a pupil. The rows belong to the class, and outlast its tables."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from bonepile.tables.classes.answers import Answer, Kind, answer_played
from bonepile.tables.errors import Conflict
from bonepile.tables.model.table import Table
from bonepile.tables.storage.store import Store
from bonepile.tables.storage.tournament_schema import sums


class KeptAnswer(NamedTuple):
    entrant: int
    table_id: str
    hand: int
    throw: int
    offered: str
    total: int
    kind: Kind


def record_answer(connection: Connection, before: Table, after: Table) -> None:
    """Runs in the transaction of every change of a table, so an answer counts exactly once."""
    if after.is_anonymous and (answer := answer_played(before, after)):
        _add(connection, after, answer)


async def record_mistake(store: Store, table: Table, mistake: Answer) -> None:
    """The table is not changed, so nobody else at it can tell. A repeat counts for nothing."""
    with suppress(Conflict):
        await store.write(table.id, lambda connection: _add(connection, table, mistake))


def answers_of(connection: Connection, class_id: str, *table_ids: str) -> list[KeptAnswer]:
    """Those of the whole class, unless tables are named. Each table's are in order of throw."""
    query = select(*(sums.c[name] for name in KeptAnswer._fields))
    query = query.where(sums.c.tournament_id == class_id)
    if table_ids:
        query = query.where(sums.c.table_id.in_(table_ids))
    rows = connection.execute(query.order_by(sums.c.table_id, sums.c.hand, sums.c.throw))
    return [KeptAnswer(*row) for row in rows]


def _add(connection: Connection, table: Table, answer: Answer) -> None:
    assert table.hosting
    row = answer._asdict()
    if (entrant := table.hosting.entrants[row.pop("seat")]) is not None:
        row |= {"tournament_id": table.hosting.tournament, "table_id": table.id, "entrant": entrant}
        connection.execute(insert(sums), row)
