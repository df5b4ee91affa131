"""Faults that other domino apps have had on screen."""

import re
from collections import Counter
from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS
from tests.web.server import wait_until

HAS_A_PAIR = "state.table.phase === 'answer' && state.legal.length > 2 && state.hand.length > 4"


def overlap(a, b):
    """How far two boxes reach into each other: across, and down."""
    return (
        min(a["right"], b["right"]) - max(a["left"], b["left"]),
        min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]),
    )


def on_screen(box, device):
    size = device["viewport"]
    return (
        box["left"] >= 0 <= box["top"]
        and box["right"] <= size["width"]
        and box["bottom"] <= size["height"]
    )


def swipe(player, starts, ends):
    """Move one finger or several at once."""
    screen = player.context.new_cdp_session(player.page)
    for kind, fingers in ("touchStart", starts), ("touchMove", ends), ("touchEnd", []):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_long_double_twelve_line_fits_a_phone_and_zooms(new_player):
    player = new_player()
    player.start("draw", "human", *["greedy"] * 5, set=12, tiles=15, hands=100)
    line = player.hurry("state.table.line.length > 70")["table"]["line"]
    expect(player.page.locator(".laid .tile")).to_have_count(len(line))
    tiles = player.boxes(".laid .tile")
    assert all(on_screen(tile, PHONE) for tile in tiles)
    assert all(min(overlap(a, b)) < 0.1 for a, b in combinations(tiles, 2))

    names = player.page.locator(".laid .tile").evaluate_all("(all) => all.map((t) => t.ariaLabel)")
    faces = [tuple(map(int, name.split())) for name in names]
    numbers = [(set(face), number) for face in faces for number in face]
    halves = list(zip(numbers, player.boxes(".laid .half"), strict=True))

    def half(ends, number):
        return [box for which, box in halves if which == (set(ends), number)]

    for left, right in pairwise(line):
        meetings = [overlap(a, b) for a in half(left, left[1]) for b in half(right, right[0])]
        assert any(min(meeting) > -0.1 and max(meeting) > 1 for meeting in meetings)
    assert all(end["width"] > 22 for end in player.boxes(".end"))
    player.press("Zoom in")
    assert player.boxes(".laid .tile")[0]["width"] == pytest.approx(1.5 * tiles[0]["width"], 0.01)

    # A pinch keeps what is between the fingers there, and a drag takes the line along.
    (window,), (before,) = player.boxes(".viewport"), player.boxes(".world")
    x, y = window["x"] + window["width"] / 2 - 30, window["y"] + window["height"] / 2
    swipe(player, [(x - 20, y), (x + 20, y)], [(x - 30, y), (x + 30, y)])
    (pinched,) = player.boxes(".world")
    assert player.boxes(".laid .tile")[0]["width"] == pytest.approx(2.25 * tiles[0]["width"], 0.01)
    assert pinched["x"] - x == pytest.approx(1.5 * (before["x"] - x), abs=1)
    swipe(player, [(x, y)], [(x - 40, y)])
    assert player.boxes(".world")[0]["x"] == pytest.approx(pinched["x"] - 40, abs=1)
    expect(player.play("result").page.locator(".zoomed")).to_have_count(0)


def test_nineteen_tiles_can_each_be_read_and_tapped_on_any_screen(new_player):
    player = new_player().start("draw", "human", "greedy", reserve=0, target=1000)
    player.hurry("state.hand.length === 19", "state.legal.at(-1)")
    expect(player.page.locator(".rack button")).to_have_count(19)
    for device, rows in (PHONE, [10, 9]), (SIDEWAYS, [10, 9]), (DESKTOP, [19]):
        player.page.set_viewport_size(device["viewport"])
        tiles = player.boxes(".rack button")
        assert all(on_screen(tile, device) and tile["width"] >= 28 for tile in tiles)
        assert all(min(overlap(a, b)) <= 0 for a, b in combinations(tiles, 2))
        assert list(Counter(tile["top"] for tile in tiles).values()) == rows


def test_four_sit_round_a_wide_table_and_the_last_move_is_told_on_arrival(new_player):
    player = new_player(DESKTOP).start("draw", "human", *["club"] * 3, lead="rotate", first=3)
    player.await_step()
    player.page.reload()
    expect(player.page.locator(".news")).to_contain_text("Dora opened with")
    (left, opposite, right), (board,) = player.boxes(".seats .seat"), player.boxes(".board")
    assert left["right"] <= board["left"] < board["right"] <= right["left"]
    assert opposite["bottom"] <= board["top"]


def test_a_tile_that_fits_both_ends_goes_where_it_is_dragged(new_player):
    player = new_player(DESKTOP).start("draw", "human", "club", target=1000)
    both = """Math.min(...state.counts) > 1 && [2, 3, 4, 5, 6].includes(state.table.line.length)
      && state.table.line[0][0] !== state.table.line.at(-1)[1]
      && state.legal[1] === state.legal[0].replace("left", "right")"""
    before = player.hurry(both)
    tile = before["legal"][0].split()[1]
    player.page.locator(f"[data-tile='{tile}']").drag_to(
        player.page.locator("[data-end=right]"), force=True
    )
    expect(player.page.locator(f"[data-tile='{tile}']")).to_have_count(0)
    assert player.state()["events"][len(before["events"])]["move"] == f"play {tile} right"


