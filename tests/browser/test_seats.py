"""Changes of mind and of device, in real browsers."""

import re

from playwright.sync_api import expect

from tests.browser.friends import (
    host_table,
    lose_the_first_answer,
    play_together,
    sit,
    table_for_two,
)
from tests.web.server import wait_until

SHORT = {"hands": 1, "tiles": 2, "drawing": "none", "lead": "rotate", "first": 0}
FAIR = "Fair: checked by this browser"


def finish(*players):
    play_together(players, lambda: all("standings" in str(p.next_step()) for p in players))


def seats_on(player):
    return player.page.locator(".seat-list .sitter")


def move_seat(player, device):
    player.press("Menu")
    player.press("Move to another device")
    device.page.goto(player.page.get_by_label("Link", exact=True).input_value())
    device.page.wait_for_selector(".rack button")
    player.press("Close")
    return device


def test_a_match_is_fair_to_a_guest_who_sat_twice_and_unseen_by_a_late_device(new_player):
    ada, bo = new_player(), new_player()
    link = host_table(ada, "draw", players=3, **SHORT)
    sit(bo, link).page.get_by_role("button", name="Change my name").wait_for()
    bo.press("Leave the table")
    bo.page.wait_for_selector(".home")
    sit(bo, link)
    ada.press("Swap seats A and B")
    expect(seats_on(ada)).to_have_text([re.compile("^Bo"), re.compile("^Ada")])
    ada.page.get_by_label("Seat C", exact=True).select_option("Bot 3 · Club")
    tablet = move_seat(bo, new_player())
    finish(ada, bo)
    tablet.play()
    for player, words in [(bo, "saw the seal.*found it at"), (tablet, "did not see.*added none")]:
        player.press(FAIR)
        expect(player.page.locator(".proof")).to_contain_text(re.compile(words))


def test_entropies_that_change_seats_on_a_shared_device_fail_the_check(new_player):
    player = new_player().start("draw", "human:Ada", "human:Bo", **SHORT)
    player.hurry()
    expect(player.play().page.locator(".fairness")).to_have_text(FAIR)

    def swap_entropies(route):
        swapped = {"A": "entropy B", "B": "entropy A"}
        route.fulfill(body=re.sub("entropy (.)", lambda m: swapped[m[1]], route.fetch().text()))

    player.page.route("**/record", swap_entropies)
    player.page.reload()
    player.press("The fairness check failed")
    expect(player.page.locator(".sheet")).to_contain_text("not used for its seat")


def test_lost_answers_and_a_second_tab_make_one_table_and_take_one_seat_each(new_player):
    ada, bo = new_player(), new_player()
    made, sat = lose_the_first_answer(ada, "**/tables"), lose_the_first_answer(bo, "**/seats")
    link = host_table(ada, "draw", players=3)
    second_tab = bo.context.new_page()
    second_tab.goto(link)
    second_tab.get_by_label("Your name").fill("Bo again")
    sit(bo, link).page.get_by_role("button", name="Change my name").wait_for()
    second_tab.get_by_role("button", name="Take a seat").click()
    second_tab.get_by_role("button", name="Change my name").wait_for()
    assert made == [made[0]] * 2 and sat == [sat[0]] * 2
    assert [seat["name"] for seat in ada.state()["seats"]] == ["Ada", "Bo", ""]
    ada.visit("/games")
    expect(ada.page.locator(".matches li")).to_have_count(1)


def test_a_table_that_failed_to_open_is_not_opened_again_from_a_later_screen(new_player):
    player = new_player()
    player.page.route("**/seats", lambda route: route.abort())
    player.visit().press("Play Draw")
    expect(player.page.locator(".toast")).to_contain_text("cannot be reached")
    player.page.unroute("**/seats")
    player.press("My games")
    abandoned = player.page.locator(".matches a").get_attribute("href")
    assert player.start("draw").table_id not in abandoned


def test_a_name_corrected_in_play_disturbs_nobody(new_player):
    ada, bo = table_for_two(new_player, "draw")
    tile = ada.page.query_selector(".rack button")
    bo.press("Menu")
    bo.press("Change my name")
    bo.page.get_by_label("Your name").fill("Bob")
    bo.press("Save")
    expect(ada.page.locator(".seats .name")).to_have_text("Bob")
    assert tile.evaluate("(tile) => tile.isConnected")


def test_a_guest_corrects_a_name_is_unseated_and_inherits_the_lobby(new_player):
    ada, bo = new_player(), new_player()
    link = host_table(ada, "draw", players=3)
    chooser = ada.page.get_by_label("Seat C", exact=True)
    chooser.focus()
    sit(bo, link, "Bp").press("Change my name")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Save")
    expect(seats_on(ada).last).to_contain_text("Bo")
    expect(chooser).to_be_focused()
    ada.press("Free the seat of Bo")
    ada.press("Free the seat")
    expect(bo.page.locator(".toast")).to_have_text("You no longer have a seat at this table.")
    bo.press("Take a seat")
    expect(seats_on(ada)).to_have_count(2)
    ada.press("Leave the table")
    expect(bo.page.locator(".toast")).to_contain_text("You are the host now")
    for letter in "AC":
        bo.page.get_by_label(f"Seat {letter}", exact=True).select_option("Bot 3 · Club")
    expect(bo.page.locator(".me .name")).to_have_text("Bo")


