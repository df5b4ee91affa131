"""One server process under load, on loopback, beside a bare FastAPI route that commits once.

python benchmarks/load.py [--tables 5000] [--rate 200] [--seconds 30] [--games draw,train]
"""

import argparse
import asyncio
import gc
import json
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count, cycle
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import uvloop
from fastapi import FastAPI
from load_client import Connection, Table
from websockets.asyncio.client import ClientConnection, connect

from bonepile.web.play_routes import MoveCommand
from bonepile.web.server import allow_many_sockets, listen_on, run_app

CONNECTIONS = 32
PEAK_TABLES = 1000
PEAK_TURNS = 9
MOST_MOVES_AHEAD = 30
GAMES_FOR_TWO = "draw,diominoes,fives,train"
Step = Callable[[Connection], Awaitable[object]]


class Server(NamedTuple):
    port: int
    process: Any
    database: Path

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@contextmanager
def running(command: list[str], database: Path) -> Iterator[Server]:
    with subprocess.Popen([sys.executable, *command, database], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            port = int(process.stdout.readline().rpartition(b":")[2])
            yield Server(port, psutil.Process(process.pid), database)
        finally:
            process.terminate()


def serve_bare_route(path: str) -> None:
    """The same web server and the same durability, with nothing else: not even a thread."""
    database, app = sqlite3.connect(path), FastAPI()
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "CREATE TABLE moves (id, version, move)"
    )

    @app.post("/moves")
    async def move(command: MoveCommand) -> dict[str, int]:
        with database:
            row = command.id, command.version, command.move
            database.execute("INSERT INTO moves VALUES (?, ?, ?)", row)
        return {"version": command.version + 1}

    listener = listen_on("127.0.0.1", 0)
    run_app(app, listener, (), lambda: print(f":{listener.getsockname()[1]}", flush=True))


class Pace(NamedTuple):
    a_second: float
    cpu_each: float

    def __str__(self) -> str:
        return f"{self.a_second:,.0f} a second, {self.cpu_each * 1000:.3f} ms of CPU each"


async def flat_out(server: Server, step: Step, more: Callable[[], bool]) -> Pace:
    """Repeat a step on every connection, each waiting only for its own answer."""
    done = count()

    async def work() -> None:
        with closing(await Connection.to(server.port)) as connection:
            while more():
                await step(connection)
                next(done)

    began, cpu = time.perf_counter(), server.cpu_seconds()
    await asyncio.gather(*(work() for _ in range(CONNECTIONS)))
    steps, seconds = next(done), time.perf_counter() - began
    return Pace(steps / seconds, (server.cpu_seconds() - cpu) / max(steps, 1))


