"""The first page, a game's question, and the way from them to a table of pairs."""

from playwright.sync_api import expect

from bonepile.rules.partners.options import STYLES
from tests.browser.friends import sit
from tests.browser.player import DESKTOP


def order(player):
    player.visit().page.wait_for_selector(".card")
    return player.page.locator(".card h2").all_inner_texts()


def started(player):
    player.page.wait_for_selector(".stage .seat", state="attached")
    return player.state()["options"]


def test_the_style_is_asked_once_and_the_last_game_comes_first(new_player):
    player = new_player(DESKTOP, "keyboard")
    page = player.page
    assert order(player) == ["Draw", "Diominoes", "All Fives", "Partners", "Mexican Train"]
    player.press("Play Partners")
    expect(page.get_by_role("dialog", name="Which do you play?").locator("b")).to_have_count(
        len(STYLES)
    )
    page.keyboard.press("Escape")
    expect(player.button("Play Partners")).to_be_focused()
    player.press("Play Partners")
    player.press("Cuban")
    assert started(player)["set"] == 9

    assert order(player) == ["Partners", "Draw", "Diominoes", "All Fives", "Mexican Train"]
    player.press(player.button("Cuban", exact=True))
    player.press("Jamaican")
    expect(player.button("Jamaican", exact=True)).to_be_focused()
    page.reload()
    player.press("Play Partners")
    assert started(player)["scoring"] == "love"
    player.visit("/games")
    expect(page.locator(".matches a > small:first-of-type")).to_have_text(["Jamaican", "Cuban"])


def test_a_style_chooses_defaults_and_what_does_not_fit_the_scoring_is_dropped(new_player):
    player = new_player()
    page = player.visit("/new/draw").page
    page.get_by_label("Players").select_option("6")
    player.press(page.locator(".pointer"))
    player.press("Puerto Rican")
    target, premiums = page.get_by_label("Points to win"), page.get_by_label("Premiums")
    expect(target).to_have_value("500")
    expect(premiums).to_be_checked()
    expect(page.get_by_label("Players")).to_have_count(0)
    target.fill("300")
    page.get_by_label("Capicú").select_option("50")
    page.get_by_label("Scoring").focus()
    page.get_by_label("Scoring").select_option("Six-love")
    expect(target).to_have_value("6")
    expect(premiums).to_be_hidden()
    expect(page.get_by_label("Key")).to_be_visible()
    target.fill("21")
    expect(page.locator(".problem")).to_contain_text("from 1 to 20")

    player.press("Puerto Rican")
    player.press("Dominican")
    expect(target).to_have_value("200")
    page.get_by_label("Pase corrido").select_option("30")
    for length in "A number of hands", "To a score":
        page.get_by_label("Length").select_option(length)
    expect(target).to_have_value("200")
    page.reload()
    player.press("Start the match")
    options = started(player)
    assert (options["players"], options["capicu"], options["sweep"]) == (4, 25, 30)
    player.press("Menu")
    expect(page.locator(".sheet .rules")).to_have_text("Partners · Dominican · Pase corrido: 30")


def test_two_friends_choose_to_be_opponents_and_then_partners(new_player):
    ada, bo = new_player(), new_player()
    ada.visit("/friends/partners").page.get_by_label("Your name").fill("Ada")
    expect(ada.button("Get a link to share")).to_be_hidden()
    ada.press("Jamaican")
    ada.page.get_by_text("Rules", exact=True).click()
    expect(ada.page.get_by_label("Key")).to_be_checked()
    ada.page.get_by_label("Key").uncheck()
    ada.press("Get a link to share")
    sit(bo, ada.page.get_by_label("Link", exact=True).input_value())
    expect(bo.page.locator(".rules")).to_have_text("Jamaican · Key: Off")
    for choice, pairs in ("as opponents", "against Bo and"), ("as partners", "Ada and Bo, against"):
        ada.press(choice)
        expect(ada.button(choice)).to_have_attribute("aria-pressed", "true")
        expect(bo.page.locator(".partners .unseen")).to_contain_text(pairs)
    ada.press("Start the match")
    assert started(bo)["key"] is False
    assert [seat["name"] for seat in bo.state()["seats"][::2]] == ["Ada", "Bo"]


def test_a_stored_answer_that_is_no_longer_one_is_asked_again(new_player):
    options = (
        new_player().start("partners", *["human"] + 5 * ["club"], style="x").state()["options"]
    )
    assert (options["style"], options["players"]) == ("venezuelan", 4)
