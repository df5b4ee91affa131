"""Mexican Train's board: what it offers and says, its long first turn, and how it fits."""

import json
from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.tables.states.open_hands import event_states
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, Player
from tests.browser.test_access import check
from tests.browser.test_screen import on_screen, overlap
from tests.support import dealt, random_play

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SHOW = """async (position) => {
  const { Stage } = await import("/static/table/stage.js");
  const game = await (await import("/static/games/index.js")).loadGame("train");
  window.stage?.close();
  window.played = [];
  window.stage = new Stage(game, (move) => played.push(move));
  document.getElementById("screen").replaceChildren(stage.element);
  stage.show(JSON.parse(position));
}"""
OFFERS = """(positions) => JSON.parse(positions).map((position) => {
  stage.show(position);
  const all = (selector, key) =>
    [...document.querySelectorAll(selector)].map(({ dataset }) => dataset[key]).sort();
  return {
    trains: all(".train.offered", "train"),
    tiles: all("[data-mark=playable]", "tile"),
    buttons: all(".actions button", "action"),
    markers: all(".train.marked", "train"),
    prompt: stage.prompt,
  };
})"""


def position(match, seat=None):
    """As the server and the page would make it for this seat, by default the one to move."""
    seat = match.to_move if seat is None else seat
    view, players = match.view(seat), match.options.players
    roster = {"names": NAMES[:players], "levels": [None] * players, "you": seat}
    return {
        "id": "a-table",
        "roster": roster | {"sides": [[each] for each in range(players)]},
        "options": {"set": match.options.set},
        "near": seat,
        "to_move": match.to_move,
        "hand_number": 1,
        "hand": list(map(str, view.hand)),
        "legal": list(map(str, view.legal_moves)),
        "counts": view.counts,
        "scores": match.scores,
        "events": event_states(view, view.events),
        "table": view.table_data(),
    }


@pytest.fixture(scope="module")
def shared(browser, server):
    """One page for every test that only shows positions."""
    player = Player(browser, server.url).start("train", "human", "greedy", first=0)
    player.visit("/join").page.wait_for_selector("form")  # it keeps the table's styles and words
    yield player
    player.context.close()


@pytest.fixture
def player(shared):
    shared.page.set_viewport_size(PHONE["viewport"])
    shared.page.evaluate("localStorage.clear()")
    set_highlighting(shared, on=True)
    yield shared
    assert shared.faults == []


def set_highlighting(player, on):
    change = "async (to) => (await import('/static/lib/settings.js')).changeSettings(to)"
    player.page.evaluate(change, {"highlight": on})


def show(player, match, **changes):
    player.page.evaluate(SHOW, json.dumps(position(match) | changes))
    return player.page


def offers(player, *positions):
    return player.page.evaluate(OFFERS, json.dumps(positions))


def after(moves=""):
    hands = "6-3 3-2 2-1 6-5 4-4", "6-2 2-2 4-0 1-1 0-0", "6-1 5-3 5-0 4-1 5-5"
    return dealt("train", *hands, moves=moves, set=6)


def tile(player, name):
    return player.page.locator(f".rack [data-tile='{name}']")


def row(player, name):
    return player.page.locator(f"[data-train={name}]")


def played(player):
    return player.page.evaluate("played")


