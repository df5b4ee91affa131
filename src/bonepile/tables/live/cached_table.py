"""A table in memory, with those who are at it through this server."""

import asyncio
from time import monotonic
from typing import NamedTuple

from bonepile.tables.errors import TableError
from bonepile.tables.model.table import Table
from bonepile.tables.states.snapshot import NOBODY, Presence, Snapshot

LONGEST_BACKLOG = 100


class Reaction(NamedTuple):
    seat: int
    reaction: str


class Subscriber:
    """One connection's queue of updates. Adding to it never waits, so a slow one delays nobody."""

    def __init__(self, people: list[str]) -> None:
        self.people = people
        # A deque and an Event would take 1.5 kB more, for each socket.
        self._updates: list[Snapshot | Reaction | None] = []
        self._arrived: asyncio.Future[None] | None = None

    def push(self, update: Snapshot | Reaction | None) -> None:
        """None says that the table is gone."""
        if len(self._updates) >= LONGEST_BACKLOG:
            if isinstance(update, Reaction):
                return
            self._updates.clear()
        self._updates.append(update)
        if self._arrived and not self._arrived.done():
            self._arrived.set_result(None)

    async def next(self) -> Snapshot | Reaction:
        while not self._updates:
            self._arrived = asyncio.get_running_loop().create_future()
            await self._arrived
        if (update := self._updates.pop(0)) is None:
            raise TableError.of("not_found")
        return update


class CachedTable:
    def __init__(self, table: Table, elsewhere: Presence = NOBODY) -> None:
        self.snapshot = Snapshot(table, elsewhere)
        self.lock = asyncio.Lock()
        """Held from reading the table until its change is stored and shown."""
        self.subscribers: set[Subscriber] = set()
        self.pollers: dict[str, float] = {}
        """When each person who has no socket last read the table or moved."""
        self.elsewhere = elsewhere
        """Who is connected through other servers."""
        self.last_used = monotonic()

    @property
    def table(self) -> Table:
        return self.snapshot.table

    def is_present(self, person_id: str) -> bool:
        return person_id in self.snapshot.presence.people

    def show(self, table: Table) -> None:
        self.snapshot = self.snapshot.followed_by(
            table, self.present_at(table).plus(self.elsewhere)
        )
        self.broadcast(self.snapshot)

    def show_presence(self) -> bool:
        """Tell everyone if presence has changed, and say whether it has."""
        changed = self.present_at(self.table).plus(self.elsewhere) != self.snapshot.presence
        if changed:
            self.show(self.table)
        return changed

    def broadcast(self, update: Snapshot | Reaction | None) -> None:
        for subscriber in self.subscribers:
            subscriber.push(update)

    def present_at(self, table: Table) -> Presence:
        """Who is connected through this server."""
        seated = {seat.sitter.id for seat in table.seats if seat.sitter}
        people = [seated.intersection(subscriber.people) for subscriber in self.subscribers]
        staying = {seat.sitter.id for seat in table.seats if seat.sitter and not seat.left}
        polling = frozenset(staying.intersection(self.pollers))
        return Presence(polling.union(*people), people.count(set()))
