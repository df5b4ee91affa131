"""All the tables of one server. Every change is committed first, and shown second."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import replace
from time import monotonic, time

from sqlalchemy import Connection

from bonepile.rules.errors import Refusal
from bonepile.tables.errors import Conflict, StorageError, TableError, no_such_table
from bonepile.tables.keys import TABLE_ID
from bonepile.tables.loading import has_command
from bonepile.tables.play import command_key, person_moves
from bonepile.tables.relay import Notice, Relay
from bonepile.tables.room import Room
from bonepile.tables.saving import add_table, save_change
from bonepile.tables.states import NOBODY, Moment, Presence
from bonepile.tables.store import Runner, Store
from bonepile.tables.stored import news_of
from bonepile.tables.table import Table

Command = Callable[[Table], Table]
log = logging.getLogger("bonepile")


class Hall:
    """Its rooms are only a cache: the database decides, and other servers may write to it too."""

    def __init__(self, store: Store, relay: Relay) -> None:
        self.store = store
        self.relay = relay
        self.rooms: dict[str, Room] = {}
        self.on_change: Callable[[Room, bool], None] = lambda room, made_here: None
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self._opened = time()

    async def room(self, table_id: str, runner: Runner | None = None) -> Room:
        """The table as this server last knew it. If it must be loaded, `runner` runs that."""
        if room := self.rooms.get(table_id):
            room.last_used = monotonic()
            return room
        if not TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id, runner))
        return await asyncio.shield(self._loading[table_id])

    async def current(self, table_id: str) -> Room:
        """The table as it is stored. With the database out of reach, we cannot know that."""
        was_loaded, room = table_id in self.rooms, await self.room(table_id)
        if was_loaded and not self.relay.vouches_for(room.table):
            await self.refresh(room)
        return room

    async def refresh(self, room: Room) -> None:
        async with room.lock:
            await self._catch_up(room)

    async def add(self, table: Table) -> Room:
        """Raises Conflict if the table's id or code is taken."""
        await self.store.write(table.id, lambda connection: add_table(connection, table))
        return self._open(Room(table), made_here=True)

    async def change(
        self, table_id: str, command: Command, sequel: Command | None = None
    ) -> Moment:
        """Apply a command, again if another server got in first.

        `sequel` makes, from the result, a new table to be stored in the same transaction.
        """
        room = await self.room(table_id)
        async with room.lock:
            while True:
                try:
                    after = command(room.table)
                    if after is not room.table:
                        await self._commit(room, after, sequel)
                        return room.moment
                except StorageError:
                    raise
                except (Refusal, Conflict):
                    if not await self._catch_up(room):
                        raise
                else:
                    if not await self._catch_up(room):
                        return room.moment

    async def move(
        self, table_id: str, token: str | None, command_id: str, version: int, move: str
    ) -> Moment:
        """A command that was already obeyed succeeds, and changes nothing."""
        try:
            return await self.change(
                table_id, lambda table: person_moves(table, token, command_id, version, move)
            )
        except StorageError:
            raise
        except (Refusal, Conflict):
            room = await self.room(table_id)
            command = command_key(room.table.player(token), command_id)
            if not await self.store.read(has_command, table_id, command):
                raise
            return (await self.current(table_id)).moment

    def hear(self, notice: Notice) -> None:
        if (room := self.rooms.get(notice.table_id)) is None:
            return
        if notice.reaction:
            room.tell(notice.reaction)
        else:
            self.errand(self.refresh(room))

    def errand(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """Run something that nobody waits for. If it is refused, the caretaker tries again."""

        def finished(task: asyncio.Task[None]) -> None:
            self._errands.discard(task)
            if not task.cancelled() and not isinstance(task.exception(), Refusal | None):
                log.error("A background task failed", exc_info=task.exception())

        task = asyncio.create_task(work)
        self._errands.add(task)
        task.add_done_callback(finished)
        return task

    async def close(self) -> None:
        for task in self._errands:
            task.cancel()
        await asyncio.gather(*self._errands, *self._loading.values(), return_exceptions=True)
        await self.relay.close()
        await self.store.close()

    async def _commit(self, room: Room, changed: Table, sequel: Command | None) -> None:
        before = room.table
        after = replace(changed, revision=before.revision + 1, updated=time())

        def work(connection: Connection) -> None:
            save_change(connection, before, after)
            if sequel:
                add_table(connection, sequel(after))
            self.relay.announce(connection, Notice(after.id))

        await self.store.write(after.id, work)
        if after.listed:
            room.show(after)
            self.on_change(room, True)
        else:
            self._shut(room)

    async def _load(self, table_id: str, runner: Runner | None) -> Room:
        try:
            news, elsewhere = await self.store.read(self._read, table_id, None, runner=runner)
        finally:
            del self._loading[table_id]
        table = news[-1]
        if table.clock_runs_out and not self.relay.shared:
            # Nobody's clock runs while the only server is down.
            table = replace(table, turn_began=max(table.turn_began, self._opened))
        return self._open(Room(table, elsewhere), made_here=False)

    async def _catch_up(self, room: Room) -> bool:
        """Show what other servers have done, and say whether they have done anything."""
        if self.relay.vouches_for(room.table):
            return False
        try:
            news, room.elsewhere = await self.store.read(self._read, room.table.id, room.table)
        except TableError:
            self._shut(room)
            raise
        for table in news:
            room.show(table)
        if news:
            self.on_change(room, False)
        return room.show_presence() or bool(news)

    def _read(
        self, connection: Connection, table_id: str, known: Table | None
    ) -> tuple[list[Table], Presence]:
        news = news_of(connection, table_id, known)
        return news, self.relay.others(connection, table_id).get(table_id, NOBODY)

    def _open(self, room: Room, made_here: bool) -> Room:
        room = self.rooms.setdefault(room.table.id, room)
        self.on_change(room, made_here)
        return room

    def _shut(self, room: Room) -> None:
        if self.rooms.get(room.table.id) is room:
            del self.rooms[room.table.id]
        room.tell(None)
