"""The table of two pairs, the names of computers, and what is called out at a seat."""

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.tables.states.open_hands import open_hand
from tests.browser.friends import table_for_two
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS
from tests.browser.test_access import check
from tests.support import played_by
from tests.web.server import wait_until

ROSTER = {
    "names": ["You", "Beto", "Cleo", "Dora"],
    "levels": [None, "club", "club", "club"],
    "sides": [[0, 2], [1, 3]],
    "you": 0,
}


def test_a_partner_sits_opposite_the_next_seat_is_on_the_right_and_there_are_two_scores(new_player):
    player = new_player().start("draw", "greedy", "human", "greedy", "greedy", teams=True, hands=2)
    player.await_step()
    page = player.page
    expect(page.locator(".seats .name")).to_have_text(["Cleo", "Dora", "Alma"])
    expect(page.locator(".seats .level")).to_have_text(["Level 1 · Greedy"] * 3)
    for device in DESKTOP, SIDEWAYS, PHONE:
        page.set_viewport_size(device["viewport"])
        (right, opposite, left), (line,) = player.boxes(".seats .seat"), player.boxes(".viewport")
        assert left["x"] < line["x"] < opposite["x"] and line["right"] < right["right"]
        assert opposite["bottom"] <= line["top"] and line["width"] > 250
    check(player)
    scores = player.hurry("state.hand_number === 2")["scores"]
    expect(page.locator(".pair-scores .pair-names")).to_have_text(["Us", "Them"])
    expect(page.locator(".stage .score")).to_have_text([f"{scores[n]} points" for n in (1, 0)])


def test_a_computer_gives_up_its_name_to_a_person(call):
    seats = [{"name": "beto", "level": None}, {"name": "", "level": "club"}]
    names = call("parts/roster.js", "module.rosterOf(given[0], []).names", {"seats": seats})
    assert names == ["beto", "Bibi"]


def first_hand(wanted, **options):
    """As the server would send it."""
    for seed in range(200):
        match = bonepile.new_match("partners", seed=seed, **options)
        match = played_by(match, [bonepile.bot("greedy", seed)] * 4)
        for hand in match.finished:
            score = hand.score_data()
            if wanted in (score["rule"], *(item["kind"] for item in score["items"])):
                return open_hand(hand, match, match.scores)
    raise AssertionError(f"no hand has {wanted}")


@pytest.mark.parametrize(
    ("style", "wanted", "called", "listed"),
    [
        ("dominican", "capicu", "Capicú! +25", "Capicú"),
        ("dominican", "sweep", "Pase corrido! +25", "Pase corrido"),
        ("dominican", "salida", "Salida! +", "Salida"),
        ("dominican", "blocker", "Blocked!", "against the next player"),
        ("puerto-rican", "chuchazo", "Chuchazo! +100", "Chuchazo"),
        ("puerto-rican", "premium", "Premium +", "Premium"),
        ("venezuelan", "side", "Blocked!", "The pair with fewer pips"),
        ("cuban", "player", "Blocked!", "The lightest hand"),
        ("jamaican", "key", "Key! +1", "Key"),
        ("jamaican", "wipe", "Wiped!", "back to love all"),
    ],
)
def test_a_feat_is_called_by_its_name_and_listed_in_the_result(call, style, wanted, called, listed):
    hand = first_hand(wanted, style=style, hands=6)
    call("lib/words.js", "module.loadWords(...given)", "match", "table", "ends", "partners")
    program = """module.loadGame("partners").then(async (game) => {
      const [hand, roster] = given;
      const { lookingBack } = await import("/static/table/position.js");
      const { handResult } = await import("/static/table/result.js");
      const after = (step) => game.callsOf(lookingBack(hand, {}, roster, 0, step + 1));
      return {
        calls: hand.events.flatMap((_, step) => after(step)),
        result: handResult(hand, game, roster).map((part) => part?.textContent).join(" "),
      };
    })"""
    shown = call("games/index.js", program, hand, ROSTER)
    assert any(each["text"].startswith(called) for each in shown["calls"])
    assert listed in shown["result"]
    knocks = [each["seat"] for each in shown["calls"] if each["kind"] == "knock"]
    assert knocks == [event["seat"] for event in hand["events"] if event["move"] == "pass"]


