"""All the tables of one server. Every change is committed first, and shown second."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from time import monotonic, time

from sqlalchemy import Connection

from bonepile.rules.errors import Refusal
from bonepile.rules.frozen import replace
from bonepile.tables.errors import Conflict, StorageError, TableError
from bonepile.tables.live.cached_table import CachedTable
from bonepile.tables.live.relay import Notice, Relay
from bonepile.tables.model.identity import TABLE_ID
from bonepile.tables.model.outcomes import with_outcomes
from bonepile.tables.model.table import Table
from bonepile.tables.states.snapshot import NOBODY, Presence, Snapshot
from bonepile.tables.storage.loading import load_updates
from bonepile.tables.storage.saving import add_table, save_change
from bonepile.tables.storage.sqlite_moves import (
    as_ordinary_move,
    can_store_together,
    save_ordinary_moves,
)
from bonepile.tables.storage.store import Runner, Store

Command = Callable[[Table], Table]
log = logging.getLogger("bonepile")


class TableCache:
    """The database decides what a table is, and other servers may write to it too."""

    def __init__(self, store: Store, relay: Relay) -> None:
        self.store = store
        self.relay = relay
        self.loaded: dict[str, CachedTable] = {}
        self.on_change: Callable[[CachedTable, bool], None] = lambda cached, made_here: None
        self.on_save: list[Callable[[Connection, Table, Table], None]] = []
        """Each is given a hosted table before and after a change, in the same transaction."""
        self._stores_together = can_store_together(store.engine)
        self._loading: dict[str, asyncio.Task[CachedTable]] = {}
        self._background: set[asyncio.Task[None]] = set()
        self._started = time()

    async def get(self, table_id: str, runner: Runner | None = None) -> CachedTable:
        """The table as this server last knew it. If it must be loaded, `runner` runs that."""
        if cached := self.loaded.get(table_id):
            cached.last_used = monotonic()
            return cached
        if not TABLE_ID.fullmatch(table_id):
            raise TableError.of("not_found")
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id, runner))
        return await asyncio.shield(self._loading[table_id])

    async def current(self, table_id: str) -> CachedTable:
        """The table as it is stored. With the database out of reach, we cannot know that."""
        was_loaded, cached = table_id in self.loaded, await self.get(table_id)
        if was_loaded and not self.relay.is_current(cached.table):
            await self.refresh(cached)
        return cached

    async def refresh(self, cached: CachedTable) -> None:
        async with cached.lock:
            await self._catch_up(cached)

    async def add(self, table: Table) -> CachedTable:
        """Raises Conflict if the table's id or code is taken."""
        await self.store.write(table.id, lambda connection: add_table(connection, table))
        return self._open(CachedTable(table), made_here=True)

    async def change(
        self, table_id: str, command: Command, follow_up: Command | None = None
    ) -> Snapshot:
        """Apply a command, again if another server got in first.

        `follow_up` makes, from the result, a new table to be stored in the same transaction.
        """
        cached = await self.get(table_id)
        async with cached.lock:
            while True:
                try:
                    after = command(cached.table)
                    if after is not cached.table:
                        await self._commit(cached, after, follow_up)
                        return cached.snapshot
                except StorageError:
                    raise
                except (Refusal, Conflict):
                    if not await self._catch_up(cached):
                        raise
                else:
                    if not await self._catch_up(cached):
                        return cached.snapshot

    def on_notice(self, notice: Notice) -> None:
        if (cached := self.loaded.get(notice.table_id)) is None:
            return
        if notice.reaction:
            cached.broadcast(notice.reaction)
        else:
            self.in_background(self.refresh(cached))

    def in_background(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Run something that nobody waits for. If it is refused, `Maintenance` tries again."""

        def finished(task: asyncio.Task[None]) -> None:
            self._background.discard(task)
            if not task.cancelled() and not isinstance(task.exception(), Refusal | None):
                log.error("A background task failed", exc_info=task.exception())

        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(finished)
        return task

    async def close(self) -> None:
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, *self._loading.values(), return_exceptions=True)
        await self.relay.close()
        await self.store.close()

    async def _commit(self, cached: CachedTable, changed: Table, follow_up: Command | None) -> None:
        before = cached.table
        after = with_outcomes(before, changed)
        after = replace(after, revision=before.revision + 1, updated=time())

        def work(connection: Connection) -> None:
            save_change(connection, before, after)
            for save_more in self.on_save if after.hosting else ():
                save_more(connection, before, after)
            if follow_up:
                add_table(connection, follow_up(after))
            self.relay.announce(connection, Notice(after.id))

        if self._stores_together and not follow_up and (move := as_ordinary_move(before, after)):
            await self.store.write_with_others(after.id, save_ordinary_moves, move)
        else:
            await self.store.write(after.id, work)
        if after.listed:
            cached.show(after)
            self.on_change(cached, True)
        else:
            self._evict(cached)

    async def _load(self, table_id: str, runner: Runner | None) -> CachedTable:
        try:
            updates, elsewhere = await self.store.read(self._read, table_id, None, runner=runner)
        finally:
            del self._loading[table_id]
        table = updates[-1]
        if table.clock_runs_out and not self.relay.shared:
            # Nobody's clock runs while the only server is down.
            table = replace(table, turn_began=max(table.turn_began, self._started))
        return self._open(CachedTable(table, elsewhere), made_here=False)

    async def _catch_up(self, cached: CachedTable) -> bool:
        """Show what other servers have done, and say whether they have done anything."""
        if self.relay.is_current(cached.table):
            return False
        try:
            updates, cached.elsewhere = await self.store.read(
                self._read, cached.table.id, cached.table
            )
        except TableError:
            self._evict(cached)
            raise
        for table in updates:
            cached.show(table)
        if updates:
            self.on_change(cached, False)
        return cached.show_presence() or bool(updates)

    def _read(
        self, connection: Connection, table_id: str, known: Table | None
    ) -> tuple[list[Table], Presence]:
        updates = load_updates(connection, table_id, known)
        return updates, self.relay.others(connection, table_id).get(table_id, NOBODY)

    def _open(self, cached: CachedTable, made_here: bool) -> CachedTable:
        cached = self.loaded.setdefault(cached.table.id, cached)
        self.on_change(cached, made_here)
        return cached

    def _evict(self, cached: CachedTable) -> None:
        if self.loaded.get(cached.table.id) is cached:
            del self.loaded[cached.table.id]
        cached.broadcast(None)
