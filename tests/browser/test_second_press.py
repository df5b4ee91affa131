"""A second tap never makes a second decision, and a quick player is still heard.

The page's clock stands still, so any two presses come at once, however slow the machine is.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PAUSE, PHONE
from tests.web.server import wait_until

# A button that notes its presses, and a way to put another in its place.
BUTTONS = """() => {
  window.pressed = [];
  window.add = (name) => {
    const button = Object.assign(document.createElement("button"), { id: name, textContent: name });
    Object.assign(button.style, { position: "fixed", inset: "0 auto auto 0", padding: "40px" });
    button.onclick = () => pressed.push(name);
    document.body.append(button);
    button.focus();
  };
  add("old");
}"""


@pytest.fixture
def hasty(new_player):
    def make(*arguments, **settings):
        player = new_player(*arguments, **settings)
        player.page.clock.install()
        return player

    return make


def stop(player):
    player.page.evaluate(PAUSE)
    player.stop_the_clock()


def middle(player, selector):
    box = player.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_sent(player):
    sent = []
    player.page.on("request", lambda request: "/moves" in request.url and sent.append(request))
    return lambda: player.state() and len(sent)


@pytest.mark.parametrize("hands", ["touch", "mouse", "Enter", "Space"])
def test_a_press_counts_once_even_if_a_slow_answer_brings_another_control(hasty, hands):
    player = hasty(PHONE if hands == "touch" else DESKTOP).visit()
    page = player.page
    page.wait_for_selector(".card")
    page.evaluate(BUTTONS)
    stop(player)

    def press_after(milliseconds):
        page.clock.run_for(milliseconds)
        if hands == "touch":
            page.touchscreen.tap(30 + milliseconds % 20, 30)
        elif hands == "mouse":
            page.mouse.click(30, 30)
        else:
            page.keyboard.press(hands)
        return page.evaluate("pressed")

    assert press_after(0) == press_after(150) == press_after(200) == ["old"]
    assert press_after(100) == ["old", "old"]
    page.clock.run_for(900)
    page.evaluate("add('new')")
    assert press_after(100) == ["old", "old"]
    assert press_after(200) == ["old", "old", "new"]


def test_a_tile_that_slides_under_the_finger_is_not_played(hasty):
    player = hasty(highlight=False).start("draw", "human", "greedy", target=1000)
    one_play = "state.legal.length === 2 && state.legal[1] === 'draw'"
    tile = player.hurry(f"{one_play} && state.hand.length === 6 && state.counts[1] > 1")["legal"][
        0
    ].split()[1]
    player.page.evaluate("() => document.querySelector('.rack').onclick = () => window.taps += 1")
    player.page.evaluate("window.taps = 0")
    x, y = middle(player, f"[data-tile='{tile}']")
    stop(player)
    player.page.touchscreen.tap(x, y)
    gone = player.page.locator(f"[data-tile='{tile}']")
    wait_until(lambda: player.page.clock.run_for(1) or not gone.count())
    for slip in 0, -30, 30:
        player.page.touchscreen.tap(x + slip, y)
    assert player.page.evaluate("taps") == 1


def test_with_no_match_draw_is_there_and_a_doubled_tap_or_key_draws_one_tile(hasty):
    player = hasty().start("draw", "human", "club", target=1000)
    page = player.page
    before = player.hurry("`${state.legal}` === 'draw' && state.table.drawable > 4")
    expect(page.locator(".prompt")).to_contain_text("Nothing fits")
    button, pile = middle(player, "[data-action=draw]"), middle(player, ".pile")
    sent = moves_sent(player)
    stop(player)
    presses = [
        lambda: page.touchscreen.tap(*button),
        lambda: page.touchscreen.tap(*pile),
        lambda: page.keyboard.press("d"),
    ]
    for drawn, press in enumerate(presses, 1):
        for _ in range(2):
            press()
            expect(page.locator(".rack button")).to_have_count(len(before["hand"]) + drawn)
        assert sent() == drawn


def test_a_double_tap_does_not_show_a_hand_to_the_next_person(hasty):
    player = hasty().start("draw", "human:Ada", "human:Bo", drawing="none", hands=100)
    page = player.page
    player.hurry("state.legal.includes('pass')")
    player.press("show my tiles")
    x, y = middle(player, "[data-action=pass]")
    stop(player)
    page.touchscreen.tap(x, y)
    player.button("show my tiles").wait_for()
    page.touchscreen.tap(x, y - 10)
    assert page.locator(".rack [data-number]").count() == 0


def test_a_sheet_is_neither_closed_nor_seen_through_by_a_double_tap(hasty):
    player = hasty().visit()
    page = player.page
    gear = middle(player, ".corner button.icon-button")
    stop(player)
    for _ in range(2):
        page.touchscreen.tap(*gear)
    assert page.locator("dialog[open]").count() == 1
    page.clock.run_for(500)
    for _ in range(2):
        page.touchscreen.tap(*gear)
    assert page.locator("dialog[open]").count() == 0


def test_two_tiles_side_by_side_can_be_picked_at_once(hasty):
    player = hasty(highlight=False).start("diominoes", "human", "club", first=0, set=12, tiles=15)
    page = player.page
    player.press("2 dice")
    page.wait_for_selector(".sought")
    first, second, *_ = player.boxes(".rack button")
    stop(player)
    for _ in range(2):
        page.touchscreen.tap(first["right"] - 8, first["y"] + 20)
    expect(page.locator("[data-mark=selected]")).to_have_count(1)
    page.touchscreen.tap(second["left"] + 8, first["y"] + 20)
    expect(page.locator(".toast, .own-pair .counted").first).to_be_visible()


def test_steppers_and_form_fields_repeat(hasty):
    player = hasty().start("draw", "human", "club", hands=1)
    page = player.page
    player.hurry()
    player.visit(f"/t/{player.table_id}/replay")
    forward, switch = (
        middle(player, "[title='Next move']"),
        middle(player, ".switches label >> nth=1"),
    )
    stop(player)
    for step in "12":
        page.touchscreen.tap(*forward)
        expect(page.get_by_role("slider")).to_have_value(step)
    player.button("Next move").focus()
    for step in "34":
        page.keyboard.press("Enter")
        expect(page.get_by_role("slider")).to_have_value(step)
    for is_on in False, True:
        page.touchscreen.tap(*switch)
        expect(page.get_by_role("switch")).to_be_checked(checked=is_on)
    player.visit("/join").page.get_by_label("Code", exact=True).press_sequentially("AA  B")
    expect(page.get_by_label("Code", exact=True)).to_have_value("AA  B")
