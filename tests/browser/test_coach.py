"""Hints, the review and its puzzles, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import check

COMPILING = 240_000
"""The first search may have to wait for its kernels."""


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_hint_points_at_a_move_and_the_aid_counts(new_player, game):
    player = new_player().start(game, "human", "club", hands=100)
    page = player.page
    player.hurry("state.legal.length > 2 && !state.table.ways?.length")
    player.press("Hint")
    expect(page.locator(".advice")).to_contain_text("Best: ", timeout=COMPILING)
    expect(page.locator(".suggested, [data-mark=suggested]").first).to_be_visible()
    player.press("Compare")
    rows = page.locator(".sheet tbody tr").all()
    assert len(rows) >= 2
    for row in rows:
        expect(row.locator("td")).to_have_text([re.compile(r"^\d+\.\d$"), re.compile(r"\w")])
    player.press("Close")
    player.press("Hide this advice")
    expect(page.locator(".advice")).to_be_hidden()
    expect(page.locator(".suggested, [data-mark=suggested]").first).to_be_visible()
    player.press("Counting aid")
    expect(page.locator(".sheet .meter").first).to_contain_text("%")
    check(player)


def test_the_aid_of_all_fives_shows_what_would_score_and_what_a_seat_lacks(new_player):
    player = new_player().start("fives", "human", "club", hands=100)
    player.hurry("state.events.some(({ seat, move }) => seat === 1 && move === 'draw')")
    player.press("Counting aid")
    sheet = player.page.locator(".sheet")
    expect(sheet).to_contain_text("Unseen tiles that would score now", timeout=COMPILING)
    expect(sheet).to_contain_text(re.compile(r"has no \d"))
    check(player)


def test_the_aid_of_mexican_train_counts_by_number_and_fits_a_phone_with_eight_seats(new_player):
    player = new_player().start("train", "human", *["greedy"] * 7, hands=100)
    state = player.hurry("state.events.some(({ seat, move }) => seat && move === 'pass')")
    player.press("Counting aid")
    sheet = player.page.locator(".sheet")
    expect(sheet.locator(".tile")).to_have_count(len(state["hand"]))
    expect(sheet.get_by_role("img", name=re.compile(r"^\d+: \d+ unseen$"))).to_have_count(13)
    expect(sheet.locator("dd").first).to_have_text(re.compile(r"\d"))
    assert sheet.locator(".sheet-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    check(player)


def test_there_is_no_coach_among_people_unless_they_allow_it(new_player):
    player = new_player().start("draw", "human:Ada", "human:Bo")
    expect(player.button("Score sheet")).to_be_visible()
    expect(player.button("Hint")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "language", "words"),
    [
        ("draw", "en", ["Review", "Summary of the review", "Retry my errors", "You chose"]),
        (
            "diominoes",
            "es",
            ["Análisis", "Resumen del análisis", "Corregir mis errores", "Elegiste"],
        ),
    ],
)
def test_a_badly_played_match_is_reviewed_and_retried(new_player, game, language, words):
    review, summary, retry, chose = words
    player = new_player(language=language)
    page = player.start(game, "human", "club", hands=2).page
    player.hurry(choose="state.legal.at(-1)")  # always draws, and passes whenever it may
    player.play().press(review)
    expect(player.button(retry)).to_be_visible(timeout=COMPILING)
    expect(player.button(retry)).to_be_in_viewport(ratio=1)
    expect(page.locator(".story p")).to_have_text(re.compile(r"^[^{}]{30,}\.$"))
    check(player)

    player.press(page.locator(".sheet .menu button").first)
    expect(page.locator(".comment")).to_contain_text(chose)
    expect(page.locator(".seats .holding [data-number]")).to_have_count(0)
    page.get_by_role("switch").check()
    expect(page.locator(".seats .holding [data-number]").first).to_be_attached()
    check(player)
    page.locator(".panel .plot svg").dispatch_event("click", {"clientX": 345})
    expect(page.locator("h1")).to_have_text(re.compile("2 .. 2"))

    player.press(summary)
    player.press(retry)
    page.wait_for_selector(".my-turn")
    while not page.locator(".panel .comment").count():
        player.step(player.next_step() or "[data-action=pass]")
    expect(page.locator(".panel .comment")).to_have_text(re.compile(r"^[^{}]+\.$"))