def test_for_every_seat_what_is_highlighted_is_legal_and_the_prompt_agrees(player):
    rules = {"players": 3, "set": 6, "hands": 2}
    starts = [
        bonepile.new_match("train", seed=seed, doubles=doubles, **rules)
        for seed, doubles in [(22, "cover"), (0, "anywhere")]
    ]
    matches = [match for start in starts for match in random_play(start) if not match.over]
    positions = [
        position(match, seat)
        for match in matches
        for seat in (range(3) if match.view(None).layout.open_doubles else [match.to_move])
    ]
    show(player, matches[0])
    bound, extras = set(), set()
    for shown, offer in zip(positions, offers(player, *positions), strict=True):
        legal, table, prompt = shown["legal"], shown["table"], offer["prompt"]
        plays = [move.split() for move in legal if move.startswith("play")]
        assert offer["tiles"] == sorted({play[1] for play in plays})
        assert offer["trains"] == sorted({play[2] for play in plays})
        for verb, words in ("draw", "so draw"), ("pass", "so pass"):
            assert (verb in offer["buttons"]) == (words in prompt) == (verb in legal)
        assert prompt.startswith("Your") == bool(legal)
        assert ("you drew" in prompt) == bool(plays and table["drew"])
        assert ("open double" in prompt) == (table["must_cover"] is not None)
        for arm in table["arms"]:
            if arm["name"] == table["must_cover"]:
                assert f"{arm['number']}-{arm['number']} on " in prompt
                assert offer["trains"] in ([], [arm["name"]])
                bound.add(shown["to_move"])
        if legal and table["extra"] and table["must_cover"] is None:
            *_, laid_on = [e["move"] for e in shown["events"] if e["move"] != "draw"][-1].split()
            extras.add(is_dead := laid_on not in table["open_doubles"])
            assert "earns another play" in prompt and ("needs no cover" in prompt) == is_dead
    assert bound == {0, 1, 2} and extras == {True, False}


FIRST_TURNS = "A play 6-3; A stop; B play 6-2; {}B stop; C play 6-1; C stop"


def test_a_double_on_an_unmarked_train_is_all_that_is_offered_and_changes_no_marker(player):
    match = after(FIRST_TURNS.format("B play 2-2; "))
    page = show(player, match)
    expect(page.locator(".prompt")).to_have_text(
        "Your turn. Cover the open double 2-2 on Bo's train."
    )
    player.press(tile(player, "6-5"))
    expect(page.locator(".toast")).to_contain_text("6-5 does not cover the open double 2-2")
    player.press(row(player, "mexican"))
    expect(page.locator(".toast")).to_contain_text("must be covered first")
    player.press(tile(player, "3-2"))  # it fits Ada's own train too
    assert played(player) == ["play 3-2 B"]
    bound, freed = offers(player, position(match), position(match.play("play 3-2 B")))
    assert (bound["trains"], bound["markers"], freed["markers"]) == (["B"], [], [])
    expect(row(player, "B").locator("[data-laid='3-2'].recent .face")).to_be_visible()


def with_a_choice():
    """Ada's 6-3 fits her own train and the Mexican, and her 4-2 only Bo's, which is closed."""
    hands = "6-1 3-1 6-3 4-2 0-0", "6-2 5-5 4-4 1-1 5-4"
    moves = "A play 6-1; A play 3-1; A stop; B play 6-2; B stop"
    return dealt("train", *hands, moves=moves, set=6)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_tile_that_fits_two_trains_asks_and_takes_taps_keys_and_drags(player, device):
    player.page.set_viewport_size(device["viewport"])
    page = show(player, with_a_choice())
    for name, reason in ("0-0", "fits no train. You need 3 or 6"), ("4-2", "has no marker"):
        player.press(tile(player, name))
        expect(page.locator(".toast")).to_contain_text(reason)
    player.press(tile(player, "6-3"))
    expect(page.locator(".prompt")).to_contain_text("Where does the 6-3 go?")
    player.press(row(player, "B"))
    expect(page.locator(".toast")).to_contain_text("There is no marker on Bo's train")
    assert played(player) == []
    player.press(row(player, "mexican"))
    player.press("My train")
    page.keyboard.press("m")
    page.keyboard.press("Escape")
    tile(player, "6-3").press("Enter")
    expect(row(player, "A").locator(".choose")).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    for name in "BA":
        tile(player, "6-3").drag_to(row(player, name))
    trains = ["mexican", "A", "mexican", "mexican", "A"]
    assert played(player) == [f"play 6-3 {name}" for name in trains]


