"""A hand from a real table, tapped in on a phone."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.browser, pytest.mark.slow]

DIOMINOES = """bonepile 1
game: diominoes
players: 2
tiles: 3
first: B
hand
A deal 6-6 1-0 0-0
B deal ? ? ?
"""


def tap(player, selector):
    player.press(player.page.locator(selector).first)


def tell(player, selector, news):
    tap(player, selector)
    expect(player.page.locator(".news")).to_have_text(news)


def test_a_hand_is_told_graded_corrected_and_found_again_by_its_link(new_player):
    player = new_player().visit("/analyse")
    page = player.page
    player.press("All Fives")
    player.press(page.get_by_role("button", name="Draw", exact=True))
    for tile in ("6-6", "6-4", "5-3", "4-1", "3-3", "2-0", "1-0"):
        tap(player, f'[data-pick="{tile}"]')
    player.press("Player B")
    expect(page.locator(".sticky")).to_contain_text("no tile opens before your 6-6")
    player.press(player.button("You", exact=True))
    tell(player, '[data-tile="6-6"]', "You opened with 6-6.")
    tell(player, ".entry .buttons button", "B drew a tile.")
    tell(player, '[data-pick="6-1"]', "B played 6-1.")
    expect(page.locator(".advice")).to_contain_text("Best:", timeout=300_000)
    expect(page.locator("[data-mark=suggested], .button.suggested")).to_have_count(1)
    tap(player, "[data-action=draw]")
    tell(player, '[data-pick="5-5"]', "You drew 5-5.")
    player.press("Undo")
    tell(player, '[data-tile="1-0"]', "You played 1-0.")
    end = page.url

    player.press("Go back to a move")
    player.press("You played 1-0")
    expect(page.locator(".comment")).to_contain_text("You chose “1-0 on the 1”")
    player.press("Show me")
    expect(page.locator("dialog.outlook .prospects")).to_contain_text("Best", timeout=300_000)
    page.reload()
    expect(page.locator(".prompt")).to_have_text("Before move 4 of 4")
    page.go_back()
    expect(page.locator(".entry")).to_contain_text("What did B do?")
    assert page.url == end

    page.goto(end[:-2])
    expect(page.locator(".page p")).to_contain_text("cut short or mistyped")


def test_a_pasted_record_goes_on_by_keyboard_and_a_false_move_is_explained(new_player):
    player = new_player(hands="keyboard", language="es").visit("/analyse")
    page = player.page
    player.press("Abrir un registro")
    page.locator("textarea").fill(DIOMINOES + "A pass")
    player.press("Analizar")
    expect(page.locator("dialog .problem")).to_contain_text("Línea 9:")
    page.locator("textarea").fill(DIOMINOES + "B throw 2 = 3+4\nB pass\nA pass")
    player.press("Analizar")
    tap(player, '[data-action="throw 2"]')
    tap(player, ".dice-rows > :first-child > :nth-child(5)")
    tell(player, ".dice-rows > :last-child > :nth-child(6)", "Sacaste 5 + 6 = 11.")
    tap(player, "[data-action=pass]")
    tap(player, '[data-pick="6-3"]')
    tap(player, '[data-pick="5-4"]')
    expect(page.locator(".entry .problem")).to_contain_text("B no pudo sumar 7 en la jugada 2")
    player.press("Compartir esta posición")
    assert page.locator("textarea").input_value().endswith("A throw 2 = 5+6\nA pass\n")


def test_a_position_that_comes_late_leaves_the_next_page_its_address(new_player):
    player, held = new_player().visit("/analyse"), []
    page = player.page
    player.press("Open a record")
    page.locator("textarea").fill(DIOMINOES)
    player.press("Analyse")
    expect(page.locator(".entry")).to_be_visible()
    position = page.url
    player.visit("/games")
    page.route("**/api/analysis", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/analysis"):
        page.goto(position)
    page.go_back()
    page.evaluate("localStorage.removeItem('bonepile.analysis.last')")
    held[0].continue_()
    page.wait_for_function("() => localStorage.getItem('bonepile.analysis.last')")
    assert page.url.endswith("#/games")
