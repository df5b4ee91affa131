"""What the server does unasked: bots' moves, the clock, the bell, and abandoning idle tables."""

import asyncio
from collections.abc import Mapping
from time import time

from bonepile.bots.ladder import LEVELS
from bonepile.bots.warming import warm_first
from bonepile.lab.entrants import Entrant
from bonepile.rules.moves import Move
from bonepile.tables.errors import StorageError, TableError
from bonepile.tables.fair_queue import Backlog
from bonepile.tables.live.cache import Command, TableCache
from bonepile.tables.live.cached_table import CachedTable
from bonepile.tables.model.table import Fault, Table
from bonepile.tables.playing.bot_threads import BotThreads, bot_seed
from bonepile.tables.playing.custom_bots import CustomBots
from bonepile.tables.playing.moves import bot_fails, bot_moves
from bonepile.tables.seating.absence import expired, may_rest, resting
from bonepile.tables.seating.bell import on_time
from bonepile.tables.states.snapshot import NOBODY, Presence
from bonepile.tables.timing import Timing

_LONGEST_TIMER = 3600
"""What is due later than this is left to `Maintenance`."""
_PART_FOR_BOTS_ALONE = 0.5
"""How much of an address's share its tables of bots alone may fill, however they came to be so."""


class TurnScheduler:
    """The server that made a table's last change makes its next move; the others are in reserve.

    Should two of them try, they choose the same move and the database takes only one.
    """

    def __init__(
        self, cache: TableCache, timing: Timing, most_waiting: float, bots: Mapping[str, Entrant]
    ) -> None:
        self._cache = cache
        self._timing = timing
        self._backlog = Backlog(most_waiting)
        self._threads = BotThreads()
        self._custom_bots = CustomBots(bots)
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._acting: set[str] = set()
        self._closed = False
        self.takeover = timing.takeover if cache.relay.shared else 0.0

    def is_busy_with(self, maker: str) -> bool:
        """Whether the address's overdue turns must wait for those that it has in the queue."""
        return not self._backlog.has_capacity(maker, _PART_FOR_BOTS_ALONE)

    @property
    def busy_makers(self) -> list[str]:
        return list(filter(self.is_busy_with, self._backlog.keys()))

    def require_capacity(self, table: Table) -> None:
        if any(seat.level for seat in table.seats) and not self._has_capacity_for(table):
            raise TableError.of("busy-bots")

    def is_scheduled(self, table_id: str) -> bool:
        return table_id in self._acting or table_id in self._timers

    def schedule(self, cached: CachedTable, made_here: bool) -> None:
        if match := cached.table.match:
            warm_first(match.options)
        self._set_timer(cached, 0.0 if made_here else self.takeover)

    def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        self._threads.close()
        self._custom_bots.close()

    def _has_capacity_for(self, table: Table) -> bool:
        return self._backlog.has_capacity(
            table.maker, _PART_FOR_BOTS_ALONE if table.plays_itself else 1
        )

    def _set_timer(self, cached: CachedTable, grace: float, at_least: float = 0.0) -> None:
        table = cached.table
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if (due := table.due) is None or table.id in self._acting or self._closed:
            return
        if (wait := max(due + grace - time(), at_least)) < _LONGEST_TIMER:
            self._timers[table.id] = asyncio.get_running_loop().call_later(
                wait, self._on_timer, cached
            )

    def _on_timer(self, cached: CachedTable) -> None:
        table_id = cached.table.id
        del self._timers[table_id]
        if self._cache.loaded.get(table_id) is not cached:
            return
        is_time = (due := cached.table.time_due) is not None and due <= time()
        if is_time or self._has_capacity_for(cached.table):  # the bell needs no bot
            self._acting.add(table_id)
            self._backlog.add(cached.table.maker)
            self._cache.in_background(self._act(cached))
        elif not cached.table.plays_itself:  # the others wait in the database, for maintenance
            self._set_timer(cached, 0.0, at_least=self._timing.rounds)

    async def _act(self, cached: CachedTable) -> None:
        table, pause = cached.table, self._timing.rounds
        try:
            if table.due is not None and table.due <= time():
                await self._do_what_is_due(table, cached.snapshot.presence)
            pause = 0.0
        except StorageError:
            pass
        finally:
            self._acting.discard(table.id)
            self._backlog.remove(table.maker)
            self._set_timer(cached, 0.0, at_least=pause)

    async def _do_what_is_due(self, table: Table, present: Presence) -> None:
        if table.time_due is not None and table.time_due <= time():
            await self._cache.change(table.id, lambda now: on_time(now, time()))
        elif not table.level_to_move and not table.clock_runs_out:
            await self._unless_changed(table, expired)
        elif not table.level_to_move and present == NOBODY and may_rest(table):
            await self._unless_changed(table, resting)
        else:
            await self._move(table, urgent=bool(present.people) and not table.plays_itself)

    async def _move(self, table: Table, urgent: bool) -> None:
        level = table.level_to_move or table.stand_in_level
        view = table.require_playing().view(table.to_move)
        seed = bot_seed(table.terms.secret, view.seat)
        move: Move | Fault
        if level in LEVELS:
            move = await self._threads.choose(level, view, seed, table.maker, urgent)
        else:
            move = await self._custom_bots.choose(level, table, seed)
        if isinstance(move, Move) and move.discreet:
            await asyncio.sleep(table.turn_began + self._timing.discreet - time())

        def if_still_wanted(now: Table) -> Table:
            same_turn = (now.version, now.level_to_move) == (table.version, table.level_to_move)
            if not (same_turn and now.is_live):
                return now
            return bot_moves(now, level, move) if isinstance(move, Move) else bot_fails(now, move)

        await self._cache.change(table.id, if_still_wanted)

    async def _unless_changed(self, table: Table, command: Command) -> None:
        await self._cache.change(
            table.id, lambda now: command(now) if now.revision == table.revision else now
        )
