"""How servers that share PostgreSQL hear of each other. Every notice is only a hint."""

import asyncio
import json
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import time

from sqlalchemy import Connection, delete, func, insert, select, update

from bonepile.tables.errors import StorageError
from bonepile.tables.live.cached_table import Reaction
from bonepile.tables.live.relay import Notice, Relay
from bonepile.tables.model.identity import new_id
from bonepile.tables.states.snapshot import NOBODY, Presence
from bonepile.tables.storage.schema import presence
from bonepile.tables.storage.store import Store

_CHANNEL = "bonepile"


class PostgresRelay(Relay):
    """LISTEN and NOTIFY, and a table of presence whose rows lapse when their server dies."""

    shared = True

    def __init__(self, store: Store, presence_seconds: float) -> None:
        self._store = store
        self._server = new_id()
        self._mine = presence.c.server == self._server
        self._presence_seconds = presence_seconds
        self._closing = threading.Event()

    def listen(self, on_notice: Callable[[Notice], None]) -> None:
        loop = asyncio.get_running_loop()

        def deliver(payload: str) -> None:
            with suppress(ValueError, TypeError, RuntimeError):  # not ours, or the loop has closed
                server, table_id, reaction = json.loads(payload)
                if server != self._server:
                    notice = Notice(table_id, reaction and Reaction(*reaction))
                    loop.call_soon_threadsafe(on_notice, notice)

        threading.Thread(target=self._listen, args=[deliver], daemon=True).start()

    def _listen(self, deliver: Callable[[str], None]) -> None:
        import psycopg

        engine = self._store.engine
        arguments, settings = engine.dialect.create_connect_args(engine.url)
        while not self._closing.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(*arguments, **settings, autocommit=True) as connection,
            ):
                connection.execute(f"LISTEN {_CHANNEL}")
                while not self._closing.is_set():
                    for notice in connection.notifies(timeout=1):
                        deliver(notice.payload)
            self._closing.wait(0.5)

    def announce(self, connection: Connection, notice: Notice) -> None:
        connection.execute(select(func.pg_notify(_CHANNEL, json.dumps([self._server, *notice]))))

    async def send(self, notice: Notice) -> None:
        with suppress(StorageError):
            await self._store.write(notice.table_id, lambda c: self.announce(c, notice))

    async def report(self, table_id: str, present: Presence) -> None:
        with suppress(StorageError):  # `renew` will mend it
            await self._store.write(table_id, lambda c: self._put(c, table_id, present))

    async def renew(self, present: Mapping[str, Presence]) -> None:
        def work(connection: Connection) -> None:
            now = time()
            renewal = (
                update(presence).where(self._mine).values(expires=now + self._presence_seconds)
            )
            rows = connection.execute(renewal.returning(presence))
            stored = {row.table_id: _presence(row.people, row.watchers) for row in rows}
            for table_id in stored.keys() | present.keys():
                if stored.get(table_id, NOBODY) != present.get(table_id, NOBODY):
                    self._put(connection, table_id, present.get(table_id, NOBODY))
            connection.execute(delete(presence).where(presence.c.expires < now - 3600))

        await self._store.write("", work)

    def _put(self, connection: Connection, table_id: str, present: Presence) -> None:
        connection.execute(delete(presence).where(self._mine, presence.c.table_id == table_id))
        if present != NOBODY:
            row = {
                "table_id": table_id,
                "server": self._server,
                "people": " ".join(present.people),
                "watchers": present.watchers,
                "expires": time() + self._presence_seconds,
            }
            connection.execute(insert(presence), row)
        self.announce(connection, Notice(table_id))

    def others(self, connection: Connection, table_id: str | None) -> dict[str, Presence]:
        query = select(presence).where(~self._mine, presence.c.expires > time())
        if table_id is not None:
            query = query.where(presence.c.table_id == table_id)
        found: dict[str, Presence] = {}
        for row in connection.execute(query):
            here = _presence(row.people, row.watchers)
            found[row.table_id] = found.get(row.table_id, NOBODY).plus(here)
        return found

    async def close(self) -> None:
        self._closing.set()
        with suppress(StorageError):
            await self.renew({})


def _presence(people: str, watchers: int) -> Presence:
    return Presence(frozenset(people.split()), watchers)
