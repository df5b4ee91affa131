"""A table in memory, with those who are at it through this server."""

import asyncio
from collections import deque
from time import monotonic
from typing import NamedTuple

from bonepile.tables.errors import no_such_table
from bonepile.tables.states import NOBODY, Moment, Presence
from bonepile.tables.table import Table

LONGEST_BACKLOG = 100


class Reaction(NamedTuple):
    seat: int
    reaction: str


class Watcher:
    """One connection's queue of news. Adding to it never waits, so a slow one delays nobody."""

    def __init__(self, people: list[str]) -> None:
        self.people = people
        self._news: deque[Moment | Reaction | None] = deque()
        self._arrived = asyncio.Event()

    def tell(self, news: Moment | Reaction | None) -> None:
        """None says that the table is gone."""
        if len(self._news) >= LONGEST_BACKLOG:
            if isinstance(news, Reaction):
                return
            self._news.clear()
        self._news.append(news)
        self._arrived.set()

    async def next(self) -> Moment | Reaction:
        while not self._news:
            self._arrived.clear()
            await self._arrived.wait()
        if (news := self._news.popleft()) is None:
            raise no_such_table()
        return news


class Room:
    def __init__(self, table: Table, elsewhere: Presence = NOBODY) -> None:
        self.moment = Moment(table, elsewhere)
        self.lock = asyncio.Lock()
        """Held from reading the table until its change is stored and shown."""
        self.watchers: set[Watcher] = set()
        self.pollers: dict[str, float] = {}
        """When each person who has no socket last read the table or moved."""
        self.elsewhere = elsewhere
        """Who is connected through other servers."""
        self.last_used = monotonic()

    @property
    def table(self) -> Table:
        return self.moment.table

    def show(self, table: Table) -> None:
        self.moment = Moment(table, self.present_at(table).plus(self.elsewhere))
        self.tell(self.moment)

    def show_presence(self) -> bool:
        """Tell everyone if the company has changed, and say whether it has."""
        changed = self.present_at(self.table).plus(self.elsewhere) != self.moment.presence
        if changed:
            self.show(self.table)
        return changed

    def tell(self, news: Moment | Reaction | None) -> None:
        for watcher in self.watchers:
            watcher.tell(news)

    def present_at(self, table: Table) -> Presence:
        """Who is connected through this server."""
        seated = {seat.sitter.id for seat in table.seats if seat.sitter}
        people = [seated.intersection(watcher.people) for watcher in self.watchers]
        staying = {seat.sitter.id for seat in table.seats if seat.sitter and not seat.left}
        polling = frozenset(staying.intersection(self.pollers))
        return Presence(polling.union(*people), people.count(set()))