def partners_says(call, program, *given):
    call("lib/words.js", "module.loadWords(...given)", "match", "table", "ends", "partners")
    return call("games/index.js", f"module.loadGame('partners').then((game) => {program})", *given)


def test_a_bonus_that_would_win_the_match_is_called_as_worth_nothing(call):
    award = {"place": 0, "seat": 2, "kind": "sweep", "points": 0}
    position = {"events": [{"seat": 1, "move": "pass"}], "table": {"awards": [award]}}
    _, *calls = partners_says(call, "game.callsOf(given[0])", position)
    said = [(each["seat"], each["text"]) for each in calls]
    assert said == [(2, "Pase corrido!"), (2, "But a bonus cannot win")]


def test_a_match_won_to_nothing_has_a_name(call):
    def feat(style, scoring, target, lost_with):
        options = {"style": style, "scoring": scoring, "target": target}
        state = {"options": options, "scores": [target, lost_with] * 2, "winners": [0, 2]}
        return partners_says(call, "game.featOf(given[0])", state)

    assert feat("jamaican", "love", 6, 0) == "Six-love!"
    assert feat("cuban", "opponents", 100, 0) == "Pollona!"
    assert feat("cuban", "opponents", 100, 1) == feat("jamaican", "love", 3, 0) == ""


def test_undealt_tiles_are_shown_and_the_score_sheet_adds_up(new_player):
    player = new_player().start("partners", "human", "greedy", style="cuban", hands=2)
    player.await_step()
    expect(player.page.locator(".boneyard")).to_have_text("15 out of play")
    (pile,), (line,) = player.boxes(".boneyard"), player.boxes(".viewport")
    left = player.boxes(".seats .seat")[-1]
    assert pile["width"] > 0 and pile["top"] >= left["bottom"] and pile["right"] <= line["left"] + 6
    scores = player.hurry()["scores"]
    player.press("Score sheet")
    expect(player.page.locator("dialog tfoot td")).to_have_text([f"{n}" for n in scores[:2]])
    for column, score in zip((2, 3), scores, strict=False):
        totals = player.page.locator(f"dialog td:nth-child({column}) b").all_inner_texts()
        assert ["0", *totals][-1] == f"{score}"


def test_a_slam_is_shown_once_whether_it_comes_before_its_move_or_after(call):
    before = {"version": 7, "to_move": 1, "counts": [3, 1], "ended": None}
    after = {"version": 8, "to_move": 1, "counts": [7, 7]}
    after["ended"] = {"events": [{"seat": 1}], "held": [["6-6"], []]}
    program = """{
      const [seat, heardAt, shown] = given;
      const slams = new module.Slams();
      slams.hear(seat, heardAt);
      return [slams.take(shown), slams.take(shown)];
    }"""
    assert call("table/slams.js", program, 1, before, after) == [1, None]
    assert call("table/slams.js", program, 1, after, after) == [1, None]
    assert call("table/slams.js", program, 0, after, after) == [None, None]


def test_a_slammed_tile_is_heard_in_both_browsers(new_player):
    ada, bo = table_for_two(new_player, "draw", tiles=2, target=1000)

    def slammed():
        for player in ada, bo:
            step = player.next_step()
            if step and "panel" not in step and player.page.locator("[data-action=slam]").count():
                player.page.keyboard.press("s")
                return True
            if step:
                player.step(step)
        return False

    wait_until(slammed, 120)
    for player in ada, bo:
        expect(player.page.locator("#speech p", has_text="slammed it down")).to_have_count(1)
