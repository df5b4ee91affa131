"""The layouts of arms, which are pure functions, run in the browser."""

from itertools import combinations, pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support import quick

spaces = st.fixed_dictionaries(
    {"width": st.integers(200, 1400), "height": st.integers(100, 700), "largest": st.just(44)}
)
PHONE = {"width": 340, "height": 260, "largest": 44}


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


@quick(150)
@given(st.booleans(), arms_of(2, 2, 45) | arms_of(3, 4, 22), spaces, st.none() | st.integers(3, 24))
@example(True, [[True] * 45] * 2, PHONE, None)
@example(True, [[True] * 22] * 4, PHONE, 3)
def test_a_snake_touches_fits_and_never_overlaps(call, from_double, wanted, space, reach):
    from_double |= len(wanted) > 2  # only a double branches
    laid, before = laid_out(from_double, wanted), reach and {"reach": reach}
    layout = call("games/ends/snake.js", "module.snake(...given)", laid, space, before)
    check_it_fits_with_no_overlap(laid, layout, space)
    for arm, placed in zip(laid["arms"], layout["arms"], strict=True):
        chain = [([0, 0], layout["centre"]), *zip(arm["tiles"], placed["tiles"], strict=True)]
        for (ends, tile), (next_ends, next_tile) in pairwise(chain):
            giving = tile if ends[0] == ends[1] else tile[1:]
            taking = next_tile if next_ends[0] == next_ends[1] else next_tile[:1]
            assert contact(giving, taking) == pytest.approx(1)
            if next_ends[0] == next_ends[1]:
                assert len({a["x"] == b["x"] for a, b in (tile, next_tile)}) == 2


@pytest.mark.parametrize("arms", [2, 4])
def test_a_play_does_not_move_the_tiles_already_down(call, arms):
    longer, shorter = (
        call("games/ends/snake.js", "module.withReach(...given)", laid, PHONE, 7)["arms"]
        for laid in (laid_out(True, [[False] * length] * arms) for length in (15, 14))
    )
    assert [arm["tiles"][:-1] for arm in longer] == [arm["tiles"] for arm in shorter]


@quick(60)
@given(arms_of(1, 9, 20), spaces)
def test_rows_are_straight_and_as_far_apart_as_a_finger_needs(call, wanted, space):
    laid = laid_out(True, wanted)
    layout = call("games/ends/rows.js", "module.rows(...given)", laid, space)
    check_it_fits_with_no_overlap(laid, layout, space)
    for arm in layout["arms"]:
        squares = [*(half for tile in arm["tiles"] for half in tile), arm["end"]]
        assert squares == [{"x": x, "y": arm["label"]["y"]} for x in range(len(squares))]
    for upper, lower in pairwise(arm["end"]["y"] * layout["unit"] for arm in layout["arms"]):
        assert lower - upper >= min(48, space["height"] / len(wanted)) - 1e-6