def test_a_result_stays_until_the_player_moves_on_even_through_a_reload(new_player):
    # With a tile to draw, no hand can end before the player has moved in it.
    player = new_player().start("draw", "human", "club", target=1000, tiles=6, reserve=14)
    player.play("result")
    hand = player.page.evaluate(
        f"fetch('api/tables/{player.table_id}/hands/1').then((got) => got.json())"
    )
    for _ in range(2):
        expect(player.page.locator(".hand-summary .tile")).to_have_count(
            sum(map(len, hand["held"]))
        )
        expect(player.page.locator(".laid")).to_have_count(len(hand["table"]["line"]))
        expect(player.page.locator("h1")).to_contain_text("Hand 1")
        player.page.reload()
    player.press("Next hand")
    expect(player.page.locator("h1")).to_contain_text("Hand 2")


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_on_a_shared_screen_no_hand_shows_until_its_owner_asks(new_player, game):
    player = new_player().start(game, "human:Ada", "human:Bo", hands=1)
    page, handovers = player.page, 0
    while handovers < 5:
        step = player.await_step()
        if "hand-over" in step:
            handovers += 1
            expect(page.locator(".rack [data-number]")).to_have_count(0)
            name = player.text(".panel h2").split()[-1]
            player.step(step)
            expect(page.locator(".me .name")).to_have_text(name)
        else:
            player.step(step)
    player.press("Menu")
    player.press("Moves of this hand")
    log = page.locator(".log li").all_inner_texts()
    assert all(
        re.match("Ada|Bo", line) and not re.search(r"(drew|scrapped) \d", line) for line in log
    )
    assert len(log) == len(player.state()["events"])


def test_a_refusal_does_not_show_a_hand_to_the_next_person(new_player):
    player = new_player(highlight=False)
    page = player.page
    player.start("draw", "human:Ada", "human:Bo").press("show my tiles")
    opening = re.search(r"\d-\d", player.text(".prompt"))[0]
    player.press(page.locator(f".rack button:not([data-tile='{opening}'])").first)
    expect(page.locator(".toast")).to_be_visible()
    player.press(page.locator(f"[data-tile='{opening}']"))
    player.button("show my tiles").wait_for()
    assert page.locator(".rack [data-number], .toast").count() == 0


def test_a_screen_reader_hears_each_move_once_and_the_focus_stays_by_the_hand(new_player):
    player = new_player(DESKTOP, "keyboard").start("draw", "human", "club", set=12, tiles=15)
    player.await_step()
    player.page.reload()
    player.await_step()
    start = player.state()["version"]
    player.page.evaluate("""() => {
      window.heard = [];
      const hear = ({ addedNodes }) => heard.push(...[...addedNodes].map((p) => p.textContent));
      new MutationObserver((changes) => changes.forEach(hear)).observe(speech, { childList: true });
    }""")
    for _ in range(5):
        player.play(steps=1).await_step()
        assert player.page.evaluate("!!document.activeElement.closest('.near')")
    heard = player.page.evaluate("heard")
    moves = [line for line in heard if re.match(r"(You|Beto) (played|opened|drew|passed)", line)]
    assert len(moves) == player.state()["version"] - start


def test_without_highlighting_a_wrong_pair_gets_a_kind_answer(new_player):
    player = new_player(highlight=False).start("diominoes", "human", "club", hands=100)
    state = player.hurry(f"{HAS_A_PAIR} && state.legal.length < 8")
    page = player.page
    expect(page.locator(".prompt")).to_contain_text("Pick two tiles")
    expect(page.locator(".sought")).to_have_text(f"? + ? = {sum(state['table']['dice'])}")
    expect(page.locator(".rack [data-mark=playable]")).to_have_count(0)
    ways = [{frozenset(tile.split("-")) for tile in move.split()[1:]} for move in state["legal"]]
    pairs = {
        pair: {frozenset(t.split("-")) for t in pair} in ways
        for pair in combinations(state["hand"], 2)
    }
    for tile in min(pairs, key=pairs.get):
        player.press(page.locator(f"[data-tile='{tile}']"))
    expect(page.locator(".toast")).to_contain_text("Good try!")
    assert player.state()["version"] == state["version"]
    for tile in max(pairs, key=pairs.get):
        player.press(page.locator(f"[data-tile='{tile}']"))
    touching = page.locator(".own-pair .counted").evaluate_all(
        "(all) => all.map((half) => +half.dataset.number)"
    )
    assert sum(touching) == sum(state["table"]["dice"])


def test_the_total_is_not_told_until_the_dice_have_landed(new_player):
    player = new_player(motion="no-preference", speed="normal")
    page = player.page
    page.clock.install()
    player.start("diominoes", "human", "club", first=0).await_step()
    player.stop_the_clock()
    player.press("2 dice")
    # The news comes by the socket, or else by a request that waits for a timer.
    wait_until(lambda: page.clock.run_for(50) or page.locator(".throw .die").count())
    for telling in ".total", ".news", ".prompt":
        expect(page.locator(telling)).to_have_css("opacity", "0")
    page.clock.resume()
    expect(page.locator(".prompt")).to_have_css("opacity", "1")


def test_settings_change_the_faces_and_the_language_in_mid_match(new_player):
    player = new_player().start("draw")
    page = player.page
    player.press("Menu")
    player.press("Settings")
    page.get_by_label("Tiles show").select_option("Numerals")
    page.get_by_label("Language").select_option("Español")
    player.press("Cerrar")
    expect(page.locator(".prompt")).to_contain_text("Te toca.")
    expect(page.locator(".rack .half b").first).to_be_visible()
    player.press("Menú")
    player.press("Cómo se juega")
    expect(page.locator(".lesson figure")).to_have_count(5)
