"""Tables without HTTP."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from bonepile.tables.model.identity import Device
from bonepile.tables.model.table import Terms
from bonepile.tables.playing.moves import submit_move
from bonepile.tables.seating import creation, sitting
from bonepile.tables.service import open_tables
from bonepile.tables.storage.database import open_database
from bonepile.tables.timing import Timing

DEVICE = Device("d" * 43)


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(asyncio.wait_for(test(**fixtures), 60)))


@asynccontextmanager
async def cache_in(folder, most_bot_turns=100, **timing):
    engine = open_database(str(folder / "games.sqlite3"))
    timing = Timing(**{"discreet": 0, "rounds": 0.02} | timing)
    async with open_tables(engine, timing, most_bot_turns) as (cache, _):
        yield cache


async def eventually(condition):
    while not condition():
        await asyncio.sleep(0.01)


def seated(game="draw", kinds=("human", "human"), online=True, clock=None, **options):
    """A table in play, with every person on `DEVICE`."""
    terms = creation.agree_terms(Terms(game, options, online, clock), len(kinds))
    table = creation.new_table(terms, kinds, DEVICE)
    for seat, kind in enumerate(kinds):
        if kind == "human":
            table = sitting.sit(table, seat, DEVICE, f"Player {seat}", f"{seat:x}")
    return table


def token(table, seat):
    return DEVICE.token_for(table.seats[seat].person)


async def first_legal_move(cache, table):
    move = str(table.match.hand.legal_moves()[0])
    mover = token(table, table.to_move)
    return (
        await submit_move(cache, table.id, mover, str(table.version), table.version, move)
    ).table
