"""What all the requests to one server share."""

from collections import Counter

from bonepile.tables.advisers import Advisers
from bonepile.tables.hall import Hall
from bonepile.tables.reviews import Reviews
from bonepile.tables.turns import Turns
from bonepile.web.limits import Allowance, Pace
from bonepile.web.metered import MeteredThreads
from bonepile.web.settings import Settings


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
        self.work = MeteredThreads(settings.limits.work)
        self._loads = MeteredThreads(settings.limits.loads)

    async def load(self, table_id: str, address: str) -> None:
        """Bring a table into memory at the address's cost, unless it is there."""
        if table_id not in self.hall.rooms:
            async with self._loads.turn(address) as runner:
                await self.hall.room(table_id, runner)

    def close(self) -> None:
        self.advisers.close()
        self.reviews.close()
        self.work.close()
        self._loads.close()
