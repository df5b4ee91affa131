"""The table of All Fives: the count, the spinner, what a play would score, and the result."""

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.tables.states.open_hands import event_states
from tests.browser.test_access import check
from tests.browser.test_looking_back import open_file
from tests.browser.test_screen import overlap
from tests.support import dealt

pytestmark = pytest.mark.slow

HANDS = "6-6 6-3 6-0 6-4 2-2", "6-2 3-3 5-5 1-0 5-1"
MOVES = ["A play 6-6", "B play 6-2 left", "A play 6-3 right", "B play 3-3 right"]
SHOW = """async ([position, isNews]) => {
  const { loadGame } = await import("/static/games/index.js");
  const { Stage } = await import("/static/table/stage.js");
  window.played = [];
  window.stage ??= new Stage(await loadGame("fives"), (move) => played.push(move));
  document.getElementById("screen").replaceChildren(stage.element);
  stage.setBar(Object.assign(document.createElement("a"), { className: "icon-button" }));
  stage.show(position, {}, isNews ? position.events.at(-1) : undefined);
}"""


def at_the_table(new_player, **settings):
    player = new_player(**settings).start("fives", "human", "greedy")  # for its styles and words
    player.visit("/join").page.wait_for_selector("form")
    return player


def show(player, moves, held=HANDS, is_news=False, **options):
    view = dealt("fives", *held, moves=";".join(moves), **options).view(0)
    names = ["You", "Bo", "Cy", "Di"][: len(held)]
    roster = {"names": names, "levels": [None] * len(held), "sides": view.options.sides, "you": 0}
    position = {"roster": roster, "near": 0, "to_move": 0, "options": {"set": 6} | options}
    position |= {"counts": view.counts, "scores": view.scores, "table": view.table_data()}
    position |= {"hand": [*map(str, view.hand)], "legal": [*map(str, view.legal_moves)]}
    player.page.evaluate(SHOW, [position | {"events": event_states(view, view.events)}, is_news])
    return player.page


def test_each_end_shows_its_score_and_none_is_picked_for_the_player(new_player):
    player = at_the_table(new_player)
    page = show(player, MOVES[:2])
    expect(page.locator(".laid.spinner .half[data-arm=right]")).to_have_count(2)
    expect(page.locator(".end.shut")).to_have_count(2)
    player.press(page.locator("[data-end=up]"))
    expect(page.locator(".toast")).to_contain_text("Up and down open once")

    show(player, MOVES)
    expect(page.locator(".end.shut")).to_have_count(0)
    expect(page.locator(".ends-count b")).to_have_text(["2", "6", "8"])
    assert page.locator(".half[data-arm]").count() == 3
    player.press(page.locator("[data-tile='2-2']"))
    expect(page.locator("[data-end=left]")).to_have_attribute("data-gain", "10")
    expect(page.locator(".actions button")).to_have_text(["Left scores 10l"])
    check(player)
    player.press(page.locator("[data-end=right]"))
    expect(page.locator(".toast")).to_contain_text("does not fit that end")

    page.locator("[data-tile='6-4']").drag_to(page.locator(".boneyard"))
    expect(page.locator(".actions small")).to_have_text(["count 12"] * 2)
    assert page.evaluate("played") == []
    player.press(page.locator("[data-end=down]"))
    page.keyboard.press("u")
    page.locator("[data-tile='6-0']").drag_to(page.locator("[data-end=up]"))
    assert page.evaluate("played") == ["play 6-4 down", "play 6-4 up", "play 6-0 up"]


