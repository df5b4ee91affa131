"""What a tournament's host and entrants do, without the browser."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from websockets.sync.client import connect

from tests.web.client import TIMEOUT, Browser, Place, Socket, answer, play_out

ONE_SHORT_HAND = {"hands": 1, "tiles": 2, "drawing": "none"}


@dataclass
class Club:
    """A tournament, as its host's browser sees it."""

    browser: Browser
    id: str
    code: str
    host_token: str
    tokens: list[str] = field(default_factory=list)

    @staticmethod
    def made(browser, entrants=0, **settings):
        body = {"name": "Thursday", "game": "draw", "options": {}, "format": "swiss", **settings}
        club = Club(browser, **answer(browser.ask("POST", "/api/tournaments", body)))
        for number in range(entrants):
            club.join(f"Player {number}")
        return club

    def ask(self, method, path="", body=None, token=None, browser=None):
        return (browser or self.browser).ask(
            method, f"/api/tournaments/{self.id}{path}", body, token
        )

    def run(self, method, path="", body=None):
        return self.ask(method, path, body, self.host_token)

    def do(self, method, path="", body=None):
        return answer(self.run(method, path, body))

    def get(self, path="", token=None):
        return answer(self.ask("GET", path, token=token))

    def join(self, name, browser=None, **more):
        joined = answer(self.ask("POST", "/entrants", {"name": name, **more}, browser=browser))
        self.tokens.append(joined["token"])
        return joined

    def pair(self, number):
        return self.do("POST", "/rounds", {"number": number})["rounds"][number - 1]

    def enter(self, number, table, **result):
        state = self.do("PUT", f"/rounds/{number}/tables/{table}", result)
        return state["rounds"][number - 1]["tables"][table - 1]

    def table(self, number=1, table=1):
        return self.get()["rounds"][number - 1]["tables"][table - 1]

    def wins(self):
        return {row["entrant"]: row["wins"] for row in self.get()["standings"]}

    def spectator(self, table):
        return Place(self.browser, table["id"], None)

    def sit(self, table):
        """Each entrant's place at this table, with the token that they joined with."""
        people = [each for each in table["entrants"] if each is not None]
        places = [Place(self.browser, table["id"], self.tokens[each]) for each in people]
        for place in places:
            place.post("/seats")
        return places

    def play(self, table):
        return play_out(*self.sit(table))

    @contextmanager
    def socket(self, *tokens, **hello):
        url = f"{self.browser.next_url().replace('http', 'ws')}/api/tournaments/{self.id}/live"
        with connect(url, proxy=None, open_timeout=TIMEOUT, max_queue=None) as line:
            socket = Socket(line)
            socket.send(type="hello", tokens=tokens, **hello)
            yield socket


def until(socket, kind, key, wanted):
    while not wanted(value := socket.frame(kind)[key]):
        pass
    return value
