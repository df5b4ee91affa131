"""Arranging a hand: by touch, mouse and keys, through reloads, and from the coach's plan."""

import json
import re
from functools import partial
from itertools import combinations

import pytest
from playwright.sync_api import expect

from bonepile.rules.tiles import full_set
from tests.browser.player import DESKTOP, PAUSE, PHONE, SIDEWAYS
from tests.browser.test_access import check
from tests.browser.test_coach import COMPILING
from tests.browser.test_screen import on_screen, overlap
from tests.web.server import wait_until

HAND = ["12-5", "11-3", "10-9", "9-2", "8-5", "8-1", "7-7", "6-4", "6-0", "5-4", "4-2", "3-3"]
HAND += ["3-1", "2-0", "1-0"]
THIRTY = [str(tile) for tile in sorted(full_set(12), reverse=True)[1:31]]
PLAN = {"tiles": [[12, 5], [5, 4], [4, 6]], "spare": HAND[3:]}
# The real stage, board, rack and hints, at a table whose hand and answers the test chooses.
SIT = """async (hand) => {
  const load = (path) => import(`/static/${path}.js`);
  const { Session } = await load("connection/session");
  const session = await Session.open(location.hash.split("/")[2]);
  const game = await (await load("games/index")).loadGame("train");
  const { LiveView } = await load("table/live-view");
  const draw = () => view.showPlay(false);
  const view = new LiveView(session, game, (move) => played.push(move), draw);
  window.played = [];
  window.change = (changes) => {
    view.frame = [{ ...view.frame[0], ...changes, version: view.frame[0].version + 1 }];
    draw();
  };
  location.hash = "/join";
  while (!document.querySelector("form")) await new Promise(requestAnimationFrame);
  document.getElementById("screen").replaceChildren(view.stage.element);
  change({ hand, legal: ["play 12-5 A"] });
}"""


def holding(player, hand):
    player.start("train", "human", "greedy", first=0, opening="single")
    player.page.evaluate(SIT, hand)
    return player.page


def order(player):
    """Each tile as it is turned."""
    program = "(tiles) => tiles.map((tile) => [...tile.children].map((h) => h.dataset.number))"
    return ["-".join(ends) for ends in player.page.locator(".rack .tile").evaluate_all(program)]


def tile(player, name):
    return player.page.locator(f".rack [data-tile='{name}']")


def spot(player, name, across=0.5):
    (box,) = player.boxes(f".rack [data-tile='{name}']")
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def drag(player, start, *through, midway=lambda: None):
    """`midway` runs before the finger or the mouse is lifted."""
    player.page.evaluate(PAUSE)
    if player.hands == "touch":
        screen = player.context.new_cdp_session(player.page)

        def touch(kind, *points):
            fingers = [{"x": x, "y": y} for x, y in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        touch("touchStart", start)
        for step in through:
            step() if callable(step) else touch("touchMove", step)
        midway()
        touch("touchEnd")
    else:
        player.page.mouse.move(*start)
        player.page.mouse.down()
        for point in through:
            player.page.mouse.move(*point)
        midway()
        player.page.mouse.up()


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "side", "desktop"])
def test_a_drag_in_the_rack_arranges_and_only_one_onto_the_table_plays(new_player, device):
    player = new_player(device)
    page = holding(player, HAND)
    assert all(on_screen(box, device) for box in player.boxes(".rack button, .tool"))
    assert min(box["height"] for box in player.boxes(".rack .tile")) >= 30
    if device is PHONE:
        assert player.boxes(".rack-area")[0]["height"] <= 152

    expect(page.locator(".chained, .joined")).to_have_count(0)  # not by chance

    # A tile that cannot be played, which turns to join the one before it.
    drag(player, spot(player, "8-5"), spot(player, "12-5", 0.9))
    assert order(player)[:3] == ["12-5", "5-8", "11-3"]
    expect(page.locator(".chained")).to_have_count(2)

    # A bot moves during the drag, which ends a little above the rack.
    x, y = spot(player, "11-3")
    drag(player, spot(player, "12-5"), (x, y - 35), midway=lambda: page.evaluate("change({})"))
    assert order(player)[:3] == ["5-8", "11-3", "12-5"]

    player.press("Arrange")
    (own,) = player.boxes(".train.offered")
    table = own["x"] + own["width"] / 2, own["y"] + own["height"] / 2
    drag(player, spot(player, "12-5"), table)
    player.press(tile(player, "12-5"))
    assert "5-12" in order(player)
    assert page.evaluate("played") == []

    player.press("Done")
    drag(player, spot(player, "12-5"), table)
    player.press(tile(player, "12-5"))
    assert page.evaluate("played") == ["play 12-5 A"] * 2


