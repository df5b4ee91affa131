"""What a browser does, without the browser."""

import json
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import cycle

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.web.server import wait_until

TIMEOUT = 30


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def answer(response):
    assert response.status_code == 200, response.text
    return response.json()


class Browser:
    """A cookie jar that takes its requests to each of the servers in turn."""

    def __init__(self, *servers):
        self.http = httpx.Client(trust_env=False, verify=False, timeout=TIMEOUT)
        self._urls = cycle([server.url for server in servers])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def next_url(self):
        return next(self._urls)

    def ask(self, method, path, body=None, token=None, headers=(), **more):
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        return self.http.request(method, self.next_url() + path, json=body, headers=headers, **more)

    def create(self, *seats, game="draw", options=None, **settings):
        """The host's place at a new table."""
        body = {"game": game, "options": options or {}, "seats": seats or ["human"] * 2, **settings}
        made = answer(self.ask("POST", "/api/tables", body))
        return Place(self, made["id"], made["host_token"])

    def visit(self, place):
        """A spectator's place at the same table."""
        return Place(self, place.id, None)

    def sit(self, place, name="", **more):
        visitor = self.visit(place)
        taken = answer(visitor.ask("POST", "/seats", {"name": name, **more}))
        return replace(visitor, token=taken["token"])

    def games(self):
        return {game["id"]: game for game in answer(self.ask("GET", "/api/games"))["games"]}


@dataclass(frozen=True)
class Place:
    """A browser at a table, with the token that it shows."""

    browser: Browser
    id: str
    token: str | None

    def ask(self, method, path="", body=None, **more):
        return self.browser.ask(method, f"/api/tables/{self.id}{path}", body, self.token, **more)

    def get(self, path=""):
        return answer(self.ask("GET", path))

    def post(self, path, body=None):
        return answer(self.ask("POST", path, body))

    def record(self):
        return self.ask("GET", "/record").text

    def send(self, version, move, command=None):
        body = {"id": command or f"move {version}", "version": version, "move": move}
        return self.ask("POST", "/moves", body)

    def move(self, state=None):
        state = state or self.get()
        # With one die, a hand can take hundreds of throws.
        move = "throw 2" if "throw 2" in state["legal"] else state["legal"][0]
        return answer(self.send(state["version"], move))

    def turn(self):
        """The state once it is this seat's turn, or the match is over."""
        return wait_until(
            lambda: state if (state := self.get())["legal"] or state["over"] else None
        )

    @contextmanager
    def socket(self, *tokens, **settings):
        url = f"{self.browser.next_url().replace('http', 'ws')}/api/tables/{self.id}/live"
        with connect(
            url, proxy=None, open_timeout=TIMEOUT, **{"max_queue": None} | settings
        ) as line:
            socket = Socket(line)
            with suppress(ConnectionClosed):  # refused at once: `close_code` will say why
                socket.send(type="hello", tokens=tokens or [self.token] * bool(self.token))
            yield socket


class Socket:
    def __init__(self, line):
        self.line = line

    def send(self, **frame):
        self.line.send(json.dumps(frame))

    def frame(self, kind):
        while (frame := json.loads(self.line.recv(TIMEOUT)))["type"] != kind:
            pass
        return frame

    def state(self, wanted=lambda state: True):
        while not wanted(state := self.frame("update")["states"][0]):
            pass
        return state

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.frame("one that never comes")
        return closed.value.rcvd and closed.value.rcvd.code


def two_seated(ada, ben, **settings):
    """A started table: the host's place, then the two players' in the order of their seats."""
    table = ada.create(**settings)
    return table, ada.sit(table, "Ada", entropy="a1"), ben.sit(table, "Ben", entropy="b2")


def column(state, key):
    return [seat[key] for seat in state["seats"]]


def but_for_presence(state):
    """Who is connected can change between any two requests."""
    return state | {"seats": [seat | {"connected": None} for seat in state["seats"]]}


def mover_first(*players):
    return sorted(players, key=lambda player: not player.get()["legal"])


def play_out(*players, until=lambda state: False):
    """Make a legal move for whichever of these is to move. Returns the last state."""
    seats = {player.get()["seat"]: player for player in players}
    state = players[0].get()
    while not until(state) and not state["over"]:
        player = seats.get(state["to_move"], players[0])
        state = player.move(state) if state["legal"] else player.get()
    return state


@contextmanager
def sockets(*places):
    with ExitStack() as stack:
        yield [stack.enter_context(place.socket()) for place in places]
