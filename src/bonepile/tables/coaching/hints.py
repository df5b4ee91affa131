"""Hints and counting aids, from a process of their own: no move and no review waits for one."""

import asyncio
import logging
from collections.abc import Callable
from itertools import islice
from typing import TypeVar

from bonepile.rules.view import View
from bonepile.tables.coaching.reviews import require_coach
from bonepile.tables.errors import TableError
from bonepile.tables.fair_queue import Backlog, FairQueue
from bonepile.tables.model.table import Table
from bonepile.tables.states.open_hands import positions
from bonepile.workers.pool import WorkerPool

Advice = TypeVar("Advice")
log = logging.getLogger("bonepile")


def coached_view(table: Table, token: str | None) -> View:
    seat, match = table.player(token), table.require_playing()
    require_coach(table)
    return match.view(seat)


def earlier_view(table: Table, token: str | None, version: int) -> View:
    """What the seat saw at that version. A client that paces the moves is behind the table."""
    seat, match = table.player(token), table.match or table.require_playing()
    require_coach(table)
    if version == table.version:
        # An abandoned match has stopped in the middle of a hand, so its last version has one.
        return (match if match.hand else table.require_playing()).view(seat)
    if version > table.version:
        raise TableError.of("stale_version-hint", version=table.version)
    for hand in match.all_hands():
        if version < len(hand.events):
            break
        version -= len(hand.events)
    return next(islice(positions(match, hand), version, None)).view(seat)


class HintQueue:
    def __init__(self, most_waiting: float) -> None:
        self._backlog = Backlog(most_waiting)
        self._queue = FairQueue()
        self._workers = WorkerPool(1, niceness=3)  # behind moves, but ahead of reviews

    async def ask(self, advise: Callable[[View], Advice], view: View, address: str) -> Advice:
        busy = TableError.of("busy-coach")
        if not self._backlog.has_capacity(address):
            raise busy
        self._backlog.add(address)
        try:
            async with self._queue.turn(address):
                return await asyncio.wrap_future(self._workers.submit(advise, view))
        except Exception:
            log.exception("No advice could be given")
            raise busy from None
        finally:
            self._backlog.remove(address)

    def close(self) -> None:
        self._workers.close()
