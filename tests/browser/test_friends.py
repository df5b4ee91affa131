"""Several real browsers at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK_NAME
from tests.browser.friends import (
    host_table,
    lose_the_first_answer,
    play_together,
    sit,
    table_for_two,
    whose_turn,
)
from tests.browser.player import DESKTOP
from tests.web.forked import ForkedServer
from tests.web.server import Server, wait_until


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_two_browsers_play_through_a_restart_and_take_a_rematch(new_player, game, tmp_path):
    with ForkedServer(tmp_path) as server:
        ada, bo = players = table_for_two(new_player, game, server.url, set=6, hands=1, tiles=4)
        play_together(players, lambda: ada.state()["version"] >= 4)
        before = ada.state()
        server.kill()
        expect(bo.page.locator(".offline")).to_contain_text("Reconnecting")
        server.start()
        for player in players:
            expect(player.page.locator(".offline")).to_be_empty()
        assert ada.state()["events"][: len(before["events"])] == before["events"]
        play_together(players, lambda: all("standings" in str(p.next_step()) for p in players))
        for player in players:
            player.press("Fair: checked")
            expect(player.page.locator(".proof")).to_contain_text(
                f"saw the seal:{before['commitment']}"
            )
            player.press("Close")
        ada.press("Rematch")
        bo.press("Join the rematch")
        for player, name in (ada, "Ada"), (bo, "Bo"):
            expect(player.page.locator(".fairness")).to_have_count(0)
            expect(player.page.locator(".me .name")).to_have_text(name)
            expect(player.page.locator(".rack button")).to_have_count(4)
        assert ada.table_id == bo.table_id != before["id"]


def test_a_player_who_was_offline_catches_up_without_a_reload(new_player):
    mover, other = whose_turn(*table_for_two(new_player, "draw"))
    expect(mover.page).to_have_title("● Your turn · Bonepile")
    other.context.set_offline(True)
    expect(other.page.locator(".offline")).to_contain_text("Reconnecting")
    mover.play(steps=1)
    expect(mover.page.locator(".laid")).to_have_count(1)
    other.context.set_offline(False)
    expect(other.page.locator(".laid")).to_have_count(1)
    expect(other.page.locator(".prompt")).to_contain_text("Your turn")
    expect(mover.page).to_have_title("Bonepile")


def test_a_move_whose_answer_was_lost_is_made_once(new_player):
    mover, other = whose_turn(*table_for_two(new_player, "draw"))
    mover.play(steps=1)
    sent = lose_the_first_answer(other, "**/moves")
    other.press("Draw a tile")
    wait_until(lambda: other.state() and len(sent) == 2)
    assert sent[0] == sent[1]
    expect(other.page.locator(".rack button")).to_have_count(8)
    assert other.state()["version"] == 2


def test_of_two_who_take_the_last_seat_one_is_told_that_the_table_is_full(new_player):
    link = host_table(new_player(), "draw")
    slow, quick, held = new_player(), new_player(), []
    slow.page.route("**/seats", lambda route: held.append(route))
    sit(slow, link, "Cy")
    sit(quick, link).page.wait_for_selector(".rack button")
    wait_until(lambda: slow.state() and held)[0].continue_()
    expect(slow.page.locator(".toast")).to_contain_text("The table is full")
    expect(slow.page.locator(".prompt")).to_contain_text("You are watching.")
    expect(slow.page.locator(".rack .back")).to_have_count(7)
    expect(slow.page.locator(".rack [data-number], .holding [data-number]")).to_have_count(0)


def test_a_host_arranges_partners_and_bots_and_a_guest_joins_by_code(new_player):
    ada, bo = new_player(DESKTOP), new_player()
    host_table(ada, "draw", players=4, teams=True)
    bo.visit("/join").page.get_by_label("Code", exact=True).fill(ada.text("b.code").lower())
    bo.press(bo.button("Join", exact=True))
    bo.page.get_by_label("Your name").fill("<i>Bo</i>")
    bo.press("Take a seat")
    expect(ada.page.locator(".seat-list li").nth(1)).to_contain_text("<i>Bo</i>")
    ada.press("Swap seats B and C")
    for letter in "BD":
        ada.page.get_by_label(f"Seat {letter}", exact=True).select_option("Bot 3 · Club")
    expect(bo.page.locator(".partners .unseen")).to_have_text(
        "Partners: Ada and <i>Bo</i>, against Beto and Dora."
    )
    expect(bo.page.locator(".waiting")).to_have_text("Waiting for Ada to start")
    ada.press("Start the match")
    expect(ada.page.get_by_role("group", name="<i>Bo</i>")).to_contain_text("partner")
    expect(bo.page.locator(".rack button")).to_have_count(5)
    ada.press("Say something")
    ada.press("Good luck!")
    expect(bo.page.locator(".bubble")).to_have_text("Good luck!")


def test_the_others_can_seat_a_labelled_bot_until_an_absent_player_returns(new_player):
    absent, waiting = whose_turn(*table_for_two(new_player, "draw"))
    link = absent.page.url
    absent.page.goto("about:blank")
    waiting.press("Seat the computer for")
    expect(waiting.page.locator(".seats .tags")).to_have_text("Club bot stands in")
    expect(waiting.page.locator(".laid")).to_have_count(1)
    absent.page.goto(link)
    expect(waiting.page.locator(".seats .tags")).to_be_empty()
    expect(absent.page.locator(".rack button")).to_have_count(6)


def test_a_guest_can_take_the_rematch_with_a_bot_when_the_host_has_gone(new_player):
    ada, bo = players = table_for_two(new_player, "draw", hands=1, tiles=2, drawing="none")
    play_together(players, lambda: "standings" in str(bo.next_step()))
    ada.page.goto("about:blank")
    bo.press("Rematch")
    bo.page.get_by_label("Seat A", exact=True).select_option("Bot 3 · Club")
    expect(bo.page.locator(".seats .name")).to_have_text("Alma")


def test_a_seat_moves_to_another_device(new_player):
    _, bo = table_for_two(new_player, "draw")
    tiles = bo.page.locator(".rack").text_content()
    bo.press("Menu")
    bo.press("Move to another device")
    tablet = new_player()
    tablet.page.goto(bo.page.get_by_label("Link", exact=True).input_value())
    expect(tablet.page.locator(".rack")).to_have_text(tiles)
    assert "seat" not in tablet.page.url


def test_a_pair_and_its_scrap_can_be_chosen_while_waiting(new_player):
    both_can_make_it = False
    while not both_can_make_it:
        thrower, other = both = whose_turn(*table_for_two(new_player, "diominoes", set=9, tiles=15))
        thrower.press("2 dice")
        for player in both:
            player.page.wait_for_selector(".throw .total")
        both_can_make_it = all("Pick two" in player.text(".prompt") for player in both)
    for _ in range(2):
        other.press(other.page.locator(".rack [data-mark=playable]").first)
    other.press(other.page.locator(".own-pair button").first)
    assert thrower.state()["version"] == 1
    thrower.play("stop")
    moves = [(event["seat"], event["move"].split()[0]) for event in thrower.state()["events"]]
    assert [verb for seat, verb in moves if seat != moves[0][0]] == ["lay", "scrap"]
    expect(other.page.locator(".rack button")).to_have_count(14)


def test_everything_works_on_a_page_that_is_not_a_secure_context(new_player, tmp_path):
    server = Server(tmp_path)
    url = f"http://{HOME_NETWORK_NAME}:{server.port}"
    server.arguments += ["--public-url", url]
    with server:
        ada = new_player(url=url)
        host_table(ada, "draw", hands=1, tiles=2, drawing="none")
        assert (
            ada.page.evaluate("[crypto.subtle, crypto.randomUUID, navigator.clipboard]")
            == [None] * 3
        )
        ada.press("Copy link")
        expect(ada.page.locator(".toast")).to_have_text("The link is copied.")
        ada.page.get_by_label("Seat B").select_option("Bot 3 · Club")
        expect(ada.play().page.locator(".fairness")).to_have_text("Fair: checked by this browser")
