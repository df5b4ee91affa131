"""Putting the parts together, for as long as a server runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from bonepile.tables.caretaker import Caretaker
from bonepile.tables.hall import Hall
from bonepile.tables.postgres_relay import PostgresRelay
from bonepile.tables.relay import SqliteRelay
from bonepile.tables.store import Store
from bonepile.tables.timing import Timing
from bonepile.tables.turns import Turns


@asynccontextmanager
async def open_hall(
    engine: Engine, timing: Timing, most_bot_turns: float
) -> AsyncIterator[tuple[Hall, Turns]]:
    store = Store(engine)
    shared = engine.dialect.name == "postgresql"
    hall = Hall(store, PostgresRelay(store, timing.presence) if shared else SqliteRelay(engine))
    turns = Turns(hall, timing, most_bot_turns)
    hall.on_change = turns.attend
    hall.relay.listen(hall.hear)
    hall.errand(Caretaker(hall, turns, timing).run())
    try:
        yield hall, turns
    finally:
        turns.close()
        await hall.close()
