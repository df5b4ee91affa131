"""A database of each version opens with every game, seat and proof, and play goes on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.frozen.comparing import digest
from tests.web.client import Browser, Place, answer
from tests.web.server import Server

TESTS = Path(__file__).parents[1]
COOKIE = "d" * 43
"""That of the device which sits in every person's seat of the samples."""
PASSING = {"code", "seconds_left", "connected"}
"""These depend on the time."""


def lasting(value):
    if isinstance(value, dict):
        return {key: lasting(inner) for key, inner in value.items() if key not in PASSING}
    return list(map(lasting, value)) if isinstance(value, list) else value


def play_on(players):
    state = players[0].get()
    while not state["over"]:
        player = players[state["to_move"]]
        state = player.get()
        state = answer(player.send(state["version"], state["legal"][0], f"on {state['version']}"))
    return state


@pytest.mark.parametrize(
    "version", [pytest.param(1, marks=pytest.mark.slow), 2, pytest.param(3, marks=pytest.mark.slow)]
)
def test_a_stored_database(frozen, tmp_path, version):
    (sample,) = TESTS.rglob(f"version_{version}.sql")
    with closing(sqlite3.connect(tmp_path / "bonepile.sqlite3")) as database:
        database.executescript(sample.read_text(encoding="utf-8"))
    facts = {}
    with Server(tmp_path) as server, Browser(server) as browser:
        browser.http.headers["Cookie"] = f"bonepile={COOKIE}"
        for table, listed in browser.games().items():
            spectator = Place(browser, table, None)
            seats = spectator.post("/access")["seats"]
            players = [Place(browser, table, seat["token"]) for seat in seats]
            facts[listed["status"]] = found = {
                "listed": [listed[key] for key in ("id", "game", "scores", "mine", "updated")],
                "tokens": digest(seat["token"] for seat in seats),
                "state": lasting([*players, spectator][0].get()),
                "record": spectator.record().splitlines(),
            }
            if listed["status"] == "playing":
                found["played on"] = [play_on(players)["scores"], digest([spectator.record()])]
            found["proof"] = spectator.get("/proof")
    assert set(facts) == {"waiting", "playing", "over", "abandoned", "imported"}
    frozen(f"database-{version}", facts)