def test_a_second_tap_plays_a_tile_unless_its_ends_differ(new_player):
    player = at_the_table(new_player)
    page = show(player, MOVES[:2])
    for _ in range(2):
        player.press(page.locator("[data-tile='6-4']"))
    assert page.evaluate("played") == ["play 6-4 right"]

    show(player, MOVES)
    for tile in "2-2", "6-0":
        player.press(page.locator(f"[data-tile='{tile}']"))
        expect(page.locator(".prompt")).to_have_text(f"Tap the {tile} again to play it.")
        player.press(page.locator(f"[data-tile='{tile}']"))
    assert page.evaluate("played") == ["play 2-2 left", "play 6-0 up"]

    show(player, MOVES, (HANDS[0].replace("2-2", "3-2"), HANDS[1]))
    tile = page.locator("[data-tile='3-2']")
    for put_back in lambda: player.press(tile), lambda: page.keyboard.press("Escape"):
        player.press(tile)
        expect(page.locator(".actions button")).to_have_count(2)
        put_back()
        expect(page.locator(".actions button")).to_have_count(0)
    assert page.evaluate("played") == []


def test_without_highlighting_nothing_tells_what_a_play_would_score(new_player):
    player = at_the_table(new_player, highlight=False)
    page = show(player, MOVES)
    player.press(page.locator("[data-tile='6-4']"))
    expect(page.locator(".actions small")).to_have_text(["On the 6"] * 2)
    expect(page.locator("[data-gain]")).to_have_count(0)
    assert "12" not in page.locator(".stage").text_content()
    player.press(page.locator("[data-tile='2-2']"))
    assert page.evaluate("played") == ["play 2-2 left"]


def test_a_called_score_leaves_the_scorers_tiles_in_sight(new_player):
    player = at_the_table(new_player)
    player.page.evaluate("window.setTimeout = () => 0")  # so that the call stays
    hands = (
        "6-6 6-1 2-2 1-1 0-0",
        "6-3 3-3 5-5 1-0 5-1",
        "6-5 4-4 4-0 3-0 2-0",
        "6-4 5-4 4-3 4-2 4-1",
    )
    for players, teams in (2, "no"), (3, "no"), (4, "no"), (4, "yes"):
        player.page.evaluate("window.stage = null")
        moves = ["A play 6-6", "B play 6-3 left"]
        page = show(player, moves, hands[:players], is_news=True, teams=teams)
        expect(page.locator(".call")).to_have_text("+15")
        (call,), (seat,) = player.boxes(".call"), player.boxes(".seat[aria-label=Bo]")
        (tiles,) = player.boxes(".seat[aria-label=Bo] .holding")
        assert min(overlap(call, tiles)) <= 0 < min(overlap(call, seat))


def test_a_replay_tells_a_score_from_a_count_that_is_too_small_and_itemises_it(new_player):
    hands = "6-6 6-3 2-2", "6-2 3-3 5-4"
    match = dealt("fives", *hands, moves=";".join([*MOVES, "A play 2-2 left"]), entry=10, hands=1)
    player = new_player()
    page = open_file(player, bonepile.dumps(match), "replay")
    count = page.locator(".ends-count")
    for terms, outcome in [
        ("6 6 12", "plain"),
        ("2 12 14", "plain"),
        ("2 3 5", "denied"),
        ("2 6 8", "plain"),
        ("4 6 10", "scored"),
    ]:
        player.press("Next move")
        expect(count.locator("b")).to_have_text(terms.split())
        expect(count).to_have_attribute("data-outcome", outcome)
    for width, height in (320, 900), (640, 360), (360, 640):
        page.set_viewport_size({"width": width, "height": height})
        assert len(player.boxes(".half[data-arm]")) == 4, "also on a tile that has turned"
    expect(page.locator(".prompt")).to_contain_text("played 2-2 on the left and scored 10.")
    player.press(page.locator(".comment .link"))
    expect(page.locator(".items li")).to_have_text(["In play 10", "Pips won: 9 → 10 10"])
    player.press("Close")
    player.press("Score sheet")
    strokes = page.locator(".houses path:not(.lacking)")
    expect(strokes).to_have_count(2)
    assert [each.get_attribute("d").count("M") for each in strokes.all()] == [4, 0]
