"""The database, off the event loop: reads on a few threads, and writes committed in groups."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine, delete, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from bonepile.tables.errors import Conflict, StorageError
from bonepile.tables.model.identity import new_id
from bonepile.tables.storage.database import cause_of
from bonepile.tables.storage.schema import presence, tables

Result = TypeVar("Result")
Item = TypeVar("Item")
Arguments = TypeVarTuple("Arguments")
Work = Callable[[Connection], object]
log = logging.getLogger("bonepile")
_LARGEST_GROUP = 128


class Runner(Protocol):
    async def __call__(self, work: Callable[[], Result], /) -> Result: ...


class _Write(NamedTuple):
    key: str
    save: Callable[[Connection, Sequence[Any]], object]
    item: object
    done: asyncio.Future[None]


class Store:
    """Runs functions of a connection. A failing database raises StorageError."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(4, "bonepile-read")
        self._writer = ThreadPoolExecutor(1, "bonepile-write")
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self._logged_failures: set[str] = set()
        """Why the database has failed since its last commit."""
        self._checking: asyncio.Task[None] | None = None

    async def read(
        self,
        query: Callable[[Connection, *Arguments], Result],
        *arguments: *Arguments,
        runner: Runner | None = None,
    ) -> Result:
        """A long query brings its own `runner`, and leaves the shared threads to short ones."""

        def run() -> Result:
            try:
                with self.engine.connect() as connection:
                    return query(connection, *arguments)
            except SQLAlchemyError as error:
                raise self._failure(error) from None

        if runner:
            return await runner(run)
        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, key: str, work: Work) -> None:
        """Returns once the work is durable. It may be run again after a rollback.

        `key` names what it locks, such as a table.
        Raises Conflict if the work does, or if it breaks a unique key.
        """
        await self.write_with_others(key, lambda connection, _: work(connection), None)

    async def write_with_others(
        self, key: str, save: Callable[[Connection, Sequence[Item]], object], item: Item
    ) -> None:
        """Like `write`. One call of `save` may be given the items of several callers."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(key, save, item, done))
        self._committing = self._committing or asyncio.create_task(self._commit_waiting())
        await done

    async def write_alone(self, work: Work) -> None:
        """Like `write`, in a transaction of its own: for work that locks several tables.

        It must lock them in the order of their ids, as a group of writes does.
        """
        loop = asyncio.get_running_loop()
        write = _Write("", lambda connection, _: work(connection), None, loop.create_future())
        [error] = await loop.run_in_executor(self._writer, self._commit, [write])
        if error:
            raise error

    async def empty_log(self) -> None:
        """SQLite's write-ahead log holds deleted rows until it is emptied."""
        if self.engine.dialect.name == "sqlite":
            checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
            await self.write_alone(lambda connection: connection.exec_driver_sql(checkpoint).all())

    async def check(self) -> None:
        """Raises StorageError if the database cannot be read or, after a failure, written."""
        if self._checking is None or self._checking.done():  # callers share a check
            probe = (
                self.write("", _write_nothing) if self._logged_failures else self.read(_read_a_row)
            )
            self._checking = asyncio.create_task(probe)
        await asyncio.shield(self._checking)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.engine.dispose()

    async def _commit_waiting(self) -> None:
        """What arrives while one commit waits for the disk shares the next."""
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting[:_LARGEST_GROUP], self._waiting[_LARGEST_GROUP:]
            group.sort(key=lambda write: write.key)  # one order of locks, so no deadlock
            errors = await loop.run_in_executor(self._writer, self._commit, group)
            for write, error in zip(group, errors, strict=True):
                if write.done.cancelled():
                    continue
                if error:
                    write.done.set_exception(error)
                else:
                    write.done.set_result(None)
        self._committing = None

    def _commit(self, group: list[_Write]) -> list[Exception | None]:
        if not group:
            return []
        reached, items = 0, list[object]()
        try:
            with self.engine.begin() as connection:
                for save, writes in groupby(group, key=lambda write: write.save):
                    reached, items = reached + len(items), [write.item for write in writes]
                    save(connection, items)
        except Exception as error:
            if isinstance(error, SQLAlchemyError) and not isinstance(error, IntegrityError):
                return [self._failure(error) for _ in group]
            # One write's fault must not fail its neighbours, nor cost each a commit of its own.
            if middle := reached or len(items) // 2:
                return self._commit(group[:middle]) + self._commit(group[middle:])
            fault = Conflict() if isinstance(error, IntegrityError) else error
            return [fault, *self._commit(group[1:])]
        self._logged_failures.clear()
        return [None] * len(group)

    def _failure(self, error: SQLAlchemyError) -> StorageError:
        if (cause := cause_of(error)) not in self._logged_failures:
            self._logged_failures.add(cause)
            log.error("The database failed: %s", cause)
        return StorageError.of("storage")


def _read_a_row(connection: Connection) -> None:
    connection.execute(select(tables.c.id).limit(1)).all()


def _write_nothing(connection: Connection) -> None:
    """Leaves no row behind, but must reach the disk all the same."""
    key = {"table_id": "", "server": new_id()}
    connection.execute(insert(presence).values(**key, people="", watchers=0, expires=0))
    connection.execute(delete(presence).filter_by(**key))
