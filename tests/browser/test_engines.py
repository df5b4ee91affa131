"""The page in Firefox, in WebKit, and in a browser that is too old."""

import json
import os
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser import engines
from tests.browser.player import NEXT_STEP, PAUSE
from tests.web.forked import ForkedServer
from tests.web.server import wait_until

WATCH = """(() => {
  window.faults = [];
  window.sockets = 0;
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
  console.error = (error) => faults.push(`${error}`);
  window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); sockets += 1; }
  };
})()"""
MIDDLE = """(target) => {
  target?.scrollIntoView({ block: "nearest" });
  const box = target?.getBoundingClientRect();
  const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
  return middle && target.contains(document.elementFromPoint(...middle)) && middle;
}"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    if sys.platform == "win32" or not getattr(engines, request.param.upper()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{request.param} is not installed")
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as running:
        yield running


def shown(engine, selector):
    return engine.evaluate(f"document.querySelector('{selector}')?.textContent")


def press(engine, element):
    """Click where it is, unless something else is there."""
    if middle := engine.evaluate(f"({MIDDLE})({element})"):
        engine.evaluate(PAUSE)
        engine.click(*middle)


def start(engine, server, game):
    seats = [{"kind": kind, "name": ""} for kind in ("human", "greedy")]
    plan = {"game": game, "online": False, "options": {"hands": 1, "tiles": 2}, "seats": seats}
    if game == "draw":
        plan["options"]["reserve"] = 14
    remembered = {
        "bonepile.settings": json.dumps({"speed": "instant", "sound": False, "language": "en"}),
        f"bonepile.plan.{game}.false": json.dumps(plan | {"clock": None, "coach": False}),
    }
    engine.visit(f"{server.url}/static/icon.svg")
    engine.evaluate(f"void Object.assign(localStorage, {json.dumps(remembered)})")
    engine.visit(server.url)
    engine.evaluate(WATCH)
    wait_until(lambda: shown(engine, ".card .primary"))
    press(engine, f"document.querySelector('.card[data-game={game}] .primary')")
    wait_until(lambda: shown(engine, ".stage .seat"))


def play_to_the_end(engine):
    def step():
        selector = engine.evaluate(f"({NEXT_STEP})()") or ""
        if selector and "standings" not in selector:
            press(engine, f"document.querySelector({selector!r})")
        time.sleep(0.1)
        return "standings" in selector

    wait_until(step, 120)


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_hand_is_played_and_found_fair(engine, server, game):
    start(engine, server, game)
    play_to_the_end(engine)
    wait_until(lambda: shown(engine, ".fairness") == "Fair: checked by this browser")
    assert engine.evaluate("faults") == []


def test_no_socket_is_tried_until_the_server_is_back(engine, tmp_path):
    """Firefox delays each socket for longer, up to a minute, for every one that has failed."""
    with ForkedServer(tmp_path) as server:
        start(engine, server, "draw")
        server.kill()
        wait_until(lambda: shown(engine, ".offline"))
        time.sleep(2)
        assert engine.evaluate("sockets") == 1
        server.start()
        wait_until(lambda: not shown(engine, ".offline"))
        assert engine.evaluate("[sockets, faults]") == [2, []]
        engine.visit("about:blank")


def test_a_socket_that_the_browser_delays_is_waited_for(new_player):
    page = new_player().visit().page
    page.clock.install()
    page.evaluate("""async () => {
      const { Socket } = await import("/static/connection/socket.js");
      window.happened = [];
      window.WebSocket = class {
        static OPEN = 1;
        close() { happened.push("closed"); }
      };
      new Socket("live", { status: (status) => happened.push(status) });
    }""")
    page.clock.run_for(20_000)
    assert page.evaluate("happened") == ["lost"]
    page.clock.run_for(60_000)
    assert "closed" in page.evaluate("happened")


@pytest.mark.parametrize(
    "ageing",
    [
        "delete AbortSignal.timeout",
        "CSS.supports = (test) => !test.includes(':has')",
        "delete window.CSS",
    ],
    ids=["iOS 15", "Firefox 115", "Internet Explorer"],
)
def test_an_old_browser_is_told_so_in_both_languages(new_player, ageing):
    player = new_player()
    player.page.add_init_script(ageing)
    page = player.visit().page
    expect(page.get_by_role("heading")).to_have_text(
        ["This browser is too old", "Este navegador es demasiado antiguo"]
    )
    expect(page.locator("#too-old")).to_contain_text("Safari 16")
