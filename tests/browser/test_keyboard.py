"""A keyboard always has a place, which can be seen."""

from playwright.sync_api import expect

from tests.browser.player import DESKTOP


def expect_focus(player, selector):
    focused = player.page.locator(f"{selector}:focus")
    expect(focused).to_have_css("outline-style", "solid")


def test_the_arrows_stay_on_the_scrap_choice_and_return_to_it(new_player):
    player = new_player(DESKTOP, "keyboard").start("diominoes", "human", "club", hands=100)
    player.hurry("state.table.phase === 'scrap'")
    keys, (left, right) = player.page.keyboard, player.page.locator("[data-scrap]").all()
    player.page.locator(".rack button").first.focus()
    for key, choice in ("Right", left), ("Right", right), ("Up", right), ("Left", left):
        keys.press(f"Arrow{key}")
        expect(choice).to_be_focused()


def test_the_arrows_reach_the_buttons_and_a_capital_letter_is_a_shortcut(new_player):
    player = new_player(DESKTOP, "keyboard")
    player.start("draw", "human", "club", lead="rotate", first=1, set=9).await_step()
    keys = player.page.keyboard
    for key, place in (
        ("Left", ".rack button"),
        ("Down", "[data-action=draw]"),
        ("Up", "[data-tile]"),
    ):
        keys.press(f"Arrow{key}")
        expect_focus(player, place)
    keys.press("Shift+D")
    expect(player.page.locator(".rack button")).to_have_count(8)


def test_the_focus_can_be_seen_at_the_start_of_each_hand(new_player):
    player = new_player(DESKTOP, "keyboard")
    player.start("draw", "human", "club", tiles=2, drawing="none", lead="rotate", first=0, hands=9)
    expect_focus(player, ":is(h1, .near button)")
    player.play("result").press("Next hand")
    expect(player.page.locator("h1")).not_to_contain_text("Hand 1")
    expect_focus(player, "button")


def test_changing_the_language_keeps_the_focus(new_player):
    player = new_player(DESKTOP, "keyboard").visit()
    page = player.page
    player.press("Español")
    expect(player.button("English")).to_be_focused()
    player.press("Jugar Robo")
    player.press("Menú")
    player.press("Ajustes")
    page.get_by_label("Idioma").focus()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_label("Language")).to_be_focused()
    page.wait_for_selector("[title=Menu]")
    page.keyboard.press("Escape")
    expect(page.locator("[title=Menu]")).to_be_focused()


def test_a_capital_letter_asks_the_coach_too(new_player):
    player = new_player(DESKTOP).start("draw", "human", "club", lead="rotate", first=0)
    with player.page.expect_request("**/hint"):
        player.page.keyboard.press("H")
