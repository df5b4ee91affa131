"""While a duplicate table is sealed, no route gives its deals to anybody who did not see them."""

import json
import re

import pytest

from bonepile.tables.model.hosting import Imposed
from bonepile.tables.seating import absence, hosted
from bonepile.web.context import COOKIE
from tests.tables.rounds import PHONES, SECRET, change, round_table, store, timed, token
from tests.web.client import TIMEOUT, Browser, Place, answer, play_out, refusal
from tests.web.forked import ForkedServer

pytestmark = pytest.mark.slow
TILE = re.compile(r"(?<![\w-])\d-\d(?![\w-])")
QUERY = {"hand": 1, "step": 0, "move": "pass", "other": "draw", "version": 0}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home")) as running:
        yield running
    assert running.log == ""


def every_request(browser, table_id):
    """Each route that names a table, so that a new one is held to the seal too."""
    for path, methods in answer(browser.ask("GET", "/openapi.json"))["paths"].items():
        if "{table_id}" in path:
            for method in methods:
                for number in (0, 1, 2) if "{number}" in path else (1,):
                    named = path.format(table_id=table_id, number=number, hand=1, step=0)
                    yield method.upper(), named


def everything_shown(place, methods):
    """What the reader of a place is answered, with or without a hand's steps, and by the socket."""
    browser = place.browser
    for method, path in every_request(browser, place.id):
        for steps in (False, True) if "/hands/" in path else (False,):
            if method in methods or path.endswith("/review"):
                body = None if method == "GET" else {"id": "1", "version": 0, "move": "pass"}
                query = QUERY | {"steps": steps}
                got = browser.ask(method, path, body, place.token, params=query)
                assert got.status_code not in (429, 500), path
                yield path.rpartition(place.id)[2] + "?steps" * steps, got.text
    for method, path in ("POST", "/me/grading"), ("GET", "/me/drills"), ("GET", "/me/export"):
        yield path, json.dumps(answer(browser.ask(method, "/api" + path)))
    yield "/games", json.dumps(browser.games())
    with place.socket() as socket:
        yield "/live", json.dumps(socket.state())


ENDINGS = {
    "in play": lambda table: table,
    "conceded": None,
    "closed": hosted.closed,
    "idle": absence.expired,
    "stopped": lambda table: timed(table, stop=1),
    "bell": lambda table: timed(table, bell=1),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_no_route_gives_a_deal_away(server, ending):
    game = "diominoes" if ending == "in play" else "draw"
    table = round_table(game, options={"hands": 3}, secret=SECRET, imposed=Imposed(reactions=False))
    store(server, table)
    with Browser(server) as ada, Browser(server) as ben, Browser(server) as stranger:
        ada.http.cookies.set(COOKIE, PHONES[0].cookie, "127.0.0.1")
        first, watcher = ada.sit(Place(ada, table.id, None)), Place(stranger, table.id, None)
        second = Place(ben, table.id, token(table, 1))  # a program, with its entrant's token alone
        assert refusal(watcher.ask("POST", "/seats", {})) == (409, "table_full")
        assert second.post("/seats", {"entropy": "ab"})["mixed"] is False
        play_out(first, second, until=lambda state: state["hand_number"] == 2 and state["events"])
        if command := ENDINGS[ending]:
            change(server, table.id, command)
        else:
            first.post("/resign")
        if ending in ("stopped", "bell"):
            with first.socket() as socket:
                socket.state(lambda state: state["over"] or state["hosting"]["last_hand"])
            play_out(first, second)

        for path, text in everything_shown(watcher, ("GET", "POST", "PUT", "DELETE")):
            assert not TILE.search(text), path
            assert SECRET not in text, path
        state, own = watcher.get(), first.get()
        assert (state["scores"], state["hand_number"]) == (own["scores"], 2)
        assert (state["events"], state["table"], state["ended"]) == ([], None, None)
        assert "first" not in state["options"]

        finished = ["/hands/1", *["/hands/2"] * (ending == "bell")]
        shown = dict(everything_shown(first, ("GET",)))
        assert {path for path in shown if TILE.search(shown[path])} == {"", "/live", *finished}
        assert SECRET not in "".join(shown.values())
        for path in "/record", "/proof", "/review", "/outlook", "/hands/1?steps":
            assert "hidden until the round is over" in shown[path], path
        assert json.loads(shown["/me/export"])["games"][0]["record"] is None

        change(server, table.id, lambda now: hosted.unsealed(hosted.closed(now)))
        assert watcher.get("/proof")["fair"]
        assert f"reveal: {SECRET}" in watcher.record()
        assert watcher.get("/hands/2?steps=true")["steps"]
        assert watcher.get("/review")["status"] != "done"
        assert first.ask("DELETE").status_code == 204
        assert table.id not in ada.games()


def test_a_class_makes_no_player_and_its_settings_are_enforced(server):
    table = round_table(kind="class", imposed=Imposed(hints=False, reactions=False))
    store(server, table)
    with Browser(server) as tablet:
        pupils = [Place(tablet, table.id, token(table, seat)) for seat in (0, 1)]
        for pupil in pupils:
            pupil.post("/seats", {"name": "Somebody Else"})
        assert [seat["name"] for seat in pupils[0].get()["seats"]] == ["Ada", "Ben"]
        assert (tablet.games(), answer(tablet.ask("GET", "/api/me"))["devices"]) == ({}, 0)
        for path in "/hint", "/aid", "/review":
            assert refusal(pupils[0].ask("GET", path)) == (403, "coach_off")
        with pupils[0].socket() as socket:
            socket.send(type="react", seat=0, reaction="oops")
            socket.send(type="ping")
            while (kind := json.loads(socket.line.recv(TIMEOUT))["type"]) != "pong":
                assert kind == "update"
            change(server, table.id, lambda now: hosted.with_imposed(now, Imposed(reactions=True)))
            assert pupils[0].get()["hosting"]["imposed"]["reactions"]
            socket.send(type="react", seat=0, reaction="thanks")
            assert socket.frame("react")["reaction"] == "thanks"
