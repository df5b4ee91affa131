"""The layouts of arms, which are pure functions, run in the browser."""

import json
import random
from itertools import combinations, pairwise, repeat

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bonepile.rules.ends.moves import Play
from bonepile.rules.fives.layout import Cross
from bonepile.rules.tiles import full_set
from tests.support import quick

spaces = st.fixed_dictionaries(
    {"width": st.integers(200, 1400), "height": st.integers(100, 700), "largest": st.just(44)}
)
PHONE = {"width": 340, "height": 260, "largest": 44}
TABLE_FOR_TWO = {"width": 346, "height": 235, "largest": 40}
"""What a page of 360 by 640 leaves for the tiles."""
LEAST_HALF = 18


def arms_of(fewest, most, longest):
    """For each tile of each arm, whether it should be a double."""
    short = st.lists(st.booleans(), max_size=12)
    long = st.lists(st.booleans(), min_size=longest, max_size=longest)
    return st.lists(short | long, min_size=fewest, max_size=most)


def laid_out(from_double, wanted):
    arms = []
    for doubles in wanted:
        tiles, number, follows_a_double = [], 0, from_double
        for is_double in doubles:
            follows_a_double = is_double and not follows_a_double
            tiles.append([number, number := number + (not follows_a_double)])
        arms.append({"tiles": tiles})
    return {"centre": [0, 0 if from_double else 1], "arms": arms}


def overlap(a, b):
    """Of two unit squares, given their centres."""
    return sorted(1 - abs(a[axis] - b[axis]) for axis in "xy")


def contact(these, those):
    """The length along which two sets of squares touch."""
    meetings = [overlap(a, b) for a in these for b in those]
    return sum(max(0, length) for gap, length in meetings if abs(gap) < 1e-9)


def check_it_fits_with_no_overlap(laid, layout, space):
    arms, bounds = layout["arms"], layout["bounds"]
    tiles = [layout["centre"], *(tile for arm in arms for tile in arm["tiles"])]
    squares = [half for tile in tiles for half in tile] + [arm["end"] for arm in arms]
    assert [len(arm["tiles"]) for arm in arms] == [len(arm["tiles"]) for arm in laid["arms"]]
    assert all(overlap(a, b)[0] < 1e-9 for a, b in combinations(squares, 2))
    assert all(overlap(*tile) == pytest.approx([0, 1]) for tile in tiles)
    for axis, length in ("x", "width"), ("y", "height"):
        assert 0 < layout["unit"] * bounds[length] <= space[length] + 1e-6
        assert all(0.19 < square[axis] - bounds[axis] < bounds[length] - 0.19 for square in squares)


def check_matching_halves_touch(laid, layout):
    for place, (arm, placed) in enumerate(zip(laid["arms"], layout["arms"], strict=True)):
        # The left arm leaves the centre by its first half.
        centre = (laid["centre"], layout["centre"][:: -1 if place == 0 else 1])
        chain = [centre, *zip(arm["tiles"], placed["tiles"], strict=True)]
        for (ends, tile), (next_ends, next_tile) in pairwise(chain):
            giving = tile if ends[0] == ends[1] else tile[1:]
            taking = next_tile if next_ends[0] == next_ends[1] else next_tile[:1]
            assert contact(giving, taking) == pytest.approx(1)
            if next_ends[0] == next_ends[1]:
                assert len({a["x"] == b["x"] for a, b in (tile, next_tile)}) == 2


@quick(150)
@given(st.booleans(), arms_of(2, 2, 45) | arms_of(3, 4, 22), spaces, st.none() | st.integers(3, 24))
@example(True, [[True] * 45] * 2, PHONE, None)
@example(True, [[True] * 22] * 4, PHONE, 3)
@example(True, [[], [False] * 4 + [True]], PHONE, 3)  # a double that slides towards its marker
def test_a_snake_touches_fits_and_never_overlaps(call, from_double, wanted, space, reach):
    from_double |= len(wanted) > 2  # only a double branches
    laid, before = laid_out(from_double, wanted), reach and {"reach": reach}
    layout = call("games/ends/snake.js", "module.snake(...given)", laid, space, before)
    check_it_fits_with_no_overlap(laid, layout, space)
    check_matching_halves_touch(laid, layout)


