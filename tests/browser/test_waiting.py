"""When the computer takes long, as it does on the first run after installing, the page says so."""

import json

from playwright.sync_api import expect

from tests.browser.test_coach import COMPILING
from tests.web.forked import ForkedServer, never_finish_a_thought
from tests.web.server import wait_until


def hold(player, pattern):
    """Requests that go unanswered until the test lets them go on."""
    held = []
    player.page.route(pattern, lambda route: held.append(route))
    return lambda: wait_until(lambda: player.state() and held).pop(0)


def test_a_slow_bot_is_said_to_be_thinking_until_it_moves(new_player):
    player, held, passed = new_player(), [], []

    def hold_the_bots_moves(socket):
        def relay(message):
            if any(state["version"] > 1 for state in json.loads(message).get("states", [])):
                held.append(lambda: socket.send(message))
            else:
                passed.append(message)
                socket.send(message)

        socket.connect_to_server().on_message(relay)

    player.page.route_web_socket("**/live", hold_the_bots_moves)
    page = player.start("draw", "human", "club", lead="rotate", first=0).page
    wait_until(lambda: player.state() and passed)
    player.play(steps=1)
    expect(page.locator(".advice")).to_contain_text("Club is still thinking.")
    wait_until(lambda: player.state() and held)[0]()
    expect(page.locator(".advice")).not_to_be_visible()


def test_a_slow_coach_says_so_and_shows_nothing_to_the_next_person(new_player):
    player = new_player()
    seats = [{"kind": "human", "name": name} for name in ("Ada", "Bo")]
    plan = {"game": "draw", "online": False, "options": {}, "seats": seats}
    player.remember("plan.draw.false", plan | {"clock": None, "coach": True})
    page = player.start("draw").page
    next_request = hold(player, "**/aid?*")
    player.press("show my tiles")
    player.press("Counting aid")
    request = next_request()
    expect(page.locator(".advice")).to_contain_text("The coach is still thinking.")
    player.play("curtain")
    request.continue_()
    expect(page.locator(".advice")).not_to_be_visible(timeout=COMPILING)
    expect(page.locator(".sheet")).to_have_count(0)


def test_a_slow_review_says_so_and_outlasts_a_lost_connection(new_player):
    player = new_player().start("draw", "human", "club", hands=1, tiles=2)
    player.hurry()
    next_request = hold(player, "**/review")
    player.play().press("Review")
    request = next_request()
    expect(player.page.locator(".story")).to_contain_text("The coach is still thinking.")
    request.abort()
    next_request().continue_()
    player.page.unroute("**/review")
    expect(player.page.locator(".tally")).to_be_visible(timeout=COMPILING)
    expect(player.page.locator(".story")).not_to_contain_text("thinking")


def test_during_an_outage_the_computer_is_not_said_to_be_thinking(new_player, tmp_path):
    with ForkedServer(tmp_path, prepare=never_finish_a_thought) as server:
        player = new_player(url=server.url).start("draw", "human", "club", lead="rotate", first=1)
        advice = player.page.locator(".advice")
        expect(advice).to_contain_text("Club is still thinking.")
        storage = {"error": {"code": "storage", "message": "down"}}
        player.page.route("**/healthz", lambda route: route.fulfill(status=503, json=storage))
        expect(advice).to_contain_text("The server cannot save or read games")
        server.kill()
        expect(player.page.locator(".offline")).to_contain_text("Reconnecting")
        assert not advice.is_visible()
