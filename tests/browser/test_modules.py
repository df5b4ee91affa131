"""The client's pure modules, run in the browser against Python's expectations."""

import hashlib
import json
import re
from itertools import combinations, pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bonepile.rules.games import GAMES
from tests.support import quick


@pytest.fixture(scope="module")
def call(browser, server):
    page = browser.new_page()
    page.goto(server.url)

    def call(module, expression, *arguments):
        program = f"(given) => import('/static/{module}').then((module) => {expression})"
        return page.evaluate(program, list(arguments))

    return call


def overlap(a, b):
    """Of two unit squares, given their centres."""
    return sorted(1 - abs(a[axis] - b[axis]) for axis in "xy")


@quick(120)
@given(
    wanted=st.lists(st.booleans(), min_size=1, max_size=30)
    | st.lists(st.booleans(), min_size=91, max_size=91),
    opening=st.integers(0, 90),
    size=st.tuples(st.integers(200, 1400), st.integers(100, 700)),
    reach=st.none() | st.integers(3, 24),
)
@example(wanted=[True] * 91, opening=45, size=(340, 260), reach=None)
def test_any_line_touches_fits_and_never_overlaps(call, wanted, opening, size, reach):
    line, number = [], 0
    for is_double in wanted:
        follows_a_double = bool(line) and line[-1][0] == line[-1][1]
        line.append([number, number := number + (follows_a_double or not is_double)])
    space = {"width": size[0], "height": size[1], "largest": 44}
    fit = call(
        "games/ends/layout.js", "module.bestFit(...given)", line, opening % len(line), space, reach
    )
    tiles, bounds = fit["layout"]["tiles"], fit["layout"]["bounds"]
    squares = [tile[half] for tile in tiles for half in ("left", "right")] + fit["layout"]["ends"]

    assert all(overlap(a, b)[0] < 1e-9 for a, b in combinations(squares, 2))
    assert all(overlap(tile["left"], tile["right"]) == pytest.approx([0, 1]) for tile in tiles)
    for (ends, tile), (next_ends, next_tile) in pairwise(zip(line, tiles, strict=True)):
        giving = tile.values() if ends[0] == ends[1] else [tile["right"]]
        taking = next_tile.values() if next_ends[0] == next_ends[1] else [next_tile["left"]]
        meetings = [overlap(a, b) for a in giving for b in taking]
        assert sum(max(0, length) for gap, length in meetings if abs(gap) < 1e-9) == pytest.approx(
            1
        )
    for index, (left, right) in enumerate(line):
        if left == right and index != opening % len(line):
            inner = tiles[index + (1 if index < opening % len(line) else -1)]
            assert (
                len({tile["left"]["x"] == tile["right"]["x"] for tile in (inner, tiles[index])})
                == 2
            )
    for axis, length in ("x", "width"), ("y", "height"):
        assert fit["unit"] * bounds[length] <= space[length] + 1e-6
        assert all(0.19 < square[axis] - bounds[axis] < bounds[length] - 0.19 for square in squares)


def test_a_play_does_not_move_the_tiles_already_down(call):
    line = [[n, n + 1] for n in range(30)]
    longer, shorter = (
        call("games/ends/layout.js", "module.layOut(...given)", *given, 5)
        for given in ((line, 12), (line[1:-1], 11))
    )
    assert longer["tiles"][1:-1] == shorter["tiles"]


def test_the_order_of_a_puzzles_moves_gives_nothing_away(call):
    def offer(game, legal, table):
        position = {"roster": {"names": ["A"], "you": 0}, "near": 0, "to_move": 0, "events": []}
        position |= {"hand": ["6-1"], "legal": legal, "table": table, "options": {}}
        call("lib/words.js", "module.loadWords(...given)", "table", game, f"{game}-board")
        program = "JSON.stringify(module.createBoard({}).render(given[0]))"
        return json.loads(call(f"games/{game}/index.js", program, position))

    table = {"line": [[6, 6]], "opening": 0, "boneyard": 14, "drawable": 12}
    assert offer("draw", ["draw", "play 6-1 left"], table)["prompt"].endswith("Match 6, or draw.")
    table = {"phase": "throw", "dice": [], "answers": [], "at_risk": 4, "scrapped": 0, "thrower": 0}
    actions = offer("diominoes", ["stop", "throw 2", "throw 1"], table)["actions"]
    assert [action["key"] for action in actions] == ["throw 1", "throw 2", "stop"]


@pytest.mark.parametrize("length", [0, 3, 55, 56, 64, 200])
def test_sha256(call, length):
    message = list(range(length))
    digest = call("fair/sha256.js", "[...module.sha256(Uint8Array.from(given))]", *message)
    assert bytes(digest) == hashlib.sha256(bytes(message)).digest()


@pytest.mark.parametrize("game", GAMES)
def test_the_browsers_check_finds_any_tampering(call, new_player, game):
    player = new_player().start(game, "human", "club", hands=2)
    seen = {"commitment": player.hurry(choose="state.legal.at(-1)")["commitment"]}
    record = player.page.evaluate(
        f"fetch('api/tables/{player.table_id}/record').then((got) => got.text())"
    )

    def fault(text, witnessed=seen):
        return call("fair/check.js", "module.checkRecord(...given).fault", text, witnessed)

    def with_next_digit_after(marker):
        return re.sub(
            rf"(?<={marker})(.)", lambda found: "2" if found[1] == "1" else "1", record, count=1
        )

    assert fault(record) is None
    assert [fault(with_next_digit_after(marker)) for marker in (" = ", "B deal ")] == ["chance"] * 2
    assert fault(with_next_digit_after("reveal: ")) == "secret"
    assert fault(record, {"commitment": "0" * 64}) == "commitment"
    assert fault(record, seen | {"entropy": ["abc"]}) == "entropy"
    assert fault(record, seen | {"bots": [True, False]}) == "bot-entropy"
    assert fault(re.sub("reveal.*\n", "", record)) == "no-proof"
