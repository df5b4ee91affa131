"""A server for members, and the command that makes it one."""

import re

import pytest
from starlette.routing import WebSocketRoute
from websockets.sync.client import connect

from bonepile.web import pages
from bonepile.web.app import ROUTERS
from bonepile.web.limits import Limits, Rate
from tests.lab.commands import command  # noqa: F401
from tests.web.client import Browser, Socket, answer, play_out, refusal, two_seated
from tests.web.forked import ForkedServer
from tests.web.members import cookie_header, enter, key_in, try_to_enter
from tests.web.server import wait_until

# ruff: noqa: F811

REFUSED = 403, "members_only"


@pytest.fixture
def members(command):
    def run(action, server):
        status, out, err = command(f"members {action} --database", server.database)
        assert (status, err) == (0, "")
        return out

    return run


def wait_until_refused(browser, servers):
    for _ in servers:
        url = browser.next_url()
        wait_until(lambda url=url: browser.http.get(f"{url}/api/catalog").status_code == 403)


@pytest.mark.slow
def test_a_link_admits_to_every_server_until_it_is_changed(servers, members, ada, ben, stranger):
    table, *players = two_seated(ada, ben, options={"hands": 1})
    assert "Anyone can come in" in members("", servers[0])
    with stranger.visit(table).socket() as watching:
        watching.state()
        shown = members("on --public-url https://bones.test", servers[0])
        assert watching.close_code() == 4403
    key = key_in(shown)
    assert f"https://bones.test/#/members/{key}\n" in shown
    assert members("", servers[-1]) == members("on", servers[-1]) == shown
    wait_until_refused(stranger, servers)
    assert refusal(players[0].ask("GET")) == REFUSED  # a seat's token is not enough

    given = enter(ada, f"Come and play (https://bones.test/#/members/{key}).").headers["set-cookie"]
    assert "HttpOnly" in given and f"Max-Age={400 * 24 * 3600}" in given and key not in given
    enter(ben, f" {key[:10].lower()} {key[10:]}\n")
    servers[0].restart()
    assert given in ada.ask("GET", "/api/games").headers.get_list("set-cookie")
    players[0].get()

    with players[1].socket(additional_headers=cookie_header(ben)) as playing:
        playing.state()
        new_key = key_in(members("new", servers[0]))
        assert playing.close_code() == 4403
    wait_until_refused(ben, servers)
    assert refusal(try_to_enter(ben, key)) == REFUSED
    enter(ada, new_key)
    enter(ben, new_key)
    assert play_out(*players)["over"]

    members("off", servers[0])
    for _ in servers:
        assert answer(try_to_enter(stranger, "")) == {"members_only": False}
    assert stranger.visit(table).get()["over"]


@pytest.fixture(scope="module")
def closed_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with ForkedServer(home, limits=Limits(wrong_codes=Rate(3, 0.001))) as server:
        yield server
    assert server.log == ""


@pytest.mark.slow
def test_every_route_but_the_health_check_and_the_clients_files_refuses_strangers(
    closed_server, members
):
    members("on", server := closed_server)
    routes = [route for router in ROUTERS if router is not pages.router for route in router.routes]
    with Browser(server) as stranger:
        wait_until_refused(stranger, [server])
        stranger.http.cookies["bonepile_member"] = "x" * 43
        answered = set()
        for route in routes:
            path = re.sub(r"\{.*?\}", "1", route.path)
            if isinstance(route, WebSocketRoute):
                with connect(server.url.replace("http", "ws") + path, proxy=None) as line:
                    assert Socket(line).close_code() == 4403
                continue
            for method in route.methods:
                if stranger.ask(method, path).status_code != 403:
                    answered.add(f"{method} {path}")
        assert answered == {"GET /healthz", "HEAD /healthz", "POST /api/members"}
        for path in "/openapi.json", "/openapi.json%0A":  # the router takes both
            assert refusal(stranger.ask("GET", path)) == REFUSED
        for path in "/", "/healthz", "/static/words/es/members.json":
            assert stranger.ask("GET", path).status_code == 200


@pytest.mark.slow
def test_wrong_guesses_stop_further_ones_but_not_the_members_at_that_address(
    closed_server, members
):
    key = key_in(members("on", server := closed_server))
    with Browser(server) as ada, Browser(server) as guesser:
        for _ in range(5):
            enter(ada, key)
        other_link = try_to_enter(guesser, f"{server.url}/#/t/1")
        assert "not an invitation" in other_link.json()["error"]["message"]
        for guess in key[:-1], "ñ" * 20, "":
            assert refusal(try_to_enter(guesser, guess)) == REFUSED
        assert refusal(try_to_enter(guesser, key)) == (429, "too_fast")
        guesser.http.cookies["bonepile_member"] = key
        assert refusal(guesser.ask("GET", "/api/members")) == REFUSED
        assert answer(ada.ask("GET", "/api/members")) == {"members_only": True}


@pytest.mark.slow
def test_the_computer_of_a_personal_server_needs_no_link(host, members):
    server = host(personal=True)
    members("on", server)
    with Browser(server) as owner, Browser(server) as guest:
        guest.http.headers["Via"] = "a tunnel"
        wait_until_refused(guest, [server])
        assert answer(owner.ask("GET", "/api/members")) == {"members_only": True}


def test_serving_for_members_keeps_the_address_that_the_host_gave(command, monkeypatch):
    monkeypatch.setattr("bonepile.web.server.serve", lambda _, engine, *__: engine.dispose())

    def link_after_serving():
        assert command("serve --members --port 0")[0] == 0
        return command("members")[1]

    assert "http://127.0.0.1:" in link_after_serving()
    command("members on --public-url http://192.168.1.9:8766")  # as on another network
    assert "http://127.0.0.1:" in link_after_serving()
    command("members on --public-url https://bones.test")
    assert "https://bones.test/#/members/" in link_after_serving()


def test_the_command_makes_no_database_to_give_a_link_for(command, tmp_path):
    status, out, err = command("members on")
    assert (status, out) == (1, "") and "there is no Bonepile database" in err
    assert list(tmp_path.iterdir()) == []