def test_with_highlighting_off_nothing_tells_where_a_tile_fits(player):
    set_highlighting(player, on=False)
    page = show(player, after(FIRST_TURNS.format("")))
    player.press(tile(player, "6-5"))
    expect(page.locator(".offered, [data-mark=playable], [data-mark=idle]")).to_have_count(0)
    expect(page.locator(".closed .name")).to_have_text(["Bo", "Cy"])
    player.press("My train")
    expect(page.locator(".toast")).to_have_text("The 6-5 does not fit your train, which needs 3.")
    player.press(player.button("Mexican train", exact=True))
    assert played(player) == ["play 6-5 mexican"]


def built(player):
    return player.page.locator(".built").evaluate_all("(all) => all.map((e) => e.dataset.laid)")


def test_a_first_turn_can_be_changed_and_follows_a_hint_and_the_rack(player):
    chain = ["6-3", "3-2", "2-1"]
    page = show(player, after(), suggested="play 6-5 A", suggestedTurn=["play 6-5 A", "stop"])
    expect(page.locator(".train.suggested .name")).to_have_text("Ada")
    for name in "6-3", "4-4":
        player.press(tile(player, name))
    expect(page.locator(".toast")).to_have_text("The 4-4 does not fit your train, which needs 3.")
    for name in chain[1:]:
        player.press(tile(player, name))
    assert built(player) == chain
    expect(row(player, "A").locator(".open-number")).to_have_text("1")
    check(player)
    player.press("Take one back")
    assert built(player) == chain[:2]
    player.press("Take back the 6 3 and all after it")
    expect(tile(player, "6-5")).to_have_attribute("data-mark", "suggested")
    page.evaluate("stage.board.stage(['3-6', '3-2', '4-4', '2-1'])")
    assert built(player) == chain[:2]
    player.press("Lay the hint's train")
    assert built(player) == ["6-5"]
    expect(page.locator(".actions .suggested.primary")).to_contain_text("Play 1 tile")
    player.press("Take one back")
    show(player, after(), hand=[*chain, "6-5", "4-4"])
    player.press("Lay my first 3 tiles")
    assert (built(player), played(player)) == (chain, [])


def test_each_table_keeps_its_own_first_turn_and_a_last_double_is_pointed_out(player):
    match = dealt("train", "6-3 3-3 6-5", "6-2 2-2 4-0", set=6)
    page = show(player, match)
    for name in "6-3", "3-3":
        player.press(tile(player, name))
    show(player, match, id="another")
    player.press(tile(player, "6-5"))
    show(player, match)
    assert built(player) == ["6-3", "3-3"]
    expect(page.locator(".prompt")).to_contain_text("ends on a double that you cannot cover")


def test_a_puzzle_asks_for_one_move_of_a_first_turn(player):
    show(player, after("A play 6-3"), id=None)
    player.press(tile(player, "3-2"))
    player.press("End my turn")
    assert played(player) == ["play 3-2 A", "stop"]


# How many tiles a first turn has, if it always takes the first in the hand that fits.
CHAIN = """((hand, open) => {
  if (!state.table.starting.includes(0) || state.table.arms[0].tiles.length) return 0;
  for (let count = 0; ; count += 1) {
    const place = hand.findIndex((ends) => ends.includes(open));
    if (place < 0) return count;
    const [[one, other]] = hand.splice(place, 1);
    open = one + other - open;
  }
})(state.hand.map((tile) => tile.split("-").map(Number)), state.table.centre[0])"""


def own_moves(player, number):
    state = player.state()
    hand = state if state["hand_number"] == number else state["ended"]
    return [event["move"] for event in hand["events"] if event["seat"] == 0]


def test_a_built_train_is_played_once_through_a_lost_answer_and_a_reload(new_player):
    player = new_player().start("train", "human", "random", set=9, hands=100)
    page = player.page
    hand = player.hurry(f"3 < {CHAIN} && {CHAIN} < state.hand.length")["hand_number"]
    before = own_moves(player, hand)
    tiles = built(player.play("play-train"))
    page.reload()
    expect(page.locator(".built")).to_have_count(len(tiles))

    held = []
    page.route("**/moves", lambda route: held.append(route))
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("[data-action=play-train]").dblclick()
    expect(page.locator(".built")).to_have_count(len(tiles) - 1)
    expect(page.locator(".prompt")).to_have_text("Playing your train…")
    page.goto("about:blank")
    page.unroute("**/moves")
    page.go_back()
    expect(page.locator(".stage .seat")).to_have_count(2)
    expect(page.locator(".building")).to_have_count(0)
    assert own_moves(player, hand) == [*before, *(f"play {name} A" for name in tiles), "stop"]