def test_keys_and_buttons_move_turn_and_sort_and_say_so(new_player):
    player = new_player(PHONE, "keyboard")
    page = holding(player, HAND)
    page.evaluate("change({ legal: [], to_move: 1 })")
    said = page.locator(".rack-tools [aria-live]")
    tile(player, "8-5").focus()
    for key in "Shift+Home", "Shift+ArrowRight":
        page.keyboard.press(key)
    expect(said).to_have_text("8 5 is tile 2 of 15.")
    page.keyboard.press("f")
    expect(said).to_have_text("Turned to 5 8. It joins up.")
    expect(tile(player, "8-5")).to_be_focused()
    expect(tile(player, "8-5")).to_have_accessible_name("5 8, in your planned train")

    page.keyboard.press("r")
    player.press("Move the outlined tile to the right")
    page.keyboard.press("Enter")
    arranged = order(player)
    assert arranged[:4] == ["12-5", "11-3", "10-9", "5-8"]
    check(player)
    player.press("Sort")
    assert order(player) == HAND
    player.press("Undo")
    assert order(player) == arranged
    page.keyboard.press("Escape")
    player.press("Numerals")
    expect(page.locator(".rack .half b").first).to_be_visible()


def test_thirty_tiles_scroll_and_can_still_be_dragged(new_player):
    player = new_player()
    page = holding(player, THIRTY[:-1])
    rack = page.locator(".rack")
    page.evaluate("(hand) => change({ hand, legal: ['pass'] })", [THIRTY[-1], *THIRTY[:-1]])
    assert order(player) == THIRTY
    expect(page.locator("[data-drawn]")).to_have_attribute("data-tile", THIRTY[-1])
    expect(page.locator("[data-drawn] .tile")).to_be_in_viewport(ratio=1)

    # Sideways first, and then resting at the top until the rack has scrolled there.
    x, y = spot(player, THIRTY[-1])
    (box,) = player.boxes(".rack")
    at_the_top = partial(expect(rack).to_have_js_property, "scrollTop", 0)
    drag(player, (x, y), (x - 30, y), (12, box["top"] + 8), midway=at_the_top)
    assert tile(player, THIRTY[-1]).evaluate("(it) => !it.previousElementSibling")

    held = partial(page.wait_for_selector, ".tile.held")
    x, y = spot(player, THIRTY[-1], 0.1)
    drag(player, (x, y), held, (x, y + 20), spot(player, THIRTY[4]))
    arranged = order(player)
    assert arranged[:5] == THIRTY[:5]

    rack.evaluate("(rack) => rack.scrollTop = 999")
    page.evaluate("change({ legal: ['play 12-11 A', 'play 12-9 A'] })")
    expect(tile(player, "12-9")).to_be_in_viewport(ratio=1)
    x, y = spot(player, "12-9")
    drag(player, (x, y), *((x + 2, y - up) for up in (13, 40, 90, 160)))
    expect(page.locator(".rack button").last).to_be_in_viewport()
    assert (order(player), page.evaluate("played")) == (arranged, [])


def test_a_plan_outlasts_an_outage_and_is_for_the_hand_on_screen(new_player):
    player, asked = new_player(), []
    page = holding(player, HAND)
    page.evaluate("change({ legal: [], to_move: 1 })")
    page.route("**/aid?*", lambda route: asked.append(route))

    def question():
        wait_until(lambda: page.title() and asked)  # only a call to the page lets a route in
        return asked.pop()

    player.press("Plan my train")
    question().abort()
    expect(page.locator(".advice")).to_contain_text("cannot be reached")
    before_a_draw = question()
    page.evaluate("(hand) => change({ hand })", [*HAND, "0-0"])
    before_a_draw.fulfill(json={"plan": PLAN})
    after_it = question()
    assert order(player) == [*HAND, "0-0"]
    page.evaluate("change({})")  # a move that changes nothing for the plan
    after_it.fulfill(json={"plan": PLAN | {"tiles": [*PLAN["tiles"], [6, 0], [0, 0]]}})
    expect(page.locator(".chained")).to_have_count(5)
    assert order(player)[:6] == ["12-5", "5-4", "4-6", "6-0", "0-0", "11-3"]

    page.evaluate("(hand) => change({ hand })", HAND[1:])
    expect(page.locator(".rack-note")).to_be_hidden()
    page.route("**/aid?*", lambda route: route.fulfill(json={"plan": PLAN | {"tiles": []}}))
    player.press("Plan my train")
    expect(page.locator(".rack-note")).to_have_text("None of your tiles fits the 12 of your train.")


