"""All that surrounds Mexican Train's board: its card, its form, its pace and its results."""

import re
from itertools import groupby
from statistics import median

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.rules.games import GAMES
from tests.browser.friends import sit
from tests.browser.test_access import check
from tests.browser.test_customise import chosen, customise
from tests.browser.test_first_page import started
from tests.browser.test_small_screens import readable


def test_the_first_page_starts_a_short_or_a_full_match_with_one_tap(new_player):
    player = new_player().visit()
    play = player.button("Play Mexican Train")
    expect(play).to_contain_text("13 hands")
    player.press("Short: 3 hands")
    assert started(player)["hands"] == 3
    player.visit().press(play)
    assert started(player)["hands"] == 13

    customise(player, "/new/train")
    for preset in "Short match", "Double-nine":
        player.press(preset)
    expect(player.visit().button("Play Mexican Train")).to_contain_text("3 hands")
    player.press("Full: 10 hands")
    assert (started(player)["set"], started(player)["hands"]) == (9, 10)


def test_the_deal_and_the_length_follow_the_table_and_a_host_can_fill_eight_seats(new_player):
    ada, bo = new_player(), new_player()
    page = customise(ada, "/friends/train")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_text("Rules", exact=True).click()
    expect(page.get_by_label("Length")).to_have_count(0)
    for preset, tiles, hands in [
        ("Eight players", 10, 13),
        ("Eight players", 15, 13),
        ("Double-nine", 10, 10),
        ("Eight players", 6, 10),
    ]:
        ada.press(preset)
        expect(chosen(page, "Tiles each")).to_have_text(f"{tiles} (usual)")
        expect(page.get_by_label("Hands", exact=True)).to_have_value(str(hands))
    page.get_by_label("Tiles each").select_option("7")
    expect(page.locator(".problem")).to_contain_text("need 56 tiles, but the double-9 set has 54")
    page.get_by_label("Tiles each").select_option("6")
    ada.press("0-0 costs 50")
    ada.press("Get a link to share")
    sit(bo, page.get_by_label("Link", exact=True).input_value())
    expect(bo.page.locator(".rules")).to_contain_text("Hands: 10 · Double blank: 50")
    expect(page.locator(".waiting")).to_have_text("Waiting for 6 more players")
    ada.press("Start with the computer")
    assert started(bo)["players"] == 8


@pytest.mark.slow
def test_eight_seats_read_twelve_hands_on_a_phone_and_the_proof_follows_the_engines(
    new_player, call
):
    player = new_player().start("train", "human", *["greedy"] * 7, set=6, hands=13, blank=50)
    page, table = player.page, player.table_id
    player.hurry("state.hand_number === 13")
    player.visit("/games")
    page.evaluate(f"localStorage['bonepile.seen.{table}'] = 0")
    hand = page.evaluate(f"fetch('api/tables/{table}/hands/12').then((got) => got.json())")
    scores = hand["scores"]

    player.visit(f"/t/{table}").await_step()
    penalties = [int(text.split()[-1]) for text in page.locator(".penalty").all_text_contents()]
    assert penalties == sorted(hand["points"])
    expect(page.locator(".hand-summary .tile")).to_have_count(sum(map(len, hand["held"])))
    expect(page.locator(".gain, .scored")).to_have_count(0)
    expect(page.locator(".panel .primary")).to_be_in_viewport(ratio=1)
    check(player)

    player.press(page.locator(".panel .primary"))
    engines = [f"{number}-{number}" for number in (6, 5, 4, 3, 2, 1, 0, 6, 5, 4, 3, 2)]
    expect(page.locator(".score-sheet tbody th")).to_have_text(engines)
    for row in page.locator(".score-sheet tbody tr").all():
        expect(row).to_be_in_viewport(ratio=0.9)
    assert readable(player, "tfoot td") == list(map(str, scores))
    expect(page.locator("tfoot mark")).to_have_text([str(min(scores))] * scores.count(min(scores)))
    expect(page.locator(".panel")).to_contain_text(
        re.compile("the lead.*lowest total wins.*Next engine: 1-1")
    )
    expect(player.button("Next hand")).to_be_in_viewport(ratio=1)
    check(player)

    big = [f"{high}-{low}" for high in range(12, 9, -1) for low in range(10)]
    hand["held"][0], hand["score"]["pips"][0], hand["score"]["blank"][0] = big, 465, 50
    page.route("**/hands/1", lambda route: route.fulfill(json=hand))
    player.press("6-6, Hand 1")
    expect(page.locator(".sheet .many-tiles").first).to_contain_text("465 + 50 for 0-0")
    assert all(box["right"] <= 360 for box in player.boxes(".sheet .tile"))
    assert player.boxes(".sheet .many-tiles")[0]["height"] < 170
    player.press("Close")

    scores = sorted(player.hurry()["scores"])
    expect(player.play().page.locator(".fairness")).to_have_text("Fair: checked by this browser")
    assert readable(player, ".standings b") == list(map(str, scores))
    assert readable(player, ".standings .place") == [str(scores.index(each) + 1) for each in scores]
    expect(page.locator(".standings li").last).to_be_in_viewport(ratio=0.9)

    def with_another_last_deal(route):
        start, _, deal = route.fetch().text().rpartition("A deal ")
        route.fulfill(body=f"{start}A deal 1-1{deal[3:]}")

    page.route("**/record", with_another_last_deal)
    page.reload()
    expect(page.locator(".fairness")).to_have_text("The fairness check failed")


def test_each_game_tells_the_browser_whether_its_points_are_penalties(call):
    said = call("games/index.js", "given.map((game) => module.GAMES[game].penalties)", *GAMES)
    assert said == [game.scoring.sign < 0 for game in GAMES.values()]


def rounds_of_the_others(call, players, hands):
    """For each hand, the seconds and the sounds between one turn of seat A and its next."""
    program = """given.map((after, place) => {
      const before = given[place - 1]?.event;
      return [module.pause(after.event, before, after), !!module.soundOf(after.event, before)];
    })"""
    for seed in range(hands):
        match = bonepile.new_match("train", players=players, hands=1, first=0, seed=seed)
        club, moves = bonepile.bot("club", seed), []
        while not match.over:
            seat, move = match.to_move, club.choose(match.view(match.to_move))
            match = match.play(move)
            table = {"starting": match.view(None).table_data()["starting"]}
            event = {"seat": seat, "move": str(move)}
            moves.append({"event": event, "options": {"players": players}, "table": table})
        shown = zip(moves, call("games/train/pace.js", program, *moves), strict=True)
        runs = groupby(shown, lambda each: each[0]["event"]["seat"] > 0)
        rounds = [[pace for _, pace in run] for is_others, run in runs if is_others]
        yield [(sum(ms for ms, _ in each) / 1000, sum(on for _, on in each)) for each in rounds]


def test_a_round_of_seven_computers_is_given_a_few_seconds_and_does_not_rattle(call):
    for first, *later, _unfinished in rounds_of_the_others(call, players=8, hands=3):
        assert first[0] < 9
        assert 3 < median(seconds for seconds, _ in later) < 5
        assert all(sounds / seconds < 3 for seconds, sounds in (first, *later))
