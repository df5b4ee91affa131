"""The regular round that mends whatever a notice or a killed server left undone."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic, time

from bonepile.rules.errors import Refusal
from bonepile.tables.live.cache import TableCache
from bonepile.tables.live.presence import forget_silent_pollers
from bonepile.tables.playing.scheduler import TurnScheduler
from bonepile.tables.states.snapshot import NOBODY
from bonepile.tables.storage.queries import changed_since, overdue
from bonepile.tables.timing import Timing

MOST_CACHED = 5000
"""Tables that nobody watches. Any more leave memory, however lately they were used."""
MOST_MOVES = 500_000
"""The same, for the moves in them."""
_MOST_RESUMED = 500
_CHECKED_AT_ONCE = 500
log = logging.getLogger("bonepile")


class Maintenance:
    def __init__(self, cache: TableCache, turns: TurnScheduler, timing: Timing) -> None:
        self._cache = cache
        self._turns = turns
        self._timing = timing

    async def run(self) -> None:
        while True:
            forget_silent_pollers(self._cache, monotonic() - self._timing.polling)
            self._evict_idle()
            for step in (self._resume_overdue, self._refresh_stale, self._share_presence):
                try:
                    with suppress(Refusal):
                        await step()
                except Exception:
                    log.exception("A round of maintenance failed")
            await asyncio.sleep(self._timing.rounds)

    def _evict_idle(self) -> None:
        loaded, stale = self._cache.loaded, monotonic() - self._timing.idle
        unsubscribed = [cached for cached in loaded.values() if not cached.subscribers]
        count, moves = len(unsubscribed), sum(cached.table.version for cached in unsubscribed)
        for cached in sorted(unsubscribed, key=lambda cached: cached.last_used):
            if cached.last_used > stale and count <= MOST_CACHED and moves <= MOST_MOVES:
                break
            if not cached.lock.locked() and not self._turns.is_scheduled(cached.table.id):
                del loaded[cached.table.id]
                count, moves = count - 1, moves - cached.table.version

    async def _resume_overdue(self) -> None:
        by = time() - self._turns.takeover
        waiting = await self._cache.store.read(overdue, by, self._turns.busy_makers, _MOST_RESUMED)
        for table_id, maker in waiting.items():
            if not self._turns.is_scheduled(table_id) and not self._turns.is_busy_with(maker):
                # Each on its own, so that one damaged table does not hold up the rest.
                await asyncio.wait([self._cache.in_background(self._resume(table_id))])

    async def _resume(self, table_id: str) -> None:
        self._turns.schedule(await self._cache.current(table_id), made_here=False)

    async def _refresh_stale(self) -> None:
        """Only sockets need this: a request checks the revision for itself."""
        watched = [cached for cached in self._cache.loaded.values() if cached.subscribers]
        for start in range(0, len(watched), _CHECKED_AT_ONCE):
            some = {each.table.id: each for each in watched[start : start + _CHECKED_AT_ONCE]}
            known = {table_id: cached.table.revision for table_id, cached in some.items()}
            for table_id, revision in (await self._cache.store.read(changed_since, known)).items():
                if revision is None or revision > some[table_id].table.revision:
                    self._cache.in_background(self._cache.refresh(some[table_id]))

    async def _share_presence(self) -> None:
        cache = self._cache
        if not cache.relay.shared:
            return
        in_use = [each for each in cache.loaded.values() if each.subscribers or each.pollers]
        await cache.relay.renew({each.table.id: each.present_at(each.table) for each in in_use})
        others = await cache.store.read(cache.relay.others, None)
        for cached in in_use:
            if cached.subscribers and others.get(cached.table.id, NOBODY) != cached.elsewhere:
                cache.in_background(cache.refresh(cached))
