"""The regular round that heals whatever a notice or a killed server left undone."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic, time

from bonepile.rules.errors import Refusal
from bonepile.tables.company import forget_silent_pollers
from bonepile.tables.hall import Hall
from bonepile.tables.loading import overdue, revisions
from bonepile.tables.states import NOBODY
from bonepile.tables.timing import Timing
from bonepile.tables.turns import Turns

MOST_ROOMS = 5000
"""Beyond this many, tables that nobody watches leave memory however lately they were used."""
MOST_MOVES = 500_000
"""The same, for the moves in them."""
_MOST_RESUMED = 500
log = logging.getLogger("bonepile")


class Caretaker:
    def __init__(self, hall: Hall, turns: Turns, timing: Timing) -> None:
        self._hall = hall
        self._turns = turns
        self._timing = timing

    async def run(self) -> None:
        while True:
            self._forget_silent_pollers()
            self._clear_idle_rooms()
            for chore in (self._resume_overdue, self._heal, self._share_presence):
                try:
                    with suppress(Refusal):
                        await chore()
                except Exception:
                    log.exception("The caretaker's round failed")
            await asyncio.sleep(self._timing.rounds)

    def _forget_silent_pollers(self) -> None:
        since = monotonic() - self._timing.polling
        for room in self._hall.rooms.values():
            forget_silent_pollers(self._hall, room, since)

    def _clear_idle_rooms(self) -> None:
        rooms, stale = self._hall.rooms, monotonic() - self._timing.idle
        unwatched = [room for room in rooms.values() if not room.watchers]
        moves = sum(room.table.version for room in unwatched)
        for room in sorted(unwatched, key=lambda room: room.last_used):
            if room.last_used > stale and len(rooms) <= MOST_ROOMS and moves <= MOST_MOVES:
                break
            if not room.lock.locked() and not self._turns.is_attending(room.table.id):
                del rooms[room.table.id]
                moves -= room.table.version

    async def _resume_overdue(self) -> None:
        by = time() - self._turns.takeover
        waiting = await self._hall.store.read(overdue, by, self._turns.busy_makers, _MOST_RESUMED)
        for table_id, maker in waiting.items():
            if not self._turns.is_attending(table_id) and not self._turns.is_busy_with(maker):
                # Each on its own, so that one damaged table does not hold up the rest.
                await asyncio.wait([self._hall.errand(self._resume(table_id))])

    async def _resume(self, table_id: str) -> None:
        self._turns.attend(await self._hall.current(table_id), made_here=False)

    async def _heal(self) -> None:
        """Only sockets need this: a request checks the revision for itself."""
        watched = {table_id: room for table_id, room in self._hall.rooms.items() if room.watchers}
        if watched:
            stored = await self._hall.store.read(revisions, list(watched))
            for table_id, room in watched.items():
                if table_id not in stored or stored[table_id] > room.table.revision:
                    self._hall.errand(self._hall.refresh(room))

    async def _share_presence(self) -> None:
        hall = self._hall
        if not hall.relay.shared:
            return
        in_use = {key: room for key, room in hall.rooms.items() if room.watchers or room.pollers}
        await hall.relay.renew({key: room.present_at(room.table) for key, room in in_use.items()})
        others = await hall.store.read(hall.relay.others, None)
        for table_id, room in in_use.items():
            if room.watchers and others.get(table_id, NOBODY) != room.elsewhere:
                hall.errand(hall.refresh(room))
