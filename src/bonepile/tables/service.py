"""Putting the parts together, for as long as a server runs."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from bonepile.lab.entrants import Entrant
from bonepile.tables.classes.sums import record_answer
from bonepile.tables.hosted.cache import TournamentCache
from bonepile.tables.hosted.storage import record_result
from bonepile.tables.live.cache import TableCache
from bonepile.tables.live.cached_table import CachedTable
from bonepile.tables.live.postgres_relay import PostgresRelay
from bonepile.tables.live.relay import SqliteRelay
from bonepile.tables.maintenance import Maintenance
from bonepile.tables.playing.scheduler import TurnScheduler
from bonepile.tables.storage.store import Store
from bonepile.tables.timing import Timing


@asynccontextmanager
async def open_tables(
    engine: Engine, timing: Timing, most_bot_turns: float, bots: Mapping[str, Entrant] = {}
) -> AsyncIterator[tuple[TableCache, TurnScheduler]]:
    store = Store(engine)
    shared = engine.dialect.name == "postgresql"
    relay = PostgresRelay(store, timing.presence) if shared else SqliteRelay(engine)
    cache = TableCache(store, relay)
    turns = TurnScheduler(cache, timing, most_bot_turns, bots)
    cache.on_change = turns.schedule
    cache.on_save += [record_result, record_answer]
    relay.listen(cache.on_notice)
    cache.in_background(Maintenance(cache, turns, timing).run())
    try:
        yield cache, turns
    finally:
        turns.close()
        await cache.close()


def open_tournaments(cache: TableCache, timing: Timing) -> TournamentCache:
    """It runs until the tables are closed."""
    tournaments, schedule = TournamentCache(cache), cache.on_change

    def on_change(cached: CachedTable, made_here: bool) -> None:
        schedule(cached, made_here)
        if made_here:
            tournaments.on_table_change(cached.table)

    cache.on_change = on_change
    cache.in_background(tournaments.resume_overdue(timing.rounds))
    return tournaments
