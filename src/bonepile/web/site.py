"""What all the requests to one server share."""

from collections import Counter

from bonepile.tables.coaching.hints import HintQueue
from bonepile.tables.coaching.reviews import Reviews
from bonepile.tables.fair_queue import FairQueue
from bonepile.tables.hosted.feeds import Feeds
from bonepile.tables.hosted.season import Ladders
from bonepile.tables.live.cache import TableCache
from bonepile.tables.playing.scheduler import TurnScheduler
from bonepile.tables.service import open_tournaments
from bonepile.web.limits import Allowance, Pace
from bonepile.web.metered import MeteredThreads
from bonepile.web.settings import Settings
from bonepile.web.tournaments.rendering import Renderer


class Site:
    def __init__(self, settings: Settings, cache: TableCache, turns: TurnScheduler) -> None:
        self.settings = settings
        self.cache = cache
        self.turns = turns
        self.moves = Pace(settings.limits.moves)
        self.reads = Pace(settings.limits.reads)
        self.polls = Pace(settings.limits.polls)
        self.refusals = Allowance(settings.limits.refusals)
        self.new_tables = Allowance(settings.limits.new_tables)
        self.new_tournaments = Allowance(settings.limits.new_tournaments)
        self.round_tables = Allowance(settings.limits.round_tables)
        self.new_players = Allowance(settings.limits.new_players)
        self.links = Allowance(settings.limits.links)
        self.wrong_codes = Allowance(settings.limits.wrong_codes)
        self.code_lookups = FairQueue(places=4)
        self.uploads = Allowance(settings.limits.uploads)
        self.requests = Allowance(settings.limits.requests)
        self.hints = Allowance(settings.limits.hints)
        self.reviewed = Allowance(settings.limits.reviewed)
        self.hint_queue = HintQueue(settings.limits.waiting_hints)
        self.reviews = Reviews(cache, settings.limits.waiting_reviews)
        self.sockets = Counter[str]()
        self.tournaments = open_tournaments(cache, settings.timing)
        self.feeds = Feeds(self.tournaments, settings.timing.rounds)
        self.ladders = Ladders(cache.store)
        self.renderer = Renderer()
        self.tournament_sockets = Counter[str]()
        self.work = MeteredThreads(settings.limits.work)
        self._loads = MeteredThreads(settings.limits.loads)

    async def load(self, table_id: str, address: str) -> None:
        """Bring a table into memory at the address's cost, unless it is there."""
        if table_id not in self.cache.loaded:
            async with self._loads.turn(address) as runner:
                await self.cache.get(table_id, runner)

    def close(self) -> None:
        self.hint_queue.close()
        self.reviews.close()
        self.renderer.close()
        self.work.close()
        self._loads.close()
