"""A tournament's pages: an evening with real tiles, and the way of phones to their tables."""

import re

from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.test_access import check


def create(host, *choices):
    host.visit("/clubs").press("New tournament")
    for choice in choices:
        host.page.get_by_role("radio", name=choice).check()
    host.press("Create the tournament")
    expect(host.page.locator(".next-step h2")).to_have_text("Nobody is in yet")
    return host.page.url.split("#")[1]


def add(host, *names):
    for name in names:
        host.page.get_by_label("Add a name").fill(name)
        host.press(host.button("Add", exact=True))
        expect(host.page.locator(".people")).to_contain_text(name)


def join(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.press(player.button("Join", exact=True))


def type_result(player, scores):
    for name, score in scores.items():
        player.page.locator("dialog").get_by_role("spinbutton", name=name).fill(str(score))
    player.press("Save the result")
    expect(player.page.locator("dialog")).to_have_count(0)


def test_an_evening_with_real_tiles(new_player):
    host, ada = new_player(DESKTOP), new_player()
    address = create(host, "Real tiles")
    add(host, "<b>Ben", "Cy", "Di")

    typing = host.page.get_by_label("Add a name")
    typing.fill("cy")
    host.press(host.button("Add", exact=True))
    expect(host.page.locator(".refusal")).to_contain_text("cy was not added.")
    typing.fill("Half a na")
    ada.visit("/join").page.get_by_label("Code", exact=True).fill(host.text("b.code").lower())
    ada.press("Join")
    join(ada, "Ada")
    expect(host.page.locator(".next-step h2")).to_have_text("4 players are in")
    expect(typing).to_be_focused()
    expect(typing).to_have_value("Half a na")

    host.press("Start round 1")
    headline = ada.page.locator(".own-place h2")
    expect(headline).to_have_text(re.compile(r"Table [12]"))
    rival = ada.text(".seating-plan li:not(.ours) span")
    her_table = host.page.locator(".table-cards li", has_text="Ada")
    host.press(her_table.get_by_role("button"))
    ada.press("Type the result")
    type_result(ada, {"Ada": 25, rival: 100})
    expect(headline).to_have_text("You lost this one")

    expect(her_table).to_contain_text("Finished")
    for score in host.page.locator("dialog").get_by_role("spinbutton").all():
        score.fill("1")
    host.press("Save the result")
    expect(host.page.get_by_role("dialog", name="Replace the result")).to_contain_text("100")
    host.press("Cancel")
    host.press("Close")

    first, last = sorted({"<b>Ben", "Cy", "Di"} - {rival})
    expect(host.page.locator(".next-step h2")).to_have_text("1 table to finish")
    host.press("Set the result")
    type_result(host, {first: 100, last: 90})
    host.press(her_table.get_by_role("button"))
    type_result(host, {"Ada": 125})
    expect(headline).to_have_text("You won")
    check(ada)
    ada.press("Standings")
    rows = ada.page.locator(".tournament-standings tbody th")
    expect(rows).to_contain_text(["Ada", first, last, rival])
    expect(rows.nth(1)).to_contain_text("Behind on Margin: +10 against +25")

    host.press("Finish the evening")
    host.press("Finish the evening")
    expect(headline).to_have_text("You won the tournament")
    host.visit(f"{address}/projector")
    expect(host.page.locator(".podium p")).to_contain_text(["Ada", first, last])

    host.visit(address).press("Start the next evening")
    host.press("Count people in as they arrive")
    ada.press("I am here")
    expect(host.page.locator(".next-step h2")).to_have_text("1 player is in")
    expect(host.page.locator("dialog")).to_have_count(0)
    for press in ("Menu", "Delete the tournament", "Delete the tournament"):
        host.press(press)
    expect(ada.page.locator(".clubs .empty")).to_be_visible()


def test_a_phone_asks_for_its_place_goes_to_its_table_and_can_come_back(new_player):
    host, ada = new_player(), new_player()
    address = create(host)
    add(host, "Ada", "Ben")
    join(ada.visit(address), "ada")
    ada.press("That is me")
    expect(host.page.locator(".urgent")).to_contain_text(ada.text(".claim-number"))
    host.press("Let in")
    expect(ada.page.locator(".own-place h2")).to_have_text("You are in, Ada")

    host.press("Start round 1")
    ada.page.wait_for_url(re.compile("#/t/"))
    expect(host.page.locator(".step-notes")).to_have_text("Waiting for Ben.")
    ada.page.go_back()
    expect(ada.button("Go to your table")).to_be_visible()

    host.press("Somebody missing?")
    expect(host.page.get_by_role("switch", name="Ben")).to_be_checked()
    host.press("Forfeit the match")
    expect(ada.page.locator(".own-place h2")).to_have_text("You won")
    assert ada.page.url.endswith(address)
    expect(host.page.get_by_role("button", name="Start round 2")).to_be_visible()
