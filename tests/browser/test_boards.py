"""The stage, fed with what no listed game sends: many arms, penalties, and only a board."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SHOW = """async ([layout, position]) => {
  const load = (path) => import(`/static/${path}.js`);
  const { fill, h } = await load("lib/dom");
  const element = h("div");
  const { endsGame } = await load("games/ends/index");
  const own = layout
    ? endsGame({ layOut: (await load(`games/ends/${layout}`))[layout] })
    : { createBoard: () => ({ element, show: ({ table }) => fill(element, table.text) }) };
  window.game = (await load("games/defaults")).withDefaults("sample", own);
  window.played = [];
  window.stage = new (await load("table/stage")).Stage(game, (move) => played.push(move));
  document.getElementById("screen").replaceChildren(stage.element);
  stage.show(position);
}"""


def roster(players):
    sides = [[seat] for seat in range(players)]
    return {"names": NAMES[:players], "levels": [None] * players, "sides": sides, "you": 0}


def at_a_board(player, layout, players, table, hand, legal):
    player.start("draw", "human", "greedy")  # for its styles and words
    player.visit("/join").page.wait_for_selector("form")
    position = {"roster": roster(players), "near": 0, "to_move": 0, "options": {"set": 12}}
    position |= {"counts": [7] * players, "scores": [0] * players, "events": []}
    table = {"boneyard": 9, "drawable": 9, "faced": []} | table
    player.page.evaluate(SHOW, [layout, position | {"table": table, "hand": hand, "legal": legal}])
    return player.page


def arm(name, *numbers, only_for=None):
    tiles = [numbers[place : place + 2] for place in range(len(numbers) - 1)]
    return {"name": name, "number": numbers[-1], "tiles": tiles, "only_for": only_for}


FOUR = {
    "centre": [6, 6],
    "arms": [
        arm("left", 6, 1, 1, 2, 3, 4, 5),
        arm("right", 6, 2, 2, 4, 4, 0, 5),
        arm("up", 6, 3, 3, 1, 4),
        arm("down", 6),
    ],
}
OWNED = {
    "centre": [12, 12],
    "arms": [
        arm("A", 12, 1, 1, 2, 5, only_for=0),
        arm("B", 12, 6, 7, only_for=1),
        arm("C", 12, 3, 4),
        arm("middle", 12),
    ],
}
FEEDS = {
    "sides": (2, FOUR, ["6-5", "4-1", "0-0"], "6-5", ["left", "right", "down"], "up", "d"),
    "seats": (3, OWNED, ["12-5", "4-1", "0-0"], "12-5", ["A", "middle"], "C", "m"),
}


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("feed", FEEDS)
def test_many_arms_are_drawn_and_take_taps_keys_and_drags(new_player, feed, device):
    players, table, hand, tile, fitting, other, key = FEEDS[feed]
    plays = [f"play {tile} {name}" for name in fitting]
    player = new_player(device)
    page = at_a_board(player, "snake", players, table, hand, [*plays, f"play 4-1 {other}"])

    (window,), parts = player.boxes(".viewport"), player.boxes(".laid")
    assert len(parts) == 1 + sum(len(each["tiles"]) for each in table["arms"])
    for each in table["arms"]:
        expect(page.locator(f"[data-end={each['name']}]")).to_have_text(str(each["number"]))
    for a, b in [*combinations(parts, 2), *combinations(player.boxes(".end"), 2)]:
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) < 1
    for box in parts:
        assert window["left"] <= box["left"] < box["right"] <= window["right"]
        assert window["top"] <= box["top"] < box["bottom"] <= window["bottom"]

    player.press(page.locator("[data-tile='0-0']"))
    expect(page.locator(".toast")).to_contain_text("0-0 does not fit")
    player.press(page.locator("[data-tile='4-1']"))
    player.press(page.locator(f"[data-tile='{tile}']"))
    expect(page.locator(".prompt")).to_contain_text("fits more than one end")
    expect(page.locator(".end.offered")).to_have_count(len(fitting))
    for name in fitting:
        player.press(page.locator(f"[data-end={name}]"))
    player.press(page.locator(f"[data-action={fitting[0]}]"))
    page.keyboard.press(key)
    page.locator(f"[data-tile='{tile}']").drag_to(page.locator(f"[data-end={fitting[1]}]"))
    expected = [f"play 4-1 {other}", *plays, plays[0], plays[-1], plays[1]]
    assert page.evaluate("played") == expected


def test_an_arm_that_is_only_for_another_seat_is_closed(new_player):
    page = at_a_board(new_player(), "snake", 3, OWNED, ["0-0"], ["draw"])
    expect(page.locator(".end.closed")).to_have_text("7")
    expect(page.locator(".open-ends b")).to_have_text(["5", "4", "12"])


def test_a_game_with_only_a_board_offers_every_legal_move(new_player):
    player, legal = new_player(), ["show 6-5", "hide 6-5", "show 4-1", "fold"]
    page = at_a_board(player, None, 2, {"text": "Here"}, ["6-5", "4-1", "0-0"], legal)
    expect(page.locator(".board")).to_have_text("Here")
    expect(page.locator(".rack [data-mark=playable]")).to_have_count(2)
    player.press("fold")
    player.press(page.locator("[data-tile='4-1']"))
    player.press(page.locator("[data-tile='6-5']"))
    player.press("hide 6-5")
    assert page.evaluate("played") == ["fold", "show 4-1", "hide 6-5"]


def test_results_and_charts_follow_the_ranking_and_show_a_loss(new_player):
    page = at_a_board(new_player(), None, 3, {"text": ""}, [], [])
    hand = {"end": "out", "held": [["1-0"], [], ["6-6"]], "points": [-4, 0, 12]}
    hand |= {"scores": [20, 10, 40], "ranking": [[1], [0], [2]], "winners": [1]}
    hand["seats"] = [{}] * 3
    program = """async ([hand, roster]) => {
      const { handResult, matchResult } = await import("/static/table/result.js");
      const { Comparison } = await import("/static/coach/comparison.js");
      const standings = matchResult({ ...hand, sides: roster.sides }, game, roster);
      stage.setPanel("result", handResult(hand, game, roster), standings);
      return new Comparison({ seats: [{ rival: 1 }], sign: -1 }, 0, roster).lead(hand.scores);
    }"""
    assert page.evaluate(program, [hand, roster(3)]) == -10
    expect(page.locator(".gain")).to_have_text(["\N{MINUS SIGN}4", "", "+12"])
    expect(page.locator(".standings .name")).to_have_text(["Bo", "Ada", "Cy"])
    expect(page.locator(".standings .winner b")).to_have_text("10")