def test_a_planned_first_turn_can_be_undone_reloaded_and_played(new_player):
    player = new_player().start("train", "human", "greedy", hands=100)
    page = player.page
    can_start = "state.table.starting.includes(0) && /^play/.test(state.legal[0])"
    state = player.hurry(can_start)
    player.press(page.locator(".rack [data-mark=playable]").first)
    before = order(player)
    page.keyboard.press("t")
    expect(page.locator(".rack-note")).to_be_visible(timeout=COMPILING)
    spare = order(player)
    count = len(state["hand"]) - len(spare)
    expect(page.locator(".rack-note")).to_contain_text(re.compile(f"(has|lay) {count} "))
    player.press(page.locator("[data-tool=plan]"))
    assert order(player) == before

    player.press("Plan my train")
    expect(page.locator(".rack-note")).to_be_visible()
    page.reload()
    player.press(page.locator("[data-action=play-train]"))
    wait_until(lambda: (now := player.state())["counts"][0] == len(spare) or now["ended"])
    assert order(player) == spare


def test_on_its_side_a_phone_has_room_for_the_tools_a_note_and_the_buttons(new_player):
    player = new_player(SIDEWAYS, language="es").start("train", "human", "greedy", hands=100)
    player.hurry("state.table.starting.includes(0) && /^play/.test(state.legal[0])")
    for tool in "plan", "arrange":
        player.press(player.page.locator(f"[data-tool={tool}]"))
        expect(player.page.locator(".rack-note")).to_be_visible(timeout=COMPILING)
        boxes = player.boxes(".prompt, .rack-note, .rack, .rack-tools, .actions button")
        assert all(min(overlap(a, b)) < 1 for a, b in combinations(boxes, 2))


def test_each_seat_keeps_its_own_order_and_shows_it_to_nobody_else(new_player):
    player = new_player(DESKTOP)
    old = [{"table": f"{n}", "seat": 0, "hand": 1, "tiles": ["1-0"]} for n in range(40)]
    player.remember("racks", [None, 7, {"tiles": "x"}, *old])
    player.start("train", "human:Ada", "human:Bo", set=6, first=0, opening="single", hands=2)
    page = player.page
    player.press("I am Ada")
    expect(page.locator("[data-tool=plan]")).to_have_count(0)
    dealt = order(player)
    tile(player, dealt[0]).focus()
    for key in "f", "Shift+End":
        page.keyboard.press(key)
    arranged = [*dealt[1:], dealt[0][::-1]]
    kept = json.loads(page.evaluate("localStorage['bonepile.racks']"))
    assert (len(kept), kept[0]["tiles"]) == (24, arranged)

    kept[0]["tiles"] = [None, {}, "99-1", "<b>", *arranged, *dealt]
    page.evaluate("(text) => localStorage['bonepile.racks'] = text", json.dumps(kept))
    page.reload()
    player.press("I am Ada")
    assert order(player) == arranged

    page.locator(".rack button").last.focus()
    page.keyboard.press("f")
    player.play("hand-over")
    assert page.locator(".rack-area").locator("[data-number], p:not(:empty)").count() == 0
    player.press("I am Bo")
    assert order(player) == sorted(order(player), reverse=True)

    player.hurry("state.hand_number === 2")
    player.press("I am")
    assert order(player) == sorted(order(player), reverse=True)


def test_the_next_at_a_shared_device_cannot_read_back_a_train_that_was_being_built(new_player):
    player = new_player().start("train", "human:Ada", "human:Bo", hands=100)
    player.hurry("state.table.starting.includes(state.to_move) && /^play/.test(state.legal[0])")
    player.press("I am")
    speech = player.page.locator("#speech")
    player.press(player.page.locator(".rack [data-mark=playable]").first)
    expect(speech).to_contain_text("ready to play")
    player.press(player.page.locator("[data-action=play-train]"))
    player.play("hand-over")
    expect(speech).not_to_contain_text("ready to play")
