"""What the server does unasked: bots' moves, moves on the clock, and abandoning idle tables."""

import asyncio
from time import time

from bonepile.tables.absence import DEPUTY, abandoned, may_rest, resting
from bonepile.tables.errors import StorageError, TableError
from bonepile.tables.fair_queue import Backlog
from bonepile.tables.hall import Command, Hall
from bonepile.tables.play import bot_moves
from bonepile.tables.room import Room
from bonepile.tables.states import NOBODY, Presence
from bonepile.tables.table import Table
from bonepile.tables.thinking import Thinkers, bot_seed
from bonepile.tables.timing import Timing

_LONGEST_ALARM = 3600
"""What is due later than this is left to the caretaker."""
_PART_FOR_BOTS_ALONE = 0.5
"""How much of an address's share its tables of bots alone may fill, however they came to be so."""


class Turns:
    """The server that made a table's last change makes its next move; the others are in reserve.

    Should two of them try, they choose the same move and the database takes only one.
    """

    def __init__(self, hall: Hall, timing: Timing, most_waiting: float) -> None:
        self._hall = hall
        self._timing = timing
        self._backlog = Backlog(most_waiting)
        self._thinkers = Thinkers()
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._acting: set[str] = set()
        self._closed = False
        self.takeover = timing.takeover if hall.relay.shared else 0.0

    def is_busy_with(self, maker: str) -> bool:
        """Whether the address's overdue turns must wait for those that it has in the queue."""
        return not self._backlog.has_room(maker, _PART_FOR_BOTS_ALONE)

    @property
    def busy_makers(self) -> list[str]:
        return list(filter(self.is_busy_with, self._backlog.keys()))

    def require_room(self, table: Table) -> None:
        if any(seat.level for seat in table.seats) and not self._has_room_for(table):
            raise TableError("the computer players are all busy: try again in a moment", "busy")

    def is_attending(self, table_id: str) -> bool:
        return table_id in self._acting or table_id in self._alarms

    def attend(self, room: Room, made_here: bool) -> None:
        self._set_alarm(room, 0.0 if made_here else self.takeover)

    def close(self) -> None:
        self._closed = True
        for alarm in self._alarms.values():
            alarm.cancel()
        self._thinkers.close()

    def _has_room_for(self, table: Table) -> bool:
        return self._backlog.has_room(
            table.maker, _PART_FOR_BOTS_ALONE if table.plays_itself else 1
        )

    def _set_alarm(self, room: Room, grace: float, at_least: float = 0.0) -> None:
        table = room.table
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        if table.due is None or table.id in self._acting or self._closed:
            return
        if (wait := max(table.due + grace - time(), at_least)) < _LONGEST_ALARM:
            self._alarms[table.id] = asyncio.get_running_loop().call_later(wait, self._ring, room)

    def _ring(self, room: Room) -> None:
        table_id = room.table.id
        del self._alarms[table_id]
        if self._hall.rooms.get(table_id) is not room:
            return
        if self._has_room_for(room.table):
            self._acting.add(table_id)
            self._backlog.add(room.table.maker)
            self._hall.errand(self._act(room))
        elif not room.table.plays_itself:  # the others wait in the database, for the caretaker
            self._set_alarm(room, 0.0, at_least=self._timing.rounds)

    async def _act(self, room: Room) -> None:
        table, pause = room.table, self._timing.rounds
        try:
            if table.due is not None and table.due <= time():
                await self._do_what_is_due(table, room.moment.presence)
            pause = 0.0
        except StorageError:
            pass
        finally:
            self._acting.discard(table.id)
            self._backlog.remove(table.maker)
            self._set_alarm(room, 0.0, at_least=pause)

    async def _do_what_is_due(self, table: Table, present: Presence) -> None:
        if not table.level_to_move and not table.clock_runs_out:
            await self._unless_changed(table, abandoned)
        elif not table.level_to_move and present == NOBODY and may_rest(table):
            await self._unless_changed(table, resting)
        else:
            await self._move(table, urgent=bool(present.people) and not table.plays_itself)

    async def _move(self, table: Table, urgent: bool) -> None:
        level, view = table.level_to_move or DEPUTY, table.require_playing().view(table.to_move)
        seed = bot_seed(table.terms.secret, view.seat)
        move = await self._thinkers.choose(level, view, seed, table.maker, urgent)
        if move.discreet:
            await asyncio.sleep(table.turn_began + self._timing.discreet - time())

        def if_still_wanted(now: Table) -> Table:
            same_turn = (now.version, now.level_to_move) == (table.version, table.level_to_move)
            return bot_moves(now, level, move) if same_turn and now.is_live else now

        await self._hall.change(table.id, if_still_wanted)

    async def _unless_changed(self, table: Table, command: Command) -> None:
        await self._hall.change(
            table.id, lambda now: command(now) if now.revision == table.revision else now
        )
