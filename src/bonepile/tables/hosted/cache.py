"""All the tournaments of one server. Every change is committed first, and reaches tables second."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic, time
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from bonepile.tables.errors import Conflict, StorageError, TableError
from bonepile.tables.hosted import round_tables, storage
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.storage import Change
from bonepile.tables.live.cache import Command, TableCache
from bonepile.tables.live.relay import Notice
from bonepile.tables.model.identity import TABLE_ID
from bonepile.tables.model.table import Table

MOST_CACHED = 200
Plan = Callable[[Tournament], Awaitable[Change]]
_RACING_SECONDS = 20
"""How long a change may keep losing to other servers' changes."""
_MOST_RESUMED = 20
_CHECK_SECONDS = 5, 3600
"""The least and the most between looks at a tournament's tables, in case a server was killed."""


class TournamentCache:
    """The database decides what a tournament is, and other servers may write to it too."""

    def __init__(self, tables: TableCache) -> None:
        self.tables = tables
        self.store = tables.store
        self.on_change: Callable[[str], None] = lambda tournament_id: None
        self._loaded = OrderedDict[str, Tournament]()
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._wanting_sync: set[str] = set()

    async def current(self, tournament_id: str) -> Tournament:
        if (tournament := await self._stored(tournament_id)).deleted:
            raise TableError.of("not_found-tournament")
        return tournament

    async def add(self, tournament: Tournament) -> None:
        """Raises Conflict if its id or code is taken."""
        await self.store.write_alone(partial(storage.add, tournament=tournament))

    async def apply(
        self, tournament_id: str, command: Callable[[Tournament], Tournament]
    ) -> Tournament:
        async def plan(tournament: Tournament) -> Change:
            return Change(command(tournament))

        return await self.change(tournament_id, plan)

    async def change(self, tournament_id: str, plan: Plan) -> Tournament:
        """Plan a change, again if another server got in first, and carry it out.

        The tables that a round gains are made in the same transaction.
        """
        async with self._lock(tournament_id):
            give_up = monotonic() + _RACING_SECONDS
            while monotonic() < give_up:
                before = await self.current(tournament_id)
                with suppress(Conflict):
                    if (change := await plan(before)).tournament is before:
                        return before
                    after = await self._commit(before, change)
                    break
            else:
                raise TableError.of("busy-tournament")
        if storage.concerns_tables(before, after):
            with suppress(StorageError, TableError):  # the change stands, and so does `due`
                await self.sync(tournament_id)
        return after

    def on_table_change(self, table: Table) -> None:
        if (hosting := table.hosting) and not table.is_live and hosting.holder in table.listed:
            self.on_change(hosting.tournament)
            self._sync_soon(hosting.tournament)

    async def resume_overdue(self, every: float) -> None:
        """For ever: takes up what a killed server, or a failing database, left undone."""
        while True:
            with suppress(StorageError):
                for overdue in await self.store.read(storage.overdue, time(), _MOST_RESUMED):
                    self._sync_soon(overdue)
            await asyncio.sleep(every)

    async def sync(self, tournament_id: str) -> None:
        """Brings its tables in line with it. Any server may, at any time, and a kill loses nothing.

        What is left to do is read from the tables themselves, and `due` stays until it is done.
        """
        async with self._lock(f"tables of {tournament_id}"):
            self._wanting_sync.discard(tournament_id)
            while True:
                with suppress(Conflict):  # it changed meanwhile, so we may have done the old thing
                    return await self._sync(await self._stored(tournament_id))

    def _sync_soon(self, tournament_id: str) -> None:
        if tournament_id not in self._wanting_sync:
            self._wanting_sync.add(tournament_id)
            self.tables.in_background(self.sync(tournament_id))

    async def _sync(self, tournament: Tournament) -> None:
        spots = round_tables.spots(tournament)

        async def change_each(
            tables: Iterable[Table],
            command: Callable[[Tournament, round_tables.Spot | None, Table], Table],
        ) -> list[Table]:
            changes = (
                self._change_table(each, partial(command, tournament, spots.get(each.id)))
                for each in tables
            )
            return [table for table in await asyncio.gather(*changes) if table]

        held = await self.store.read(round_tables.held_tables, tournament)
        held = await change_each(held, round_tables.synced)
        live = [table for table in held if table.is_live]
        spent = {table.terms.secret for table in held} - {table.terms.secret for table in live}
        if (opened := round_tables.without_secrets(tournament, spent)) is not tournament:
            tournament = await self._commit(tournament, Change(opened))
        await change_each((t for t in held if t.terms.secret in spent), round_tables.released)
        if tournament.deleted:
            await self.store.write_alone(partial(storage.erase, tournament_id=tournament.id))
            self._loaded.pop(tournament.id, None)
            if tournament.kind == "class":
                await self.store.empty_log()
        else:
            due = _next_check(tournament, live)
            await self.store.write_alone(partial(storage.set_due, known=tournament, due=due))

    async def _change_table(self, row: Table, command: Command) -> Table | None:
        """Only a table that needs the command is loaded. None if it has been deleted."""
        if command(row) is row:
            return row
        try:
            return (await self.tables.change(row.id, command)).table
        except TableError as refusal:
            if refusal.code != "not_found":
                raise
            return None

    async def _commit(self, before: Tournament, change: Change) -> Tournament:
        claims = change.tournament.waiting_claims()
        after = replace(
            change.tournament, claims=claims, revision=before.revision + 1, updated=time()
        )
        gone = [Notice(table_id) for table_id, _ in change.undone_tables]

        def work(connection: Connection) -> None:
            made = round_tables.new_tables(before, after)
            storage.save(connection, before, change._replace(tournament=after), made)
            for notice in gone:
                self.tables.relay.announce(connection, notice)

        await self.store.write_alone(work)
        self._keep(after)
        for notice in gone:
            self.tables.on_notice(notice)
        self.on_change(after.id)
        return after

    async def _stored(self, tournament_id: str) -> Tournament:
        if not TABLE_ID.fullmatch(tournament_id):
            raise TableError.of("not_found-tournament")
        # One at a time, so that a room full of phones has it read once.
        async with self._lock(f"reading {tournament_id}"):
            known = self._loaded.get(tournament_id)
            try:
                return self._keep(await self.store.read(storage.load, tournament_id, known))
            except TableError:
                self._loaded.pop(tournament_id, None)
                raise

    def _keep(self, tournament: Tournament) -> Tournament:
        self._loaded[tournament.id] = tournament
        self._loaded.move_to_end(tournament.id)
        if len(self._loaded) > MOST_CACHED:
            self._loaded.popitem(last=False)
        return tournament

    def _lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


def _next_check(tournament: Tournament, live: list[Table]) -> float | None:
    """The longer its tables have been quiet, the later."""
    if not live:
        return None
    quiet = time() - max(tournament.updated, *(table.updated for table in live))
    soonest, latest = _CHECK_SECONDS
    return time() + min(max(soonest, quiet / 10), latest)
