"""Following a tournament: one look at the database a second serves all who watch it here."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bonepile.tables.errors import StorageError
from bonepile.tables.hosted.cache import TournamentCache
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.progress import progress_of
from bonepile.tables.hosted.shapes import Progress

_LEAST_SECONDS = 0.2
"""Between two looks, so that a burst of changes is sent as one."""


class Feed:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.progress: Progress | None = None
        self.failure: Exception | None = None
        """Why it has ended, such as that the tournament is deleted."""
        self.looked = asyncio.Event()
        """Set after the next look, and then replaced."""
        self.woken = asyncio.Event()
        self.followers: list[bool] = []
        """Of each, whether they want the progress."""


class Feeds:
    def __init__(self, cache: TournamentCache, seconds: float) -> None:
        self._cache = cache
        self._seconds = seconds
        self._feeds: dict[str, Feed] = {}
        cache.on_change = self._wake

    @asynccontextmanager
    async def following(self, tournament_id: str, progress: bool) -> AsyncIterator[Feed]:
        tournament = await self._cache.current(tournament_id)
        if (feed := self._feeds.get(tournament_id)) is None:
            feed = self._feeds[tournament_id] = Feed(tournament)
            self._cache.tables.in_background(self._run(feed))
        _show(feed, tournament)  # the follower's token may be newer than the last look
        feed.followers.append(progress)
        if progress:
            feed.woken.set()
        try:
            yield feed
        finally:
            feed.followers.remove(progress)

    def _wake(self, tournament_id: str) -> None:
        if feed := self._feeds.get(tournament_id):
            feed.woken.set()

    async def _run(self, feed: Feed) -> None:
        try:
            while feed.followers:
                feed.woken.clear()
                with suppress(StorageError):
                    await self._look(feed)
                looked, feed.looked = feed.looked, asyncio.Event()
                looked.set()
                await asyncio.sleep(least := min(_LEAST_SECONDS, self._seconds))
                with suppress(TimeoutError):
                    await asyncio.wait_for(feed.woken.wait(), self._seconds - least)
        except Exception as error:  # each follower raises it
            feed.failure = error
        finally:
            feed.failure = feed.failure or StorageError.of("storage")  # the server is stopping
            del self._feeds[feed.tournament.id]
            feed.looked.set()

    async def _look(self, feed: Feed) -> None:
        _show(feed, await self._cache.current(feed.tournament.id))
        is_wanted, tables = any(feed.followers), self._cache.tables
        feed.progress = await progress_of(tables, feed.tournament) if is_wanted else None


def _show(feed: Feed, tournament: Tournament) -> None:
    if tournament.version > feed.tournament.version:
        feed.tournament = tournament
