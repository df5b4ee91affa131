"""How a server learns what other servers have done to its tables."""

import sqlite3
from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, Engine

from bonepile.tables.live.cached_table import Reaction
from bonepile.tables.model.table import Table
from bonepile.tables.states.snapshot import Presence


class Notice(NamedTuple):
    """Something happened at a table: a reaction, or else a change that the database holds."""

    table_id: str
    reaction: Reaction | None = None


class Relay:
    """Tells nobody anything. Changes are found all the same, by their revisions."""

    shared = False
    """Whether other servers are expected."""

    def is_current(self, table: Table) -> bool:
        """Whether it can tell, without waiting, that this is the table as stored."""
        return False

    def listen(self, on_notice: Callable[[Notice], None]) -> None:
        """Call `on_notice` on the event loop for each notice from another server."""

    def announce(self, connection: Connection, notice: Notice) -> None:
        """Send a notice if the transaction commits."""

    async def send(self, notice: Notice) -> None:
        """Send a notice now, if that can be done."""

    async def report(self, table_id: str, present: Presence) -> None:
        """Say who is at a table through this server."""

    async def renew(self, present: Mapping[str, Presence]) -> None:
        """Keep this server's reports alive, and mend any that were lost."""

    def others(self, connection: Connection, table_id: str | None) -> dict[str, Presence]:
        """Who is at this table, or at each table, through the other servers."""
        return {}

    async def close(self) -> None:
        """Withdraw this server's reports."""


class SqliteRelay(Relay):
    """A second process on the file is rare, but `bonepile` may well be started twice."""

    def __init__(self, engine: Engine) -> None:
        (path,), settings = engine.dialect.create_connect_args(engine.url)
        self._connection = sqlite3.connect(path, timeout=0, uri=bool(settings.get("uri")))

    def is_current(self, table: Table) -> bool:
        # A WAL reader never waits for a writer, so this is far cheaper than going to a thread.
        try:
            stored = self._connection.execute(
                "SELECT revision FROM tables WHERE id = ?", [table.id]
            )
            return stored.fetchall() == [(table.revision,)]
        except sqlite3.Error:
            return False

    async def close(self) -> None:
        self._connection.close()