@pytest.mark.parametrize("arms", [2, 4])
def test_a_play_does_not_move_the_tiles_already_down(call, arms):
    longer, shorter = (
        call("games/ends/snake.js", "module.withReach(...given)", laid, PHONE, 7)["arms"]
        for laid in (laid_out(True, [[False] * length] * arms) for length in (15, 14))
    )
    assert [arm["tiles"][:-1] for arm in longer] == [arm["tiles"] for arm in shorter]


def whole_hand(seed, highest=6):
    """The table after each play of All Fives, in a hand that lays every tile or, if large, most."""
    rng = random.Random(seed)
    while True:
        favour = {name: rng.random() ** (seed % 3 * 4) for name in ("left", "right", "up", "down")}
        before_a_double = rng.choice([0, 0, 2, 6, 14])
        cross, left, tables = Cross(), [*full_set(highest)], []
        while plays := [
            Play(tile, name)
            for tile in left
            for name, number, *_ in cross.arms or [(None, tile.high)]
            if number in tile and (len(tables) >= before_a_double or not tile.is_double)
        ]:
            (play,) = rng.choices(plays, [favour.get(each.end, 1) for each in plays])
            cross = cross.after(play, 0)
            left.remove(play.tile)
            arms = [{"tiles": [*map(list, arm.tiles)]} for arm in cross.arms]
            shut = [] if cross.spinner is None else [{"tiles": []}] * (4 - len(arms))
            tables.append({"centre": [*cross.centre], "arms": arms + shut})
        if len(left) <= highest - 6:
            return tables


def crosses(call, tables, spaces):
    """Each layout is made from the one before, as on the page."""
    # As text, which crosses to the browser far faster than nested lists.
    program = """JSON.stringify(JSON.parse(given[0]).reduce((all, [laid, space]) =>
      [...all, module.cross(laid, space, all.at(-1))], []))"""
    steps = json.dumps([*zip(tables, spaces, strict=False)])
    return json.loads(call("games/ends/cross.js", program, steps))


def check_cross(laid, layout, space):
    check_it_fits_with_no_overlap(laid, layout, space)
    check_matching_halves_touch(laid, layout)
    arms, size = layout["arms"], layout["endSize"]

    def apart(a, b):
        return max(abs(a[axis] - b[axis]) for axis in "xy")

    for arm, (axis, sign) in zip(arms, [("x", -1), ("x", 1), ("y", -1), ("y", 1)], strict=False):
        end, last = arm["end"], (arm["tiles"] or [layout["centre"]])[-1]
        assert end[axis] * sign >= 1, "an end lies on the side that it is named after"
        assert min(apart(end, half) for half in last) == (size + 1) / 2
        tiles = [layout["centre"], *(tile for other in arms for tile in other["tiles"])]
        others = [half for tile in tiles if tile is not last for half in tile]
        assert all(apart(end, half) > (size + 1) / 2 for half in others)
    assert all(apart(a["end"], b["end"]) > size for a, b in combinations(arms, 2))


@pytest.mark.slow
def test_a_cross_can_be_read_on_a_phone_to_the_last_tile_and_seldom_moves_one(call):
    plays = rearranged = 0
    for seed in range(12):
        tables = whole_hand(seed)
        layouts = crosses(call, tables, repeat(TABLE_FOR_TWO))
        assert len(layouts) == 28
        for laid, layout in zip(tables, layouts, strict=True):
            check_cross(laid, layout, TABLE_FOR_TWO)
            assert layout["unit"] >= LEAST_HALF
        for before, after in pairwise(layouts):
            arms = zip(before["arms"], after["arms"], strict=False)
            plays += 1
            rearranged += any(a["tiles"] != b["tiles"][: len(a["tiles"])] for a, b in arms)
    assert rearranged < plays / 8


@pytest.mark.parametrize("highest", [6, 9, 12])
def test_a_cross_survives_a_reload_a_turned_phone_and_a_step_back(call, highest):
    tables = whole_hand(highest, highest)
    visited = [tables[-1], tables[-1], tables[-2], tables[-2], tables[3]]
    sideways, sliver = PHONE | {"width": 416, "height": 175}, PHONE | {"height": 40}
    sizes = [TABLE_FOR_TWO, sideways, sideways, sliver, PHONE | {"width": 1190}]
    for laid, layout, space in zip(visited, crosses(call, visited, sizes), sizes, strict=True):
        check_cross(laid, layout, space)
