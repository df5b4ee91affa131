"""How long one player waits for the expert, alone and beside another address's crowd of tables.

python benchmarks/crowding.py [--tables 260] [--seconds 20]

Each table of the crowd has a 10 s clock, one absent person and seven experts. All is on loopback.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx
from load import running

CROWD = {"game": "draw", "seats": ["human", *["expert"] * 7], "clock": 10}
DUEL = {"game": "draw", "seats": ["human", "expert"], "options": {"hands": 100}}


def ask(client: httpx.Client, path: str, body: object = None) -> Any:
    answer = client.request("GET" if body is None else "POST", f"/api/tables{path}", json=body)
    return answer.raise_for_status().json()


def sit_at(client: httpx.Client, wish: object) -> tuple[str, str]:
    table = "/" + ask(client, "", wish)["id"]
    return table, ask(client, f"{table}/seats", {})["token"]


def waits_of(player: httpx.Client, seconds: float) -> str:
    """From each of the player's moves until the expert has made one."""
    try:
        table, token = sit_at(player, DUEL)
    except httpx.HTTPStatusError as error:
        return f"no table: {error.response.status_code}"
    player.headers["Authorization"] = f"Bearer {token}"
    waits, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end and not (state := ask(player, table))["over"]:
        if state["legal"]:
            version = state["version"]
            command = {"id": str(version), "version": version, "move": state["legal"][0]}
            state = ask(player, f"{table}/moves", command)
        began = time.perf_counter()
        if not state["legal"] and not state["over"]:
            while ask(player, table)["version"] == state["version"]:
                time.sleep(0.02)
            waits.append(time.perf_counter() - began)
    median, longest = statistics.median(waits), max(waits)
    return f"median {median:.2f} s, longest {longest:.2f} s, of {len(waits)} moves"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=260)
    parser.add_argument("--seconds", type=float, default=20)
    wanted = parser.parse_args()
    serve = ["-m", "bonepile", "serve", "--port", "0", "--trust-proxy", "127.0.0.1", "--database"]
    with tempfile.TemporaryDirectory() as folder, running(serve, Path(folder, "games")) as server:

        def client(address: str) -> httpx.Client:
            url, headers = f"http://127.0.0.1:{server.port}", {"X-Forwarded-For": address}
            return httpx.Client(base_url=url, headers=headers, timeout=300, trust_env=False)

        with client("127.0.0.2") as visitor, client("127.0.0.3") as player:
            waits_of(player, 3)  # the expert loads
            print("Alone:", waits_of(player, wanted.seconds))
            made = 0
            with suppress(httpx.HTTPStatusError):
                while made < wanted.tables:
                    sit_at(visitor, CROWD)
                    made += 1
            print(f"Beside {made} tables:", waits_of(player, wanted.seconds))


if __name__ == "__main__":
    main()
