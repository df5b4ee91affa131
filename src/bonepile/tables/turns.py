"""What the server does unasked: bots' moves, moves on the clock, and abandoning idle tables."""

import asyncio
from time import time

from bonepile.tables.absence import DEPUTY, abandoned
from bonepile.tables.errors import StorageError, TableError
from bonepile.tables.hall import Hall
from bonepile.tables.play import bot_moves
from bonepile.tables.room import Room
from bonepile.tables.table import Table
from bonepile.tables.thinking import Thinkers, bot_seed
from bonepile.tables.timing import Timing

_LONGEST_ALARM = 3600
"""What is due later than this is left to the caretaker."""


class Turns:
    """The server that made a table's last change makes its next move; the others are in reserve.

    Should two of them try, they choose the same move and the database takes only one.
    """

    def __init__(self, hall: Hall, timing: Timing, most_waiting: float) -> None:
        self._hall = hall
        self._timing = timing
        self._most_waiting = most_waiting
        self._thinkers = Thinkers()
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._acting: set[str] = set()
        self._closed = False
        self.takeover = timing.takeover if hall.relay.shared else 0.0

    @property
    def is_full(self) -> bool:
        return len(self._acting) >= self._most_waiting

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
        """Tables of bots alone may fill only half of the queue, however they came to be so."""
        return len(self._acting) < self._most_waiting / (2 if table.plays_itself else 1)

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
        # With the queue full, the turn waits in the database until the caretaker finds room.
        if self._hall.rooms.get(table_id) is room and self._has_room_for(room.table):
            self._acting.add(table_id)
            self._hall.errand(self._act(room))

    async def _act(self, room: Room) -> None:
        table, pause = room.table, self._timing.rounds
        try:
            if table.due is not None and table.due <= time():
                wants_a_move = table.level_to_move or table.clock_runs_out
                await (self._move(table) if wants_a_move else self._give_up(table))
            pause = 0.0
        except StorageError:
            pass
        finally:
            self._acting.discard(table.id)
            self._set_alarm(room, 0.0, at_least=pause)

    async def _move(self, table: Table) -> None:
        level, view = table.level_to_move or DEPUTY, table.require_playing().view(table.to_move)
        seed = bot_seed(table.terms.secret, view.seat)
        move = await self._thinkers.choose(level, view, seed, urgent=not table.plays_itself)
        if move.discreet:
            await asyncio.sleep(table.turn_began + self._timing.discreet - time())

        def if_still_wanted(now: Table) -> Table:
            same_turn = (now.version, now.level_to_move) == (table.version, table.level_to_move)
            return bot_moves(now, level, move) if same_turn and now.is_live else now

        await self._hall.change(table.id, if_still_wanted)

    async def _give_up(self, table: Table) -> None:
        await self._hall.change(
            table.id, lambda now: abandoned(now) if now.revision == table.revision else now
        )
