"""Whole matches through the real page."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.rules.games import GAMES
from tests.browser.player import DESKTOP
from tests.web.client import Browser

SHORT = {
    "draw": {"tiles": 3, "reserve": 14},
    "diominoes": {"players": 3, "tiles": 2},
    "fives": {"tiles": 3, "reserve": 14},
    "partners": {"tiles": 3},
    "train": {"players": 8, "set": 6},
}
"""Options that shorten a game's hands. A game that is not here plays by its usual rules."""


def start_short(player, game, hands=2):
    options = {"hands": hands} | SHORT.get(game, {})
    players = bonepile.new_match(game, **options).options.players
    options.pop("players", None)
    return player.start(game, "human", *["club"] * (players - 1), **options)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_by_touch_with_every_animation_and_sound(new_player, game):
    """A game's only whole match: the tests below try the rest on a few moves or none."""
    hands = 2 if game == "draw" else 1  # going on to a second is the same in all
    player = new_player(motion="no-preference", speed="fast", sound=True)
    start_short(player, game, hands).play()
    expect(player.page.locator(".fairness")).to_have_text("Fair: checked by this browser")
    with player.page.expect_download() as download:
        player.press("Download")
    match = bonepile.loads(download.value.path().read_bytes())
    shown = player.page.locator(".standings b").all_inner_texts()
    assert match.over
    seats = [side[0] for place in match.ranking for side in match.options.sides if side[0] in place]
    assert shown == [str(match.scores[seat]) for seat in seats]
    assert (player.text(".verdict") == "You win!") == (match.winners == (0,))
    assert player.page.locator(".verdict .icon").count() == (0 in match.winners)
    expect(player.page.locator(".coaching:visible")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_moves_by_mouse_and_by_keyboard(new_player, game):
    player = start_short(new_player(DESKTOP), game, hands=20)
    for player.hands in "mouse", "keyboard":
        player.await_step()
        before = player.state()["version"]
        player.play(steps=6).await_step()
        assert player.state()["version"] > before


def test_the_keyboard_leads_from_the_last_result_to_the_record(new_player):
    player = start_short(new_player(DESKTOP, "keyboard"), "draw")
    player.hurry()
    with player.page.expect_download() as download:
        player.play().press("Download")
    assert bonepile.loads(download.value.path().read_bytes()).over


def variations(game):
    """Each value of each option that is not the usual one; of a range, only its ends."""
    usual = bonepile.new_match(game, first=0).summary()["options"]
    for name, option in GAMES[game].options.declared().items():
        values = list(option.spellings.values())
        for value in values if len(values) < 5 else (values[0], values[-1]):
            if value != usual.get(name) and (options := playable(game, {name: value})):
                yield options


def playable(game, chosen):
    """The options at the smallest table that can play them, if any can."""
    for players in range(2, 9):
        options = {"players": players} | chosen
        with suppress(bonepile.OptionError):
            bonepile.new_match(game, **options)
            return options
    return None


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_shown_under_each_option(new_player, server, game):
    player = new_player(DESKTOP).visit()
    with Browser(server) as host:
        for options in variations(game):
            bots = ["greedy"] * (options["players"] - 1)
            table = host.create("human", *bots, game=game, options=options)
            seat_name = f"At {table.id[:8]}"
            host.sit(table, seat_name)
            page = player.visit(f"/t/{table.id}").page
            expect(page.locator(".stage")).to_contain_text(seat_name)
            expect(page.locator(".stage .seat")).to_have_count(options["players"])
            assert not re.search(r"undefined|NaN|\[object|\{", player.text(".stage")), options


def test_a_rematch_keeps_the_rules_and_my_games_keeps_both(new_player):
    high_scoring = {"set": 12, "drawing": "none", "scoring": "all"}
    we_open = {"lead": "rotate", "first": 0}  # or the computer's first tile may end the rematch
    player = new_player().start("draw", "human", "greedy", target=150, **high_scoring, **we_open)
    first = player.table_id
    won = player.hurry()["winners"] == [0]
    player.play().press("Rematch")
    expect(player.page.locator("h1")).to_have_text("Hand 1 · to 150")
    assert player.table_id != first
    assert player.state()["options"].items() >= (high_scoring | we_open).items()

    page = player.visit("/games").page
    expect(page.locator(".matches li")).to_have_count(2)
    expect(page.get_by_role("row", name="Greedy").locator("td")).to_have_text(["1", str(int(won))])
    player.press(page.get_by_role("button", name="Delete").last)
    player.press(player.button("Delete", exact=True))
    expect(page.locator(".matches li")).to_have_count(1)


def test_a_file_can_be_opened_and_stepped_through(new_player, tmp_path):
    record = tmp_path / "sunday.bones"
    lines = ["bonepile 1", "game: draw", "tiles: 2", "name A: <b>Ada</b>", "hand", "A deal 6-6 6-1"]
    lines += ["B deal 6-2 5-4", "A play 6-6", "B play 6-2", "A play 6-1"]
    record.write_text("\n".join(lines).replace("B play 6-2", "B play 5-4"))
    player = new_player().visit("/games")
    player.page.set_input_files("input[type=file]", record)
    expect(player.page.locator(".toast")).to_contain_text("Line 9: 5-4 does not fit")

    record.write_text("\r\n".join(lines), encoding="utf-16")
    player.page.set_input_files("input[type=file]", record)
    for laid, told in enumerate(["<b>Ada</b> opened with 6-6.", "B played 6-2.", "played 6-1."], 1):
        player.press("Next move")
        expect(player.page.locator(".prompt")).to_contain_text(told)
        expect(player.page.locator(".laid")).to_have_count(laid)
    player.press("See how this hand was scored")
    expect(player.page.locator(".sheet .terms")).to_have_text(["", "9 pips"])
    expect(player.page.locator(".sheet .gain")).to_have_text(["+9", ""])


def test_the_first_page_is_light_and_asks_no_other_host(new_player, server):
    player, answers = new_player(cached=False), []
    player.page.on("response", lambda answer: answers.append(answer))
    player.visit().page.wait_for_load_state("networkidle")
    expect(player.button("Play Draw")).to_be_in_viewport()
    expect(player.button("Play Diominoes")).to_be_in_viewport()
    assert all(answer.url.startswith(server.url) and answer.ok for answer in answers)
    assert sum(len(answer.body()) for answer in answers) < 200_000


def test_a_screen_that_cannot_be_fetched_blames_the_network(new_player):
    player = new_player(cached=False).visit()
    player.button("My games").wait_for()
    player.context.set_offline(True)
    player.press("My games")
    expect(player.page.locator(".page p")).to_contain_text("The server cannot be reached")
