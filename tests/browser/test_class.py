"""A lesson, on the teacher's screen and on one pupil's."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.web.client import Browser, Place, answer
from tests.web.clubs import Club
from tests.web.lessons import figures, wrong_lays
from tests.web.server import wait_until

pytestmark = pytest.mark.browser
KEPT = "JSON.stringify([localStorage, sessionStorage, document.title, document.body.textContent])"
SAID = """() => [...document.querySelectorAll("[aria-label], [title]")]
  .map((each) => `${each.ariaLabel} ${each.title}`).join(" ") + document.body.textContent"""


def tokens(player):
    return player.page.evaluate("JSON.parse(localStorage['bonepile.tournaments'])[0]")


def to_a_sum(own, other):
    """Plays until the seat must answer two dice, holding a wrong pair. None if the match ends."""
    while not (state := own.get())["over"]:
        is_asked = state["legal"] and state["table"]["phase"] == "answer"
        if is_asked and len(state["hand"]) > 1 and wrong_lays(state):
            return state
        (own if state["legal"] else other).move()
    return None


def test_a_lesson_from_two_taps_to_erasing(new_player, server):
    teacher = new_player(DESKTOP).visit()
    teacher.press("Clubs")
    teacher.press(teacher.page.locator("a[href='#/class/new']"))
    code = teacher.text(".poster-code")
    for setting in ("Add up the dice", "Hints"):
        teacher.press(teacher.page.get_by_label(setting, exact=True))

    pupil = new_player(highlight=True).visit(f"/join/{code}")
    pupil.press("Join")
    pupil.page.get_by_label("first name").fill("Wilhelmina Featherstone")
    for count in (1, 0):
        teacher.press(teacher.page.get_by_label("Let new pupils join"))
        expect(pupil.page.get_by_text("No new pupils can join")).to_have_count(count)
    pupil.press("Join")
    expect(pupil.page.locator("h2")).to_have_text("Hello, Wilhelmina!")

    with Browser(server) as browser:
        class_id, kept = tokens(teacher)
        lesson = Club(browser, class_id, code, kept["host"])
        token = lesson.join("Bartholomew")["token"]
        state = None
        while state is None:
            number = len(lesson.get()["rounds"]) + 1
            teacher.press(teacher.page.locator(".room header .primary"))
            expect(teacher.page.locator(".room h2")).to_have_text(f"Round {number}")
            table_id = lesson.table(number)["id"]
            pupil.page.wait_for_url(f"**/t/{table_id}")
            other = Place(browser, table_id, token)
            answer(other.ask("POST", "/seats"))
            pupil.page.wait_for_selector(".rack .tile")
            state = to_a_sum(Place(browser, table_id, tokens(pupil)[1]["entrant"]), other)

        first, second = state["table"]["dice"]
        asked = re.compile(rf"Your turn.*add up to {first}\s\+\s{second}\.")
        expect(pupil.page.locator(".prompt")).to_have_text(asked)
        expect(pupil.page.locator(".rack [data-mark=playable], [data-mark=idle]")).to_have_count(0)
        expect(pupil.page.locator("[data-action=pass]:not(.primary)")).to_be_enabled()
        pupil.press("Hint")
        expect(pupil.page.locator(".toast")).to_contain_text("count on")
        told = rf"(?i)(make|made|to|=)\s{first + second}\b(?![-\s]\+|-)"
        assert not re.search(told, pupil.page.evaluate(SAID))

        for tile in wrong_lays(state)[0]:
            pupil.press(pupil.page.locator(f".rack [data-tile='{tile}']"))
        expect(pupil.page.locator(".toast")).to_contain_text(re.compile(rf"not {first}\s\+"))
        wait_until(lambda: figures(lesson)[0]["wrong"] == 1)

    teacher.press(teacher.page.get_by_label("Add up the dice"))
    expect(pupil.page.locator(".total b")).to_have_text(f"{first + second}")
    teacher.press("Report of sums")
    row = teacher.page.get_by_role("row", name="Wilhelmina")
    expect(row.get_by_role("cell").nth(2)).to_have_text("1")

    teacher.press("Back to the class")
    teacher.press("Erase everything")
    teacher.press(teacher.page.locator("dialog .primary"))
    for player, title in (teacher, "The class is erased"), (pupil, "No class here"):
        expect(player.page.locator("h1")).to_have_text(title)
        left = player.page.evaluate(KEPT)
        assert not re.search(f"Wilhelmina|Featherstone|Bartholomew|{class_id}", left)
