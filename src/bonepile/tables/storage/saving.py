"""The statements that store a change. Moves and deals are only ever added."""

from sqlalchemy import Connection, bindparam, delete, insert, update

from bonepile.rules.tiles import spelled
from bonepile.tables.errors import Conflict
from bonepile.tables.model.outcomes import newly_counted
from bonepile.tables.model.recording import record_of
from bonepile.tables.model.table import Table
from bonepile.tables.storage import schema
from bonepile.tables.storage.results import add_results
from bonepile.tables.storage.rows import last_line, progress_of, seating_of, whole_row

_AS_WE_KNEW_IT = (
    schema.tables.c.id == bindparam("known_id"),
    schema.tables.c.revision == bindparam("known_revision"),
)
_UPDATE = update(schema.tables).where(*_AS_WE_KNEW_IT)
_DELETE = delete(schema.tables).where(*_AS_WE_KNEW_IT)
_ADD_MOVE = insert(schema.moves)


def add_table(connection: Connection, table: Table) -> None:
    connection.execute(insert(schema.tables), whole_row(table))
    _list(connection, table)
    if table.status == "imported":
        record = record_of(table).encode(errors="replace")
        connection.execute(insert(schema.imports), {"table_id": table.id, "record": record})
    else:
        _add_deal(connection, table)


def save_change(connection: Connection, before: Table, after: Table) -> None:
    """Raises Conflict, or the database's IntegrityError, if another write came first."""
    known = {"known_id": before.id, "known_revision": before.revision}
    moved = after.version > before.version
    if moved:
        _add_move(connection, after)
    values = progress_of(after)
    if not moved or after.seats is not before.seats:
        values |= seating_of(after)
    # The revision also catches what the keys of `moves` cannot: a move racing an abandonment.
    statement, parameters = (_UPDATE, known | values) if after.listed else (_DELETE, known)
    if connection.execute(statement, parameters).rowcount != 1:
        raise Conflict
    if after.listed and after.listed != before.listed:
        connection.execute(delete(schema.listings).where(schema.listings.c.table_id == after.id))
        _list(connection, after)
    if after.hands_dealt > before.hands_dealt:
        _add_deal(connection, after)
    if counted := newly_counted(before, after):
        add_results(connection, before, after, counted)


def _add_move(connection: Connection, table: Table) -> None:
    row = {
        "table_id": table.id,
        "version": table.version,
        "command": table.last_command,
        "line": last_line(table),
    }
    connection.execute(_ADD_MOVE, row)


def _add_deal(connection: Connection, table: Table) -> None:
    if table.match and (hand := table.match.hand):
        tiles = "\n".join(map(spelled, hand.dealt))
        row = {"table_id": table.id, "hand": hand.number, "tiles": tiles}
        connection.execute(insert(schema.deals), row)


def _list(connection: Connection, table: Table) -> None:
    rows = [{"table_id": table.id, "device": device} for device in table.listed]
    connection.execute(insert(schema.listings), rows)
