"""What all the requests to one server share."""

from asyncio import Semaphore, get_running_loop
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import thread_time
from typing import TypeVar

from bonepile.tables.advisers import Advisers
from bonepile.tables.hall import Hall
from bonepile.tables.reviews import Reviews
from bonepile.tables.turns import Turns
from bonepile.web.limits import Allowance, Pace
from bonepile.web.settings import Settings

Result = TypeVar("Result")
_CLERKS = 2


class Site:
    def __init__(self, settings: Settings, hall: Hall, turns: Turns) -> None:
        self.settings = settings
        self.hall = hall
        self.turns = turns
        self.moves = Pace(settings.limits.moves)
        self.reads = Pace(settings.limits.reads)
        self.polls = Pace(settings.limits.polls)
        self.refusals = Allowance(settings.limits.refusals)
        self.new_tables = Allowance(settings.limits.new_tables)
        self.wrong_codes = Allowance(settings.limits.wrong_codes)
        self.uploads = Allowance(settings.limits.uploads)
        self.errands = Allowance(settings.limits.errands)
        self.hints = Allowance(settings.limits.hints)
        self.reviewed = Allowance(settings.limits.reviewed)
        self.advisers = Advisers(settings.limits.waiting_hints)
        self.reviews = Reviews(hall, settings.limits.waiting_reviews)
        self.sockets = Counter[str]()
        self._work = Allowance(settings.limits.work)
        self._clerks = ThreadPoolExecutor(_CLERKS, "bonepile-clerk")
        self._counter = Semaphore(_CLERKS)

    async def aside(self, address: str, work: Callable[[], Result]) -> Result:
        """Do something whose cost grows with a match off the event loop, at the address's cost."""
        seconds = 0.0

        def timed() -> Result:
            nonlocal seconds
            began = thread_time()
            try:
                return work()
            finally:
                seconds = thread_time() - began

        async with self._counter:
            self._work.require(address, 0)  # only now, so that a debtor's queue empties at once
            try:
                return await get_running_loop().run_in_executor(self._clerks, timed)
            finally:
                self._work.adjust(address, -seconds)

    def close(self) -> None:
        self.advisers.close()
        self.reviews.close()
        self._clerks.shutdown(wait=False, cancel_futures=True)
