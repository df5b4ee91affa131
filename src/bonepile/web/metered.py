"""Work whose cost grows with a match: off the event loop, and charged to whoever asks."""

from asyncio import get_running_loop
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from time import thread_time
from typing import TypeVar

from bonepile.tables.fair_queue import FairQueue
from bonepile.tables.storage.store import Runner
from bonepile.web.limits import Allowance, Rate

Result = TypeVar("Result")
_THREADS = 2


class MeteredThreads:
    def __init__(self, seconds: Rate) -> None:
        self._seconds = Allowance(seconds)
        self._threads = ThreadPoolExecutor(_THREADS, "bonepile-metered")
        self._queue = FairQueue(_THREADS)

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[Runner]:
        """Raises TooFast if the address is in debt. The runner that it gives refuses nothing."""
        async with self._queue.turn(address):
            self._seconds.require(address, 0)  # only now, so that a debtor's queue empties at once
            yield partial(self._run, address)

    async def _run(self, address: str, work: Callable[[], Result]) -> Result:
        seconds = 0.0

        def timed() -> Result:
            nonlocal seconds
            began = thread_time()
            try:
                return work()
            finally:
                seconds = thread_time() - began

        try:
            return await get_running_loop().run_in_executor(self._threads, timed)
        finally:
            self._seconds.adjust(address, -seconds)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
