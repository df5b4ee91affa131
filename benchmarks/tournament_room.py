"""How long a room behind one address waits for its round, beside making the tables one by one.

python benchmarks/tournament_room.py [--entrants 256] [--rounds 5]

Every entrant has a socket open, and the host types every result. The server has its usual limits,
and all is on loopback.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
from pathlib import Path
from time import perf_counter
from typing import Any

import httpx
from load import running
from websockets.asyncio.client import connect


async def ask(client: httpx.AsyncClient, method: str, path: str, body: object = None) -> Any:
    return (await client.request(method, path, json=body)).raise_for_status().json()


async def phone(url: str, token: str, told: asyncio.Queue[None]) -> None:
    """Tells the queue once that it listens, and then of each new round."""
    async with connect(url, proxy=None, max_size=None) as socket:
        await socket.send(json.dumps({"type": "hello", "tokens": [token]}))
        known = -1
        async for text in socket:
            if str(text).startswith('{"type":"me"'):
                if (latest := json.loads(text)["views"][0]["round"]) != known:
                    told.put_nowait(None)
                known = latest


async def measure(port: int, entrants: int, rounds: int) -> None:
    site = f"://127.0.0.1:{port}"
    async with httpx.AsyncClient(base_url=f"http{site}", timeout=300, trust_env=False) as client:
        began = perf_counter()
        for _ in range(entrants // 2):
            await ask(client, "POST", "/api/tables", {"game": "draw", "seats": ["human"] * 2})
        print(f"{entrants // 2} tables made one by one: {perf_counter() - began:.2f} s")

        made = await ask(client, "POST", "/api/tournaments", {"name": "Room", "game": "draw"})
        path, told, phones = f"/api/tournaments/{made['id']}", asyncio.Queue[None](), []
        for number in range(entrants):
            joined = await ask(client, "POST", f"{path}/entrants", {"name": f"Player {number}"})
            phones.append(asyncio.create_task(phone(f"ws{site}{path}/live", joined["token"], told)))
            await told.get()
        client.headers["Authorization"] = f"Bearer {made['host_token']}"
        for number in range(1, rounds + 1):
            began = perf_counter()
            state = await ask(client, "POST", f"{path}/rounds", {"number": number})
            answered = perf_counter() - began
            for _ in phones:
                await told.get()
            seated, results = perf_counter() - began, []
            for table in state["rounds"][-1]["tables"]:
                began, at = perf_counter(), f"{path}/rounds/{number}/tables/{table['number']}"
                await ask(client, "PUT", at, {"scores": [100, table["number"] % 100]})
                results.append(perf_counter() - began)
            print(
                f"Round {number}: paired in {answered:.2f} s, every phone told in {seated:.2f} s,"
                f" a result entered in {1000 * statistics.median(results):.0f} ms (median)"
            )
        for each in phones:
            each.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=5)
    wanted = parser.parse_args()
    serve = ["-m", "bonepile", "serve", "--port", "0", "--database"]
    with tempfile.TemporaryDirectory() as folder, running(serve, Path(folder, "games")) as server:
        asyncio.run(measure(server.port, wanted.entrants, wanted.rounds))
        print(f"The server's CPU: {server.cpu_seconds():.1f} s")


if __name__ == "__main__":
    main()
