"""A lasting player in the browser: their face, rating and devices, and resigning."""

import json

from playwright.sync_api import expect

from tests.browser.friends import host_table, sit
from tests.browser.player import DESKTOP
from tests.browser.test_access import check

# Three matches given up, as the fourth will be.
GIVE_UP = """async () => {
  const ask = async (path, body, token) => (await fetch(`api/tables${path}`, {
    method: "POST",
    headers: token && { Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  })).json();
  for (const _ of "123") {
    const { id } = await ask("", { game: "draw", seats: ["human", "club"], online: false });
    await ask(`/${id}/resign`, {}, (await ask(`/${id}/seats`, {})).token);
  }
}"""


def resign(player, promise):
    player.press("Menu")
    player.press("Resign")
    expect(player.page.locator("dialog[open]")).to_contain_text(promise)
    player.press("Resign")


def test_from_a_name_to_a_rating_on_two_devices_and_back_to_nothing(new_player):
    ada, laptop = new_player().visit("/me"), new_player(DESKTOP, language="es")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.page.get_by_label("Cat", exact=True).check()
    expect(ada.page.locator(".toast")).to_have_text("Your name is saved.")
    check(ada)
    ada.page.evaluate(GIVE_UP)
    resign(ada.start("draw", "human", "club"), "It counts as a loss for your rating.")
    expect(ada.page.locator(".verdict")).to_have_text("You resigned")
    expect(ada.page.locator(".standings .name")).to_have_text(["Beto", "Ada"])
    expect(ada.page.locator(".rating-line .change")).to_contain_text("\N{MINUS SIGN}")
    rating = ada.text(".rating-line b")
    ada.press("Play Level 2 · Casual")
    expect(ada.page.locator(".seats .level")).to_have_text("Level 2 · Casual")
    live = ada.table_id
    assert ada.state()["seats"][0]["face"] == "cat-gold"

    ada.visit("/me").press("Add a device")
    laptop.page.goto(ada.page.get_by_label("Link", exact=True).input_value())
    expect(laptop.page.locator(".profile")).to_have_text("Ada5 partidas")
    laptop.press("Sí, soy yo")
    expect(laptop.page.locator(".ratings b")).to_have_text(rating)
    laptop.visit(f"/t/{live}").page.wait_for_selector(".rack button")
    expect(ada.page.get_by_text("You play on 2 devices.")).to_be_visible()
    ada.press("Sign the others out")
    ada.press("Sign them out")
    expect(laptop.page.locator(".rack button")).to_have_count(0)

    with ada.page.expect_download() as saved:
        ada.press("Export")
    assert len(json.loads(saved.value.path().read_text("utf-8"))["games"]) == 5
    ada.press("Erase")
    ada.press("Erase everything")
    ada.page.wait_for_selector(".card")
    expect(ada.visit("/me").page.get_by_role("textbox", name="Your name")).to_have_value("")


def test_the_suggested_level_is_played_alone_though_the_last_table_was_shared(new_player):
    ada = new_player().start("draw", "human", "human")
    for _ in range(2):
        ada.page.evaluate(GIVE_UP)
    ada.visit("/progress/draw").press("Try level 2 · Casual")
    expect(ada.page.locator(".seats .level")).to_have_text("Level 2 · Casual")


def test_friends_resign_one_after_the_other(new_player):
    ada, bo = new_player(), new_player()
    sit(bo, host_table(ada, "draw", players=3))
    ada.page.get_by_label("Seat C", exact=True).select_option("Bot 1 · Greedy")
    bo.page.wait_for_selector(".rack button")
    resign(bo, "so that the others can finish")
    expect(bo.page.get_by_text("You resigned, so the computer plays").first).to_be_visible()
    expect(ada.page.locator(".seats .tags").first).to_contain_text("resigned")
    resign(ada, "The match ends here")
    expect(bo.page.locator(".verdict + .goal")).to_have_text("Ada resigned.")
    expect(bo.page.locator(".standings .winner .name")).to_have_text("Cleo")
    expect(bo.visit("/games").page.locator(".matches b")).to_have_text("Draw · You resigned")
