"""Work whose cost grows with a match: off the event loop, and charged to whoever asks."""

from asyncio import get_running_loop
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import thread_time
from typing import TypeVar

from bonepile.tables.fair_queue import FairQueue
from bonepile.web.limits import Allowance, Rate

Result = TypeVar("Result")
_THREADS = 2


class MeteredThreads:
    def __init__(self, seconds: Rate) -> None:
        self._seconds = Allowance(seconds)
        self._threads = ThreadPoolExecutor(_THREADS, "bonepile-metered")
        self._queue = FairQueue(_THREADS)

    async def run(self, address: str, work: Callable[[], Result]) -> Result:
        seconds = 0.0

        def timed() -> Result:
            nonlocal seconds
            began = thread_time()
            try:
                return work()
            finally:
                seconds = thread_time() - began

        async with self._queue.turn(address):
            self._seconds.require(address, 0)  # only now, so that a debtor's queue empties at once
            try:
                return await get_running_loop().run_in_executor(self._threads, timed)
            finally:
                self._seconds.adjust(address, -seconds)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