def during(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end


async def seat_tables(server: Server, how_many: int, games: Sequence[str]) -> deque[Table]:
    """Each is played some way in, since a state grows with its hand."""
    tables: deque[Table] = deque()
    each_game, made, rng = cycle(games), count(), random.Random(1)

    async def seat(connection: Connection) -> None:
        table = await Table.seated(connection, server.database, next(each_game), hands=100)
        for _ in range(rng.randint(0, MOST_MOVES_AHEAD)):
            await table.move(connection)
        tables.append(table)

    await flat_out(server, seat, lambda: next(made) < how_many)
    return tables


async def peak(server: Server, tables: deque[Table], bare: Server) -> str:
    """The two servers take turns, so that both meet the same noise."""

    async def move(connection: Connection) -> None:
        table = tables.popleft()
        await table.move(connection)
        tables.append(table)

    async def bare_move(connection: Connection) -> None:
        await connection.send("POST", "/moves", {"id": "1", "version": 1, "move": "draw"})

    turns = [
        (await flat_out(server, move, during(1)), await flat_out(bare, bare_move, during(1)))
        for _ in range(PEAK_TURNS)
    ]
    ratios = [own.cpu_each / other.cpu_each for own, other in turns]
    own, other = (
        Pace(*map(statistics.median, zip(*paces, strict=True)))
        for paces in zip(*turns, strict=True)
    )
    return (
        f"Moves at peak, at {len(tables):,} tables: {own}\n"
        f"  the bare route: {other}\n"
        f"  CPU for a move: {statistics.median(ratios):.2f} times the bare route's "
        f"({min(ratios):.2f} to {max(ratios):.2f} in {PEAK_TURNS} turns)"
    )


async def steady(server: Server, tables: deque[Table], rate: int, seconds: float) -> str:
    """Moves arrive at random whether or not the server keeps up, and are timed from when due."""
    waiting: dict[tuple[str, int, int], float] = {}
    delays: list[float] = []

    async def hear(socket: ClientConnection) -> None:
        async for frame in socket:
            for state in json.loads(frame).get("states", ()):
                if due := waiting.pop((state["id"], state["seat"], state["version"]), None):
                    delays.append(time.perf_counter() - due)

    async def ping() -> None:
        """Each socket does so as often as a browser's."""
        for socket, due in zip(cycle(sockets), count(time.perf_counter(), 10 / len(sockets))):
            await asyncio.sleep(due - time.perf_counter())
            await socket.send('{"type": "ping"}')

    async def move(due: float) -> None:
        while not tables:
            await asyncio.sleep(0.01)
        table = tables.popleft()
        connection = idle.pop() if idle else await Connection.to(server.port)
        waiting[table.id, 1 - table.to_move, table.version + 1] = min(due, time.perf_counter())
        await table.move(connection)
        idle.append(connection)
        tables.append(table)

    idle: list[Connection] = []
    sockets: list[ClientConnection] = []
    rng = random.Random(1)
    async with asyncio.TaskGroup() as group:
        for table in tables:
            for token in table.tokens:
                url = f"ws://127.0.0.1:{server.port}/api/tables/{table.id}/live"
                sockets.append(await connect(url, proxy=None, ping_interval=None))
                await sockets[-1].send(json.dumps({"type": "hello", "tokens": [token]}))
                group.create_task(hear(sockets[-1]))
        pinging = group.create_task(ping())
        await asyncio.sleep(1)
        moves, due, cpu = [], time.perf_counter(), server.cpu_seconds()
        for _ in range(round(rate * seconds)):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.append(group.create_task(move(due)))
        await asyncio.wait(moves)
        busy = (server.cpu_seconds() - cpu) / seconds
        await asyncio.sleep(1)
        memory = server.process.memory_info().rss / 1e6
        pinging.cancel()
        await asyncio.gather(*(socket.close() for socket in sockets))
    for connection in idle:
        connection.close()
    cuts = statistics.quantiles(delays, n=100)
    return (
        f"{len(tables):,} tables, {len(sockets):,} sockets, {rate} moves a second: "
        f"{memory:.0f} MB, {busy:.0%} of a core\n"
        f"  from a move to the opponent's update: median {cuts[49] * 1000:.1f} ms, "
        f"99th percentile {cuts[98] * 1000:.1f} ms, longest {max(delays) * 1000:.0f} ms; "
        f"{len(waiting)} of {len(moves):,} missing"
    )


async def early_and_late(server: Server) -> str:
    """Moves of a new match and of an old one in turn, so that both meet the same noise."""
    with closing(await Connection.to(server.port)) as connection:
        old, new = [
            await Table.seated(connection, server.database, "draw", hands=60) for _ in range(2)
        ]
        while len(old.match.finished) < 50:
            await old.move(connection)
        times = []
        while not old.match.over:
            times.append((await new.move(connection), await old.move(connection)))
    return "A move in hands 1-10: {:.2f} ms; in hands 51-60: {:.2f} ms".format(*medians(times))


async def few_and_many(few: Server, many: Server) -> str:
    """The same for a database with few games and one with many."""
    sides = [
        (await Connection.to(s.port), await seat_tables(s, 100, ["draw"])) for s in (few, many)
    ]
    times = [[await tables[n % 100].move(line) for line, tables in sides] for n in range(400)]
    for line, _ in sides:
        line.close()
    return "A move without them: {:.2f} ms; with them: {:.2f} ms".format(*medians(times))


def medians(rows: Sequence[Sequence[float]]) -> list[float]:
    return [statistics.median(column) * 1000 for column in zip(*rows, strict=True)]


async def store_games(server: Server, how_many: int) -> str:
    """Play one match of one hand, and copy it with all its rows under other ids."""
    with closing(await Connection.to(server.port)) as connection:
        model = await Table.seated(connection, server.database, "draw", hands=1)
        while not model.match.over:
            await model.move(connection)
    with closing(sqlite3.connect(server.database, timeout=30)) as database:
        with database:
            database.execute("CREATE TEMP TABLE copies (copy PRIMARY KEY) WITHOUT ROWID")
            ids = ([random.randbytes(12).hex()] for _ in range(how_many))
            database.executemany("INSERT INTO copies VALUES (?)", ids)
            for name in ("tables", "moves", "deals", "listings"):
                key, *rest = [row[1] for row in database.execute(f"PRAGMA table_info({name})")]
                values = ", ".join("NULL" if column == "code" else column for column in rest)
                copies = f"SELECT copy, {values} FROM copies CROSS JOIN {name} WHERE {key} = ?"
                database.execute(f"INSERT INTO {name} {copies}", [model.id])
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return f"{how_many:,} stored games, {server.database.stat().st_size / 1e6:.0f} MB"


async def measure(folder: Path, wish: argparse.Namespace) -> None:
    serve = ["-m", "bonepile", "serve", "--port", "0", "--no-limits", "--database"]
    games = wish.games.split(",")
    with running(serve, folder / "few.sqlite3") as server:
        tables = await seat_tables(server, min(PEAK_TABLES, wish.tables), games)
        with running([__file__, "--bare"], folder / "bare.sqlite3") as bare:
            print(await peak(server, tables, bare))
        tables += await seat_tables(server, wish.tables - len(tables), games)
        print(await steady(server, tables, wish.rate, wish.seconds))
        print(await early_and_late(server))
        with running(serve, folder / "many.sqlite3") as crowded:
            print(await store_games(crowded, wish.stored))
            print(await few_and_many(server, crowded))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=5000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second, when steady")
    parser.add_argument("--seconds", type=float, default=30, help="of steady play")
    parser.add_argument("--games", default=GAMES_FOR_TWO, help="which the tables play in turn")
    parser.add_argument("--stored", type=int, default=100_000, help="finished games to add")
    parser.add_argument("--bare", help=argparse.SUPPRESS)
    wish = parser.parse_args()
    if wish.bare:
        return serve_bare_route(wish.bare)
    # Or the server would be compiling the expert in the background while it is measured.
    subprocess.run([sys.executable, "-m", "bonepile.bots.warming"], check=True)
    allow_many_sockets()
    gc.disable()  # a pause of ours would be counted against the server
    with tempfile.TemporaryDirectory() as folder:
        return uvloop.run(measure(Path(folder), wish))


if __name__ == "__main__":
    main()
