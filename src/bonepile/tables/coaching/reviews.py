"""Reviews of a server's tables: queued, and worked out by processes of low priority.

Each part is stored as it is found, so any server can show the progress or finish the work. A claim
keeps two servers from doing the same review; if they do, they find the same.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Container, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pydantic_core import from_json

from bonepile.coach.parts import DEAL, Part, examine, parts_of
from bonepile.coach.reports import report
from bonepile.coach.shapes import Review
from bonepile.records.reader import read
from bonepile.rules.match import Match
from bonepile.tables.errors import Conflict, StorageError, TableError
from bonepile.tables.fair_queue import Backlog, FairQueue
from bonepile.tables.live.cache import TableCache
from bonepile.tables.live.cached_table import CachedTable
from bonepile.tables.model.recording import record_of
from bonepile.tables.model.table import Table
from bonepile.tables.storage.reviews import (
    is_claimed_by_another,
    load_findings,
    release_claim,
    save_findings,
    take_claim,
)
from bonepile.workers.pool import WorkerPool, cores

_AT_ONCE = 4
"""These take turns at the workers, so that a long review does not hold up the queue."""
_MOST_WORKERS = 4
_MOVES_A_DEAL = 10
"""The luck of a deal is measured against hundreds of others, and costs as much as so many moves."""
_MOST_HANDS = 3_000
"""With the most moves, that costs all that an address may spend at once."""
_CLAIM_SECONDS = 6.0
_PAUSE_AFTER_FAILURE = 10.0
log = logging.getLogger("bonepile")


def require_coach(table: Table) -> None:
    """The coach would be unfair to other people at the table, unless they agreed to it."""
    is_alone = not table.hosting and sum(seat.level is None for seat in table.seats) <= 1
    if not table.has_coach and not is_alone:
        raise TableError.of("coach_off")


class Plan(NamedTuple):
    """What is to be reviewed: a table's finished hands."""

    table_id: str
    match: Match
    record: str
    move_lines: list[int]
    parts: list[Part]

    @staticmethod
    def of(table: Table) -> "Plan":
        match = table.match_for(None)
        if table.is_live:
            require_coach(table)
        if match is None or not match.finished:
            raise TableError.of("no_finished_hand")
        if len(match.finished) > _MOST_HANDS:
            raise TableError.of("too_large-review-hands", limit=_MOST_HANDS)
        parts, record = parts_of(match.finished), record_of(table)
        match = replace(match, hand=None)
        return Plan(table.id, match, record, read(record).move_lines, parts)

    def cost(self, stored: Container[Part]) -> int:
        """Of the parts that are yet to be found, in moves."""
        left = [part.steps for part in self.parts if part not in stored]
        return sum(_MOVES_A_DEAL if step == DEAL else 1 for steps in left for step in steps)

    def review(self, stored: dict[Part, str]) -> Review:
        found = {part: from_json(text) for part, text in stored.items()}
        return report(self.match, self.move_lines, found)


class Reviews:
    def __init__(self, cache: TableCache, most_queued: float) -> None:
        self._cache = cache
        self._backlog = Backlog(most_queued)
        # A lone server need not wait for the claims that it held before a restart.
        self._server = secrets.token_hex(8) if cache.relay.shared else "alone"
        self._workers = WorkerPool(min(cores(), _MOST_WORKERS), niceness=10)
        self._places = FairQueue(_AT_ONCE, each=_AT_ONCE - 1)
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._failed: dict[str, float] = {}
        """When each review that has lately failed may be tried again."""
        self._plans = WeakKeyDictionary[CachedTable, tuple[object, Plan]]()

    async def plan(
        self, cached: CachedTable, run_metered: Callable[[Callable[[], Plan]], Awaitable[Plan]]
    ) -> Plan:
        """Kept with the cached table, because a client asks again and again while it waits."""
        table = cached.table
        # All that the record, and the right to a review, depend on.
        stage = table.status, table.seats, table.hands_dealt, table.last_hand, table.hosting
        if cached not in self._plans or self._plans[cached][0] != stage:
            self._plans[cached] = stage, await run_metered(partial(Plan.of, table))
        return self._plans[cached][1]

    async def stored(self, plan: Plan) -> dict[Part, str]:
        """The findings so far, as JSON."""
        return await self._cache.store.read(load_findings, plan.table_id, plan.parts)

    async def start(self, plan: Plan, address: str, charge: Callable[[], None]) -> None:
        """Unless some server is already at it. `charge` may refuse, and is called only for work."""
        table_id = plan.table_id
        if table_id in self._jobs or await self._cache.store.read(
            is_claimed_by_another, table_id, self._server
        ):
            return
        self._failed = {key: until for key, until in self._failed.items() if until > monotonic()}
        if table_id in self._jobs:  # another request got in while the claims were read
            return
        if table_id in self._failed or not self._backlog.has_capacity(address):
            raise TableError.of("busy-review")
        charge()
        claimed = asyncio.create_task(self._claim(table_id))
        self._backlog.add(address)
        self._jobs[table_id] = self._cache.in_background(self._review(plan, address, claimed))
        with suppress(Conflict):
            await asyncio.shield(claimed)  # so that the caller hears of a failing database

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._workers.close()

    async def _review(self, plan: Plan, address: str, claimed: asyncio.Task[None]) -> None:
        table_id = plan.table_id
        try:
            await claimed
            async with asyncio.TaskGroup() as group:
                keeping = group.create_task(self._keep_claim(table_id))
                async with self._places.turn(address), asyncio.TaskGroup() as tasks:
                    stored = await self.stored(plan)
                    waiting = (part for part in plan.parts if part not in stored)
                    for _ in range(self._workers.size):
                        tasks.create_task(self._work(table_id, plan.record, waiting))
                keeping.cancel()
        except* Conflict:
            pass  # the table was deleted, or another server has taken over
        except* StorageError:
            self._failed[table_id] = monotonic() + _PAUSE_AFTER_FAILURE
        except* Exception as failures:
            log.error("A review failed", exc_info=failures)
            self._failed[table_id] = monotonic() + _PAUSE_AFTER_FAILURE
        finally:
            del self._jobs[table_id]
            self._backlog.remove(address)
        with suppress(StorageError):
            await self._cache.store.write(table_id, partial(release_claim, table_id, self._server))

    async def _work(self, table_id: str, record: str, waiting: Iterator[Part]) -> None:
        for part in waiting:
            found = await asyncio.wrap_future(self._workers.submit(examine, record, part))
            await self._cache.store.write(table_id, partial(save_findings, table_id, part, found))

    async def _keep_claim(self, table_id: str) -> None:
        while True:
            await asyncio.sleep(_CLAIM_SECONDS / 3)
            await self._claim(table_id)

    async def _claim(self, table_id: str) -> None:
        taking = partial(take_claim, table_id, self._server, _CLAIM_SECONDS)
        await self._cache.store.write(table_id, taking)
