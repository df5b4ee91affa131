"""All that is kept of a player, as JSON."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from bonepile.tables.errors import TableError
from bonepile.tables.model.recording import record_of
from bonepile.tables.storage.loading import load_updates
from bonepile.tables.storage.schema import tables_of_players

_OF_NO_USE = ("player_id", "digest")


def rows_of(connection: Connection, player: str | None) -> dict[str, list[dict[str, Any]]]:
    """The player's rows in every table of the database that has any player's."""
    found = {}
    for table in tables_of_players():
        columns = [column for column in table.c if column.name not in _OF_NO_USE]
        query = select(*columns).where(table.c.player_id == player).order_by(*table.primary_key)
        found[table.name] = list(map(dict, connection.execute(query).mappings()))
    return found


def records_of(connection: Connection, table_ids: Sequence[str]) -> dict[str, str]:
    """The public records. Their tables are not kept in memory."""
    records = {}
    for table_id in table_ids:
        try:
            records[table_id] = record_of(load_updates(connection, table_id, None)[-1])
        except TableError:  # deleted meanwhile
            continue
    return records
