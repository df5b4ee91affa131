"""Reviews of a server's tables: queued, worked out by processes of low priority, and stored.

Each part is stored as it is found, so any server can show the progress or finish the work. A claim
keeps two servers from doing the same review; if they do, they find the same.
"""

import asyncio
import json
import logging
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from time import monotonic, time

from pydantic_core import from_json
from sqlalchemy import Connection, delete, insert, or_, select

from bonepile.coach.parts import EDITION, Part, examine, parts_of
from bonepile.coach.reports import report
from bonepile.coach.shapes import Findings, Review
from bonepile.coach.workers import WorkerError, Workers
from bonepile.records.reader import read
from bonepile.tables.errors import Conflict, StorageError, TableError
from bonepile.tables.hall import Hall
from bonepile.tables.schema import review_claims, reviews
from bonepile.tables.table import Table

_AT_ONCE = 4
"""These take turns at the workers, so that a long review does not hold up the queue."""
_MOST_WORKERS = 4
_CLAIM_SECONDS = 6.0
_PAUSE_AFTER_FAILURE = 10.0
log = logging.getLogger("bonepile")


def require_coach(table: Table) -> None:
    """The coach would be unfair to other people at the table, unless they agreed to it."""
    if not table.terms.coach and sum(seat.level is None for seat in table.seats) > 1:
        raise TableError("the coach is off at this table until the match is over", "coach_off")


def parts_to_review(table: Table) -> list[Part]:
    if table.is_live:
        require_coach(table)
    if table.match is None or not table.match.finished:
        raise TableError("there is nothing to review until a hand is over", "no_finished_hand")
    return parts_of(table.match.finished)


def review_so_far(table: Table, found: dict[Part, Findings]) -> Review:
    assert table.match is not None
    return report(replace(table.match, hand=None), _move_lines(table.record()), found)


@lru_cache(maxsize=64)  # a client asks again and again
def _move_lines(record: str) -> list[int]:
    return read(record).move_lines


class Reviews:
    def __init__(self, hall: Hall, most_queued: float) -> None:
        self._hall = hall
        self._most_queued = most_queued
        self._server = secrets.token_hex(8)
        self._workers = Workers(min(os.cpu_count() or 1, _MOST_WORKERS), gently=True)
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._failed: dict[str, float] = {}
        """When each review that has lately failed may be tried again."""

    async def found(self, table_id: str, parts: list[Part]) -> dict[Part, Findings]:
        return await self._hall.store.read(_stored, table_id, parts)

    async def start(self, table: Table, missing: list[Part], charge: Callable[[], None]) -> None:
        """Unless some server is already at it. `charge` may refuse, and is called only for work."""
        if table.id in self._jobs or await self._hall.store.read(_is_claimed, table.id):
            return
        self._failed = {key: until for key, until in self._failed.items() if until > monotonic()}
        if table.id in self._failed or len(self._jobs) >= self._most_queued:
            raise TableError("the coach cannot take this review now: try again soon", "busy")
        if table.id not in self._jobs:
            charge()
            claimed = asyncio.create_task(self._claim(table.id))
            self._jobs[table.id] = self._hall.errand(self._review(table, missing, claimed))
            with suppress(Conflict):
                await asyncio.shield(claimed)  # so that the caller hears of a failing database

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._workers.close()

    async def _review(self, table: Table, missing: list[Part], claimed: asyncio.Task[None]) -> None:
        try:
            await claimed
            async with asyncio.TaskGroup() as group:
                keeping = group.create_task(self._keep_claim(table.id))
                async with self._places, asyncio.TaskGroup() as crew:
                    record, waiting = await asyncio.to_thread(table.record), iter(missing)
                    for _ in range(self._workers.size):
                        crew.create_task(self._work(table.id, record, waiting))
                keeping.cancel()
        except* Conflict:
            pass  # the table was deleted, or another server has taken over
        except* (WorkerError, StorageError) as failures:
            log.error("A review failed", exc_info=failures)
            self._failed[table.id] = monotonic() + _PAUSE_AFTER_FAILURE
        finally:
            del self._jobs[table.id]
        with suppress(StorageError):
            await self._hall.store.write(table.id, partial(_release, table.id, self._server))

    async def _work(self, table_id: str, record: str, waiting: Iterator[Part]) -> None:
        for part in waiting:
            found = await asyncio.wrap_future(self._workers.submit(examine, record, part))
            await self._hall.store.write(table_id, partial(_save, table_id, part, found))

    async def _keep_claim(self, table_id: str) -> None:
        while True:
            await asyncio.sleep(_CLAIM_SECONDS / 3)
            await self._claim(table_id)

    async def _claim(self, table_id: str) -> None:
        await self._hall.store.write(table_id, partial(_take, table_id, self._server))


def _stored(connection: Connection, table_id: str, parts: list[Part]) -> dict[Part, Findings]:
    wanted = {(part.hand, part.steps.start): part for part in parts}
    own = reviews.c.table_id == table_id, reviews.c.edition == EDITION
    rows = connection.execute(
        select(reviews.c.hand, reviews.c.step, reviews.c.findings).where(*own)
    )
    return {wanted[h, step]: from_json(text) for h, step, text in rows.all() if (h, step) in wanted}


def _save(table_id: str, part: Part, found: Findings, connection: Connection) -> None:
    place = {"table_id": table_id, "hand": part.hand, "step": part.steps.start}
    connection.execute(delete(reviews).filter_by(**place))
    findings = json.dumps(found, separators=(",", ":"))
    connection.execute(insert(reviews).values(**place, edition=EDITION, findings=findings))


def _is_claimed(connection: Connection, table_id: str) -> bool:
    expires = connection.scalar(select(review_claims.c.expires).filter_by(table_id=table_id))
    return expires is not None and expires > time()


def _take(table_id: str, server: str, connection: Connection) -> None:
    """Breaks the unique key, and so raises Conflict, while another server's claim stands."""
    _release(table_id, server, connection)
    claim = {"table_id": table_id, "server": server, "expires": time() + _CLAIM_SECONDS}
    connection.execute(insert(review_claims).values(claim))


def _release(table_id: str, server: str, connection: Connection) -> None:
    free = or_(review_claims.c.server == server, review_claims.c.expires <= time())
    connection.execute(delete(review_claims).where(review_claims.c.table_id == table_id, free))