def test_a_first_turn_from_a_drawn_tile_that_runs_out_has_no_stop(player):
    match = dealt("train", "3-2 2-1", "5-5 4-4", moves="A draw = 6-3", set=6)
    page = show(player, match)
    expect(page.locator(".prompt")).to_contain_text("The 6-3 that you drew fits")
    for name in "6-3", "3-2", "2-1":
        player.press(tile(player, name))
    player.press("Play 3 tiles")
    moves = []
    while next_move := page.evaluate("(state) => stage.board.automatic(state)", position(match, 0)):
        moves.append(next_move["move"])
        match = match.play(moves[-1])
    assert (moves, match.to_move) == (["play 6-3 A", "play 3-2 A", "play 2-1 A"], 1)


def test_a_train_is_not_sent_on_once_the_clock_has_played_another_tile(player):
    page = show(player, after())
    for name in "6-3", "3-2":
        player.press(tile(player, name))
    player.press("Play 2 tiles")
    automatic = "(state) => stage.board.automatic(state)?.move"
    assert page.evaluate(automatic, position(after("A play 6-3"))) == "play 3-2 A"
    assert page.evaluate(automatic, position(after("A play 6-5"))) is None
    show(player, after("A play 6-5"))
    expect(player.button("End my turn")).to_be_visible()


def test_eight_seats_and_a_hand_fit_with_nothing_overlapping(new_player):
    player = new_player().start("train", "human", *["random"] * 7, first=0, tiles=11, hands=9)
    player.await_step()
    check_nine_trains_fit(player)
    player.hurry("state.table.starting.length === 0")
    check_nine_trains_fit(player)


def check_nine_trains_fit(player):
    parts = ".owner .seat, .track, .notes, .open-number, .disc, .boneyard, .news, .prompt"
    for device in DESKTOP, SIDEWAYS, PHONE:
        player.page.set_viewport_size(device["viewport"])
        expect(player.page.locator(".hub")).to_be_visible(visible=device is DESKTOP)
        (window,), trains = player.boxes(".trains"), player.boxes(".train")
        assert len(trains) == 9 and min(box["height"] for box in trains) >= 27
        for box in trains:
            assert window["top"] <= box["top"] < box["bottom"] <= window["bottom"]
        boxes = player.boxes(f"{parts}, .rack > button, .actions button")
        assert all(on_screen(box, device) for box in boxes)
        assert all(min(overlap(a, b)) < 1 for a, b in combinations(boxes, 2))


def test_a_long_train_scrolls_back_to_the_engine(player):
    numbers = [6, 5, 4, 3, 2, 1, 0, 5, 3, 1, 4, 2, 0]
    tiles = [f"{max(ends)}-{min(ends)}" for ends in pairwise(numbers)]
    others = [f"{n}-{n}" for n in range(6)] + [f"6-{n}" for n in range(5)] + ["5-2", "5-1"]
    moves = [*(f"A play {name}" for name in tiles), "A stop"]
    match = dealt(
        "train", " ".join([*tiles, "4-0"]), " ".join(others), moves=";".join(moves), set=6
    )
    page = show(player, match)
    track, engine, last = (
        row(player, "A").locator(f".{e}") for e in ("track", "engine", "line > :last-child")
    )
    check(player)
    for way_back in (
        lambda: track.press("Home"),
        lambda: (track.hover(), page.mouse.wheel(0, -2000)),
    ):
        expect(last).to_be_in_viewport(ratio=0.9)
        expect(engine).not_to_be_in_viewport()
        expect(row(player, "A").locator(".earlier")).to_be_visible()
        way_back()
        expect(engine).to_be_in_viewport()
        player.press("Back to the end of the train")
