"""One server process under load, on loopback, beside a bare FastAPI route that commits once.

python benchmarks/load.py [--tables 1000] [--rate 200] [--seconds 4] [--stored 100000]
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
from fastapi import FastAPI
from load_client import Connection, Table
from websockets.asyncio.client import ClientConnection, connect

from bonepile.rules.games import GAMES
from bonepile.web.play_routes import MoveCommand
from bonepile.web.server import allow_many_sockets, listen_on, run_app

CONNECTIONS = 32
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


async def flat_out(server: Server, step: Step, more: Callable[[], bool]) -> str:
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
    each = (server.cpu_seconds() - cpu) / steps
    return f"{steps / seconds:,.0f} a second, {each * 1000:.2f} ms of the server's CPU each"


def during(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end


async def seat_tables(server: Server, how_many: int) -> deque[Table]:
    tables: deque[Table] = deque()
    games, made = cycle(GAMES), count()

    async def seat(connection: Connection) -> None:
        tables.append(await Table.seated(connection, server.database, next(games), hands=100))

    await flat_out(server, seat, lambda: next(made) < how_many)
    return tables


async def peak(server: Server, tables: deque[Table], seconds: float) -> str:
    async def move(connection: Connection) -> None:
        table = tables.popleft()
        await table.move(connection)
        tables.append(table)

    return await flat_out(server, move, during(seconds))


async def steady(server: Server, tables: deque[Table], rate: int, seconds: float) -> str:
    """Moves arrive at random whether or not the server keeps up, and are timed from when due."""
    waiting: dict[tuple[str, int, int], float] = {}
    delays: list[float] = []

    async def hear(socket: ClientConnection) -> None:
        async for frame in socket:
            (state,) = json.loads(frame)["states"]
            if due := waiting.pop((state["id"], state["seat"], state["version"]), None):
                delays.append(time.perf_counter() - due)

    async def move(due: float) -> None:
        while not tables:
            await asyncio.sleep(0.01)
        table = tables.popleft()
        connection = idle.pop() if idle else await Connection.to(server.port)
        waiting[table.id, 1 - table.to_move, table.version + 1] = due
        await table.move(connection)
        idle.append(connection)
        tables.append(table)

    idle: list[Connection] = []
    sockets, rng = [], random.Random(1)
    async with asyncio.TaskGroup() as group:
        for table in tables:
            for token in table.tokens:
                url = f"ws://127.0.0.1:{server.port}/api/tables/{table.id}/live"
                sockets.append(await connect(url, proxy=None, ping_interval=None))
                await sockets[-1].send(json.dumps({"type": "hello", "tokens": [token]}))
                group.create_task(hear(sockets[-1]))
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
        await asyncio.gather(*(socket.close() for socket in sockets))
    for connection in idle:
        connection.close()
    cuts = statistics.quantiles(delays, n=100)
    return (
        f"{len(tables):,} tables, {len(sockets):,} sockets, {rate} moves a second: "
        f"{memory:.0f} MB, {busy:.0%} of a core\n"
        f"  from a move to the opponent's update: median {cuts[49] * 1000:.1f} ms, "
        f"99th percentile {cuts[98] * 1000:.1f} ms; {len(waiting)} of {len(moves):,} missing"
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
    sides = [(await Connection.to(s.port), await seat_tables(s, 100)) for s in (few, many)]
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
    async def bare_move(connection: Connection) -> None:
        await connection.ask("POST", "/moves", {"id": "1", "version": 1, "move": "draw"})

    with running([__file__, "--bare"], folder / "bare.sqlite3") as bare:
        print("Bare route, at peak:", await flat_out(bare, bare_move, during(wish.seconds)))
    serve = ["-m", "bonepile", "serve", "--port", "0", "--no-limits", "--database"]
    with running(serve, folder / "few.sqlite3") as server:
        tables = await seat_tables(server, wish.tables)
        print("Moves, at peak:     ", await peak(server, tables, wish.seconds))
        print(await steady(server, tables, wish.rate, 3 * wish.seconds))
        print(await early_and_late(server))
        with running(serve, folder / "many.sqlite3") as crowded:
            print(await store_games(crowded, wish.stored))
            print(await few_and_many(server, crowded))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second, when steady")
    parser.add_argument("--seconds", type=float, default=4, help="of each peak; thrice when steady")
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
        return asyncio.run(measure(Path(folder), wish))


if __name__ == "__main__":
    main()
