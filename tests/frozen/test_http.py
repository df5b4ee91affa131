"""Every route, the keys of its reply, each error, and the socket, on a real `bonepile serve`."""

import json
import re
from pathlib import Path

import pytest

from tests.frozen.comparing import keys_of
from tests.frozen.matches import GAMES
from tests.web.client import Browser, Place, answer, mover_first, play_out, two_seated
from tests.web.server import Server, wait_until

RECORDS = Path(__file__).parent / "records"
SHORT = {"tiles": 2, "hands": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def ada(server):
    with Browser(server) as browser:
        yield browser


@pytest.fixture
def ben(server):
    with Browser(server) as browser:
        yield browser


def refused(response):
    error = response.json()["error"]
    assert error["message"]
    return {"status": response.status_code, "code": error["code"], "details": set(error["details"])}


def upload(browser, content):
    return browser.ask("POST", "/api/records", content=content)


def imported(browser, name):
    made = answer(upload(browser, (RECORDS / f"{name}.bones").read_bytes()))
    return Place(browser, made["id"], None)


def described(operation, schemas):
    """The query's and the body's keys."""
    query = {
        f"?{each['name']}" for each in operation.get("parameters", []) if each["in"] == "query"
    }
    models = re.findall(r"schemas/(\w+)", json.dumps(operation.get("requestBody")))
    return query.union(*(schemas[model].get("properties", ()) for model in models))


def choices(values):
    """Of a long range, only the ends."""
    return set(values if len(values) < 20 else (values[0], values[-1]))


def test_routes_and_their_inputs(frozen, ada):
    api = answer(ada.ask("GET", "/openapi.json"))
    schemas = api["components"]["schemas"]
    routes = {
        method.upper() + " " + re.sub("{.*?}", "*", path): described(operation, schemas)
        for path, operations in api["paths"].items()
        for method, operation in operations.items()
    }
    frozen("http-routes", routes)


def test_what_a_client_needs_before_a_table(frozen, ada):
    catalog = answer(ada.ask("GET", "/api/catalog"))
    games = {
        game["name"]: {
            option["name"]: {"values": choices(option["values"]), "default": option["default"]}
            for option in game["options"]
        }
        for game in catalog["games"]
    }
    rules = {"game": "draw", "options": {"players": 4, "teams": True}}
    facts = {
        "health": answer(ada.ask("GET", "/healthz")),
        "catalog": keys_of(catalog),
        "levels": set(catalog["levels"]),
        "games": games,
        "options": answer(ada.ask("POST", "/api/options", rules)),
        "link": keys_of(answer(ada.ask("POST", "/api/links", {"fragment": "/t/1"}))),
    }
    frozen("http-site", facts)
    assert "text/html" in ada.ask("GET", "/").headers["Content-Type"]


@pytest.mark.parametrize("game", GAMES)
def test_an_imported_record(frozen, ada, game):
    table = imported(ada, game)
    hand = table.get("/hands/1?steps=true")
    steps = hand.pop("steps")
    facts = {
        "state": table.get() | {"id": None},
        "hands": table.get("/hands"),
        "hand": hand | {"events": hand["events"][:8]},
        "steps": [len(steps), steps[2], steps[3]],
        "proof": table.get("/proof"),
    }
    facts["state"]["ended"] = keys_of(facts["state"]["ended"])
    facts["state"]["events"] = len(facts["state"]["events"])
    frozen(f"http-imported-{game}", facts)
    assert table.record() == (RECORDS / f"{game}.bones").read_text()


@pytest.mark.parametrize("game", GAMES)
def test_a_match_from_its_table_to_its_rematch(frozen, ada, ben, game):
    wish = {"game": game, "seats": ["club", "human"], "options": SHORT, "clock": 600}
    replies = {"POST /api/tables": answer(ada.ask("POST", "/api/tables", wish))}
    made = replies["POST /api/tables"]
    host = Place(ada, made["id"], made["host_token"])
    assert answer(ben.ask("GET", f"/api/codes/{made['code']}"))["id"] == host.id
    states = [
        answer(host.ask("PUT", "/seats/0", {"swap": 1})),
        answer(host.ask("PUT", "/seats/1", {"kind": "human"})),
    ]
    replies["POST T/seats"] = host.post("/seats", {"name": "Ada", "seat": 1, "entropy": "c0ffee"})
    players = [ben.sit(host, "Ben"), Place(ada, host.id, replies["POST T/seats"]["token"])]
    states += [players[0].get(), ben.visit(host).get(), play_out(*players)]
    replies |= {
        "POST T/access": ada.visit(host).post("/access"),
        "GET /api/games": answer(ada.ask("GET", "/api/games")),
        "POST T/rematch": players[0].post("/rematch"),
    }
    # The keys of a hand's table and score depend on its luck: an imported record's are frozen.
    facts = {route: keys_of(reply) for route, reply in replies.items()} | {
        "state": {key for key in keys_of(*states) if not re.search(r"(table|score)\.", key)},
        "table": set(states[2]["table"]),
        "statuses": [state["status"] for state in states],
        "proof": host.get("/proof"),
        "headers": set(re.findall(r"^([\w -]+):", host.record(), re.MULTILINE)),
    }
    frozen(f"http-match-{game}", facts)
    assert "bonepile" in ada.http.cookies
    assert host.get()["rematch"] == replies["POST T/rematch"]["id"]
    assert host.ask("DELETE").status_code == 204
    assert host.id not in ada.games()


def test_a_repeated_move_changes_nothing(ada, ben):
    mover, _ = mover_first(*two_seated(ada, ben)[1:])
    move = mover.get()["legal"][0]
    assert [answer(mover.send(0, move))["version"] for _ in range(2)] == [1, 1]


def test_leaving_standing_in_and_abandoning(ada, ben):
    host, first, second = two_seated(ada, ben)
    assert second.post("/leave")["seats"][1]["stand_in"] == "club"
    state = answer(first.ask("PUT", "/seats/1/stand-in", {"level": "greedy"}))
    assert state["seats"][1]["stand_in"] == "greedy"
    state = host.post("/abandon")
    assert (state["status"], state["over"]) == ("abandoned", False)


def test_starting_freeing_renaming_and_returning(frozen, ada, ben):
    wish = {"game": "draw", "seats": ["human"] * 3, "auto_start": False, "id": "a table's own id"}
    made, again = (answer(ada.ask("POST", "/api/tables", wish)) for _ in range(2))
    assert made == again
    host = Place(ada, made["id"], made["host_token"])
    first = ada.sit(host, "Ada", id="a request's own id")
    assert ada.sit(host, "Ada", id="a request's own id") == first
    ben.sit(host, "Ben")
    seats = {"freed": answer(host.ask("DELETE", "/seats/1"))["seats"]}
    second = ben.sit(host, "Ben")
    seats["renamed"] = answer(second.ask("PUT", "/seats/1/name", {"name": "Bo"}))["seats"]
    too_soon = refused(host.ask("POST", "/start"))
    seats["started"] = host.post("/start", {"fill": "greedy"})["seats"]
    seats["left"] = second.post("/leave")["seats"]
    seats["back"] = answer(second.ask("DELETE", "/seats/1/stand-in"))["seats"]
    for seat in (seat for each in seats.values() for seat in each):
        del seat["connected"]
    frozen("http-seats", seats | {"too soon": too_soon})


def test_errors(frozen, ada, ben):
    waiting = ada.create()
    early = ada.sit(waiting, seat=0)
    host, *players = two_seated(ada, ben)
    mover, other = mover_first(*players)
    solo = ada.sit(ada.create("human", "greedy"))
    ended_host = ada.create("human", "greedy")
    ended = ada.sit(ended_host)
    ended_host.post("/abandon")
    draw = {"game": "draw", "seats": ["human", "human"]}
    responses = {
        "bad_token": Place(ada, host.id, "wrong").ask("GET"),
        "forbidden": early.ask("PUT", "/seats/1", {"kind": "club"}),
        "coach_off": mover.ask("GET", "/hint"),
        "not_found table": ada.ask("GET", "/api/tables/" + "0" * 24),
        "not_found route": ada.ask("GET", "/api/nothing"),
        "stale_version": mover.send(5, "draw"),
        "table_full": ben.visit(host).ask("POST", "/seats", {}),
        "seat_taken": ben.visit(waiting).ask("POST", "/seats", {"seat": 0}),
        "seat_present": other.ask("PUT", f"/seats/{mover.get()['seat']}/stand-in"),
        "not_started": early.send(0, "draw"),
        "already_started": host.ask("PUT", "/seats/1", {"kind": "club"}),
        "match_over": ended.send(ended.get()["version"], "draw"),
        "not_over": mover.ask("POST", "/rematch"),
        "no_finished_hand": solo.ask("POST", "/review"),
        "too_large": ada.ask("POST", "/api/tables", {"game": "x" * 20_000}),
        "bad_request method": ada.ask("PUT", "/api/catalog"),
        "bad_request field": ada.ask("POST", "/api/tables", draw | {"clock": 1}),
        "bad_request body": ada.ask("POST", "/api/tables", content=b"{"),
        "bad_request seats": ada.ask("POST", "/api/tables", draw | {"options": {"players": 3}}),
        "bad_name": ben.visit(waiting).ask("POST", "/seats", {"name": "x" * 25}),
        "bad_record": upload(ada, b"bonepile 1\ngame: draw\ncolour: red"),
        "not_your_turn": other.send(0, "draw"),
        "draw_before_opening": mover.send(0, "draw"),
        "unknown_game": ada.ask("POST", "/api/tables", draw | {"game": "chess"}),
        "unknown_bot": ada.ask("POST", "/api/tables", draw | {"seats": ["human", "clbu"]}),
        "bad_option": ada.ask("POST", "/api/options", {"game": "draw", "options": {"set": 7}}),
    }
    errors = {name: refused(response) for name, response in responses.items()}
    assert [error["code"] for error in errors.values()] == [name.split()[0] for name in errors]
    frozen("http-errors", errors)
    assert responses["bad_record"].json()["error"]["details"]["line"] == "3"


def test_the_socket(frozen, ada, ben):
    host, first, second = two_seated(ada, ben)
    with first.socket() as own, second.socket() as other:
        update = own.frame("update")
        assert set(update["states"][0]) == set(first.get())
        other.frame("update")
        own.send(type="ping")
        own.send(type="react", seat=0, reaction="thanks")
        facts = {"update": set(update), "pong": own.frame("pong"), "react": other.frame("react")}
        mover_first(first, second)[0].move()
        assert other.state(lambda state: state["version"])["seat"] == 1
    faults = {
        "not a frame": (first, {"type": "move"}),
        "too large": (first, {"type": "ping", "padding": "x" * 5000}),
        "bad token": (Place(ada, host.id, "wrong"), None),
        "no table": (Place(ada, "0" * 24, None), None),
    }
    for name, (place, frame) in faults.items():
        with place.socket() as socket:
            if frame:
                socket.frame("update")
                socket.send(**frame)
            facts[name] = socket.close_code()
    frozen("http-socket", facts)


@pytest.mark.parametrize("reaction", ["good-luck", "well-played", "thanks", "oops", "wow", "hurry"])
def test_each_reaction(ada, ben, reaction):
    _, first, second = two_seated(ada, ben)
    with first.socket() as own, second.socket() as other:
        other.frame("update")
        own.send(type="react", seat=0, reaction=reaction)
        assert other.frame("react")["reaction"] == reaction


def test_too_fast(frozen, ada):
    """Wrong codes have the smallest allowance, and spending it slows nothing else."""
    guesses = (ada.ask("GET", "/api/codes/BBBBBB") for _ in range(1000))
    response = next(each for each in guesses if each.status_code != 404)
    assert int(response.headers["Retry-After"]) > 0
    frozen("http-too-fast", refused(response))


def without_details(reply):
    return {key for key in keys_of(reply) if ".details." not in key}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_coach(frozen, ada, ben, game):
    _, *players = two_seated(ada, ben, game=game, coach=True)
    mover, _ = mover_first(*players)
    facts = {"hint": without_details(mover.get("/hint")), "aid": keys_of(mover.get("/aid"))}
    table = imported(ada, game)
    wait_until(lambda: table.post("/review")["status"] == "done", 400)
    frozen(f"http-coach-{game}", facts | {"review": without_details(table.get("/review"))})


@pytest.mark.slow
def test_the_aid_of_an_earlier_version(ada, ben):
    _, *players = two_seated(ada, ben, coach=True)
    mover, other = mover_first(*players)
    before = other.get("/aid")
    mover.move()
    assert other.get("/aid?version=0")["unseen"] == before["unseen"] != other.get("/aid")["unseen"]
