"""Nothing that matters is covered, cut or squeezed out on a low phone."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from bonepile.web.pages import STATIC
from tests.browser.friends import host_table, play_together, sit
from tests.browser.player import DESKTOP, LOW_PHONE
from tests.browser.test_access import check
from tests.browser.test_screen import overlap

NAMES = ["María Fernanda López", "María Fernanda Gutiérrez", "W" * 24, "Mariana", "Mariano"]
NAMES += ["Wolfeschlegelsteinhausen", "Christopher", "Christophe"]

# For each element, the letters that lie whole within everything that could cut them off.
READABLE = """(elements) => elements.map((element) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let letters = "";
  for (let text; (text = texts.nextNode()); ) {
    let edge = innerWidth;
    for (let box = text.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowX === "visible") continue;
      edge = Math.min(edge, box.getBoundingClientRect().right);
    }
    for (let place = 0; place < text.length; place += 1) {
      const letter = new Range();
      letter.setStart(text, place);
      letter.setEnd(text, place + 1);
      if (letter.getBoundingClientRect().right <= edge + 0.5) letters += text.data[place];
    }
  }
  return letters;
})"""


def readable(player, selector):
    player.page.wait_for_selector(selector)
    return player.page.locator(selector).evaluate_all(READABLE)


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_eight_seats_leave_room_for_the_board(new_player, game):
    short = {"drawing": "none", "lead": "rotate", "hands": 1} if game == "draw" else {"target": 12}
    player = new_player(LOW_PHONE).start(game, "human", *["greedy"] * 7, first=0, **short)
    player.await_step()
    assert player.boxes(".board")[0]["height"] > 170
    assert len(set(readable(player, ".seats .name"))) == 7
    player.hurry()
    player.visit(f"/t/{player.table_id}/replay").page.wait_for_selector(".stepper")
    assert player.boxes(".board")[0]["height"] > 170
    check(player)


def test_long_names_can_be_told_apart_and_hide_no_score(new_player):
    seats = [f"human:{name}" for name in NAMES]
    player = new_player(LOW_PHONE).start("draw", *seats, hands=1, tiles=2, drawing="none")
    assert len(set(readable(player, ".seat .name"))) == 8
    table = player.table_id
    player.visit()
    assert [line[-1] for line in readable(player, ".score-line > span")] == ["0"] * 8
    scores = [str(score) for score in player.visit(f"/t/{table}").hurry()["scores"]]
    assert len(set(readable(player, ".hand-summary .name"))) == 8
    assert sorted(readable(player.play(), ".standings b")) == sorted(scores)
    player.press("Score sheet")
    assert readable(player, "tfoot td") == scores
    player.visit("/games").page.wait_for_selector(".matches")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_narrow_seat_keeps_whole_the_word_that_tells_a_name_apart(new_player):
    names = ["Bo", "Juan Carlos", "Juan Camilo", "Abuela María", "Abuelo Mario", "Cy", "Di", "Ed"]
    seats = [f"human:{name}" for name in names]
    player = new_player(LOW_PHONE).start("draw", *seats, lead="rotate", first=0)
    player.boxes(".seat")
    in_sight = """(parts) => parts.filter((part) => part.getBoundingClientRect().top <
      part.parentElement.getBoundingClientRect().bottom - 1).map((part) => part.textContent)"""
    shown = player.page.locator(".seat .by-words span").evaluate_all(in_sight)
    assert {"Carlos", "Camilo", "María", "Mario"} <= set(shown) and "Abuela " not in shown


def test_a_refusal_covers_nothing_and_goes_with_the_next_choice(new_player):
    player = new_player(LOW_PHONE, highlight=False)
    page = player.page
    page.clock.install()
    player.start("diominoes", "human", "club", first=0, set=12, tiles=15, hands=100)
    state = player.hurry("state.table.phase === 'answer' && state.hand.length > 9")
    total = sum(state["table"]["dice"])
    ends = {tile: [*map(int, tile.split("-"))] for tile in state["hand"]}
    wrong = next(
        (a, b)
        for a, b in combinations(ends, 2)
        if all(total - end not in ends[b] for end in ends[a])
    )
    player.stop_the_clock()
    for tile in wrong:
        player.press(page.locator(f"[data-tile='{tile}']"))
    expect(page.locator(".toast")).to_contain_text("Good try!")
    for device in DESKTOP, LOW_PHONE:
        page.set_viewport_size(device["viewport"])
        toast, *parts = page.locator(".toast, .board, .rack button").evaluate_all(
            """(all) => all.sort((a, b) => b.matches(".toast") - a.matches(".toast"))
              .map((each) => each.getBoundingClientRect().toJSON())"""
        )
        assert all(min(overlap(toast, part)) <= 0 for part in parts)
    player.press(page.locator(".rack button").first)
    assert page.locator(".toast").count() == 0


def test_a_spectator_sees_who_is_away_and_a_reaction_shows_over_the_result(new_player):
    ada, bo, spectator = new_player(), new_player(), new_player()
    link = host_table(ada, "draw", hands=1, tiles=2, drawing="none")
    sit(bo, link).page.wait_for_selector(".rack button")
    ada.page.goto("about:blank")
    spectator.page.goto(link)
    expect(spectator.page.get_by_role("group", name="Ada").get_by_text("away")).to_be_visible()
    ada.page.goto(link)
    play_together([ada, bo], lambda: all("standings" in str(p.next_step()) for p in (ada, bo)))
    for player in ada, bo:
        ada.press("Say something")
        ada.press("Well played!")
        expect(player.page.locator(".bubble:visible")).to_have_text("Ada: Well played!")


def test_the_styles_suit_the_oldest_safari():
    for sheet in STATIC.rglob("*.css"):
        styles = sheet.read_text("utf-8")
        assert styles.count(" user-select:") == styles.count("-webkit-user-select:"), sheet
        assert not re.search(r": safe |^\s*& ", styles, re.MULTILINE), sheet
