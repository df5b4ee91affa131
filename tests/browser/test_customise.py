"""Customise keeps what was typed, and How to play tells the rules that were chosen."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.web.server import wait_until


def customise(player, path="/new/draw"):
    player.visit(path).page.wait_for_selector(".seat-list")
    return player.page


def chosen(page, label):
    return page.get_by_label(label, exact=True).locator(":checked")


def choose_teams(page):
    page.get_by_label("Players").select_option("4")
    page.get_by_role("switch", name="Partners").check()


def play_draw(player):
    player.visit().press("Play Draw")
    player.page.wait_for_selector(".stage .seat")
    return player.state()


def test_a_conflict_is_explained_and_the_choices_are_remembered(new_player):
    player = new_player(DESKTOP)
    page = customise(player)
    choose_teams(page)
    page.get_by_label("Tiles each").select_option("8")
    expect(page.locator(".problem")).to_contain_text("need 32 tiles, but the double-6 set")
    page.get_by_label("Tiles each").select_option("7")
    expect(page.locator(".problem")).to_be_empty()
    page.get_by_label("Seat C", exact=True).select_option("Bot 1 · Greedy")
    expect(page.get_by_text("Takes what comes, with no plan")).to_be_visible()
    page.reload()
    player.press("Start the match")
    page.wait_for_selector(".stage .seat")
    state = player.state()
    assert (state["options"]["teams"], state["options"]["tiles"]) == (True, 7)
    assert [seat["level"] for seat in state["seats"]] == [None, "club", "greedy", "club"]


def test_presets_combine_and_neither_they_nor_the_other_game_lose_anything(new_player):
    player = new_player()
    page = customise(player, "/new/diominoes")
    page.get_by_label("Rounds", exact=True).fill("5")
    player.press(player.button("Draw", exact=True))
    player.press("Double-nine")
    page.get_by_label("Players").select_option("4")
    page.get_by_label("Seat D", exact=True).select_option("Person here")
    page.get_by_label("Name at seat D").fill("Dee")
    player.press("Block")
    for players in "24":
        page.get_by_label("Players").select_option(players)
    player.press("Diominoes")
    expect(page.get_by_label("Rounds", exact=True)).to_have_value("5")
    page.reload()
    player.press(player.button("Draw", exact=True))
    expect(page.locator(".chips [aria-pressed=true]")).to_have_text(
        ["Draw", "Block", "Double-nine"]
    )
    expect(page.get_by_label("Name at seat D")).to_have_value("Dee")
    player.press("Double-nine")
    expect(player.visit().button("Play Draw")).to_have_accessible_description(
        "2 people on this device · 2 computers: level 3 · Club · Block"
    )


def test_a_late_answer_leaves_alone_what_is_being_typed(new_player):
    player, held = new_player(DESKTOP), []
    page = customise(player)
    page.route("**/api/options", lambda route: held.append(route))
    for players, label, start, rest in [
        ("3", "Name at seat A", "Marga", "rita"),
        ("4", "Points to win", "15", "0"),
    ]:
        page.get_by_label("Players").select_option(players)
        page.get_by_label(label).select_text()
        page.keyboard.type(start)
        wait_until(lambda: page.title() and held)
        while held:
            with page.expect_event("requestfinished"):
                held.pop(0).continue_()
        expect(chosen(page, "Tiles each")).to_have_text("5 (usual)")
        page.keyboard.type(rest)
        expect(page.get_by_label(label)).to_have_value(start + rest)
    page.unroute("**/api/options")
    state = play_draw(player)
    assert (state["seats"][0]["name"], state["options"]["target"]) == ("Margarita", 150)


def test_what_does_not_apply_is_hidden_and_has_no_effect(new_player):
    player = new_player()
    page = customise(player)
    for label in "Who starts", "Partners":
        expect(page.get_by_label(label)).to_be_hidden()
    choose_teams(page)
    page.get_by_label("Opening").select_option("Each seat in turn")
    page.get_by_label("Who starts").select_option("Seat D")
    page.get_by_label("Reserve").select_option("5")
    page.get_by_label("Players").select_option("3")
    player.press("Block")
    for label in "Reserve", "Closed line", "Partners":
        expect(page.get_by_label(label)).to_be_hidden()
    expect(chosen(page, "Who starts")).to_have_text("By lot")
    options = play_draw(player)["options"]
    assert (options["players"], options["teams"], options["reserve"]) == (3, False, 2)
    expect(page.locator(".boneyard")).to_have_text("13 out of play")


def test_a_bad_number_is_named_with_its_range_and_no_impossible_plan_is_kept(new_player):
    player = new_player()
    page = customise(player)
    for typed in "", "0", "1.5", "5000":
        page.get_by_label("Points to win").fill(typed)
        expect(page.locator(".problem")).to_have_text(
            "Points to win: type a whole number from 1 to 1000."
        )
    player.press("Usual rules")
    expect(page.get_by_label("Points to win")).to_have_value("100")
    page.get_by_label("Tiles each").select_option("15")
    expect(page.locator(".problem")).to_contain_text("need 30")
    page.get_by_label("Name at seat A").fill("Ada")
    player.press("Start the match")
    expect(page.locator(".problem")).to_be_focused()
    state = play_draw(player)
    assert (state["seats"][0]["name"], state["options"]["tiles"]) == ("Ada", 7)


def test_play_mends_an_impossible_plan_that_was_saved_before(new_player):
    impossible = {"tiles": 15, "teams": True, "first": 3, "lead": "rotate", "target": 150}
    options = new_player().start("draw", "human", "club", **impossible).state()["options"]
    assert (options["tiles"], options["lead"], options["target"]) == (7, "rotate", 150)


def test_a_name_of_spaces_is_refused(new_player):
    player = new_player()
    name = customise(player, "/friends/draw").get_by_label("Your name")
    name.fill("   ")
    player.press("Get a link to share")
    expect(name).to_be_focused()
    assert name.evaluate("(input) => input.validationMessage").startswith("Type a name")


@pytest.mark.parametrize("language", ["en", "es"])
def test_how_to_play_tells_the_rules_that_were_chosen(new_player, language):
    player = new_player(language=language)
    rules = [
        ({}, "The last 2 tiles are never drawn", "Partners"),
        ({"drawing": "none"}, "If none does, pass", "draw"),
        ({"players": 4, "tiles": 7}, "If none does, pass", "The rest"),
        ({"drawing": "needed", "reserve": 0}, "may not draw while", "never drawn"),
        ({"closed": "end", "lead": "rotate"}, "no tile can ever fit", "highest double"),
        ({"scoring": "opponents", "lead": "winner", "hands": 3}, "after 3 hands", "less"),
        ({"players": 4, "teams": True}, "your opponents still hold", "partner's too"),
        ({"players": 4, "teams": True, "scoring": "all"}, "partner's too", "less"),
    ]
    cases = [("draw", *case) for case in rules] + [
        ("diominoes", {"set": 12, "target": 80}, "from 1 to 4 dice", "starts"),
        ("diominoes", {"rounds": 3}, "starts 3 hands", "mid-hand"),
        ("fives", {}, "even in mid-hand", "While you have no points"),
        ("fives", {"spinner": False, "entry": 15}, "nothing under 15", "spinner"),
        ("fives", {"players": 4, "teams": True, "hands": 2}, "your side also", "mid-hand"),
        ("fives", {"players": 4, "tiles": 7, "scoring": "opponents"}, "none does, pass", "less"),
        ("partners", {"style": "venezuelan"}, "take turns to open", "Capicú"),
        ("partners", {"style": "cuban"}, "seat after the last opener", "highest double"),
        ("partners", {"style": "dominican", "salida": 30}, "or 60 if", "tie"),
        ("partners", {"style": "dominican", "hands": 2}, "Pase corrido", "would win the match"),
        ("partners", {"style": "puerto-rican"}, "Chuchazo", "Salida"),
        ("partners", {"style": "jamaican"}, "only wipes them", "still hold"),
        ("partners", {"style": "jamaican", "scoring": "hands"}, "worth two points", "wipe"),
        ("train", {}, "and must cover it", "double blank"),
        ("train", {"opening": "single", "blank": 25}, "blank costs 25", "first turn"),
        ("train", {"doubles": "anywhere", "hands": 1}, "leave the double open", "next lower"),
        ("train", {"set": 6, "hands": 8}, "After 0-0 comes 6-6", "highest"),
    ]
    texts = [player.guide(game, **options) for game, options, *_ in cases]
    assert len(set(texts)) == len(cases)
    if language == "en":
        for text, (*_, said, unsaid) in zip(texts, cases, strict=True):
            assert said in text
            assert unsaid not in text


def test_the_first_page_explains_the_game_that_play_would_start(new_player):
    player = new_player()
    customise(player)
    player.press("Block")
    player.visit().press("How to play")
    expect(player.page.locator(".sheet")).to_contain_text("Pass when nothing fits")


def test_the_short_draw_replaces_another_length(new_player):
    player = new_player()
    customise(player).get_by_label("Length").select_option("A number of hands")
    player.press("Short")
    options = play_draw(player)["options"]
    assert (options["drawing"], options["target"]) == ("needed", 50)


def test_a_length_typed_beside_a_conflict_is_kept(new_player):
    player = new_player()
    page = customise(player)
    page.get_by_label("Tiles each").select_option("15")
    expect(page.locator(".problem")).to_contain_text("need 30")
    with page.expect_response("**/options"):
        page.get_by_label("Points to win").fill("77")
    expect(page.locator(".problem")).to_contain_text("need 30")
    assert play_draw(player)["options"]["target"] == 77


def test_a_usual_value_is_not_shown_for_other_choices_after_a_network_cut(new_player):
    player = new_player()
    page = customise(player)
    expect(chosen(page, "Tiles each")).to_have_text("7 (usual)")
    player.context.set_offline(True)
    page.get_by_label("Players").select_option("3")
    expect(chosen(page, "Tiles each")).to_have_text("Usual")
    player.context.set_offline(False)
    expect(chosen(page, "Tiles each")).to_have_text("5 (usual)")