def test_a_host_who_goes_back_strands_nobody_and_is_led_to_the_table(new_player):
    ada, bo = new_player(), new_player()
    sit(bo, host_table(ada, "diominoes", players=3))
    expect(seats_on(ada)).to_have_count(2)
    expect(ada.page.locator(".occupant").first).to_have_css("border-style", "none")
    expect(bo.button("Start with the computer")).to_have_count(0)
    ada.press("First page")
    expect(ada.button("Continue Diominoes")).to_contain_text("Waiting for players")
    bo.press("Start with the computer")
    expect(bo.page.locator(".seats .name")).to_have_text(["Cleo", "Ada"])


def test_a_rematch_outlives_its_deletion_a_swap_and_a_seat_given_away(new_player):
    ada, bo, cy, di = (new_player() for _ in range(4))
    link = host_table(ada, "draw", players=3, **SHORT)
    sit(bo, link).page.get_by_role("button", name="Change my name").wait_for()
    sit(cy, link, "Cy")
    finish(ada, bo, cy)
    ada.press("Rematch")
    ada.page.wait_for_selector(".seat-list")
    ada.visit("/games").press(ada.button("Delete"))
    ada.press(ada.button("Delete", exact=True))
    expect(ada.page.locator(".matches li")).to_have_count(1)
    bo.press("Join the rematch")
    bo.press("Swap seats A and B")
    expect(seats_on(bo)).to_have_count(1)
    bo.page.get_by_label("Seat C", exact=True).select_option("Free seat")
    wait_until(lambda: not bo.state()["seats"][2]["kept"])
    sit(di, bo.page.url, "Di").page.get_by_role("button", name="Change my name").wait_for()
    cy.press("Join the rematch")
    expect(cy.page.locator(".toast")).to_contain_text("no seat left for you")
    ada.page.goto(link)
    ada.press("Join the rematch")
    expect(ada.page.locator(".seats .name")).to_have_text(["Di", "Bo"])
    assert [seat["name"] for seat in ada.state()["seats"]] == ["Bo", "Ada", "Di"]


def test_leaving_says_what_it_does_and_shows_on_every_device(new_player):
    ada, bo = table_for_two(new_player, "draw", lead="rotate", first=0)
    tablet = move_seat(bo, new_player())
    tablet.press("Menu")
    tablet.press("Leave the table")
    tablet.press("Leave the match")
    expect(bo.page.locator(".prompt")).to_contain_text("You left this table")
    bo.page.reload()
    ada.press("Menu")
    ada.press("Leave the table")
    expect(ada.page.locator(".sheet")).to_contain_text("the match ends here")
    ada.press("Cancel")
    bo.press("Take my seat back")
    expect(ada.page.locator(".seats .tags")).to_be_empty()
    bo.press("Menu")
    bo.press("Leave the table")
    bo.press("Leave on this device only")
    bo.page.wait_for_selector(".home")
    seat = ada.state()["seats"][1]
    assert (seat["devices"], seat["stand_in"]) == (1, None)


def test_a_spectator_moves_on_from_a_result_unasked(new_player):
    player = new_player().start("draw", "human", "club", **SHORT | {"hands": 50})
    spectator = new_player().visit(f"/t/{player.table_id}")
    spectator.page.wait_for_selector(".stage .seat")
    spectator.page.clock.install()
    player.play("result")
    expect(spectator.page.locator(".stage")).to_have_attribute("data-panel", "result")
    spectator.page.clock.fast_forward(8000)
    expect(spectator.page.locator("h1")).to_have_text("Hand 2 of 50")


def test_downloads_are_named_by_when_and_where_they_were_played(new_player):
    player, names = new_player(), []
    for _ in range(2):
        player.start("draw", "human", "club", **SHORT).hurry()
        with player.play().page.expect_download() as download:
            player.press("Download")
        names.append(download.value.suggested_filename)
    assert names[0] != names[1]
    assert re.fullmatch(r"draw-20\d\d-\d\d-\d\d-\d{4}-\w{4}\.bones", names[0])


def test_a_shared_win_is_not_counted_as_won(new_player):
    seats = [{"name": "Ada", "level": None}, {"name": "", "level": "club"}]
    game = {"id": "0", "game": "draw", "options": {"players": 2}, "status": "over", "mine": [0]}
    game |= {"seats": seats, "scores": [5, 5], "updated": "2030-01-01T00:00:00Z"}
    game |= {"sides": [[0], [1]]}
    games = [game | {"winners": winners} for winners in ([0], [0, 1], [0, 1], [1])]
    player = new_player()
    player.page.route("**/api/games", lambda route: route.fulfill(json={"games": games}))
    expect(player.visit("/games").page.locator(".data td")).to_have_text(["4", "1", "2"])
