"""Waiting for a scarce worker, without one caller's backlog delaying the others."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class FairQueue:
    """Like a semaphore, but the keys take turns, and none holds more than `each` places."""

    def __init__(self, places: int = 1, each: int = 1) -> None:
        self._places = places
        self._each = each
        self._served: list[str] = []
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        """In the order of their turns."""

    @asynccontextmanager
    async def turn(self, key: str) -> AsyncIterator[None]:
        called = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, deque()).append(called)
        self._call_next()
        try:
            await called
            yield
        finally:
            if not called.cancelled():
                self._served.remove(key)
                if key in self._waiting:
                    self._waiting[key] = self._waiting.pop(key)
                self._call_next()

    def _call_next(self) -> None:
        while len(self._served) < self._places:
            entitled = (key for key in self._waiting if self._served.count(key) < self._each)
            if (key := next(entitled, None)) is None:
                return
            called = self._waiting[key].popleft()
            if not self._waiting[key]:
                del self._waiting[key]
            if not called.cancelled():
                self._served.append(key)
                called.set_result(None)


class Backlog:
    """Counts each key's unfinished jobs. Past a limit on all, each gets an equal share of it."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._jobs = Counter[str]()

    def has_capacity(self, key: str, part: float = 1) -> bool:
        """Within `part` of the limit, or of the key's share. True for a key with no job."""
        most, keys = part * self._most, len(self._jobs) + (key not in self._jobs)
        return self._jobs[key] < most / keys or self._jobs.total() < most

    def keys(self) -> list[str]:
        return list(self._jobs)

    def add(self, key: str) -> None:
        self._jobs[key] += 1

    def remove(self, key: str) -> None:
        self._jobs[key] -= 1
        if not self._jobs[key]:
            del self._jobs[key]
