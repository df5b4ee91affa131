from itertools import chain, islice

import pytest
from hypothesis import given

import bonepile
from bonepile.rules.tiles import Tile, full_set
from tests.support import dealt, options, quick, random_play, seeds


def legal(match):
    return match.summary()["legal"]


def hands(match):
    return [(hand["end"], hand["points"]) for hand in match.summary()["hands"]]


def block(*tiles, moves, **rules):
    return dealt("draw", *tiles, moves=moves, **{"drawing": "none", "lead": "rotate"} | rules)


def test_published_example_going_out_against_two_tiles_scores_18():
    moves = "A play 3-3; B play 3-2 right; A play 2-0 right; B pass; A play 4-3 left"
    assert hands(block("3-3 4-3 2-0", "3-2 6-6 5-1", moves=moves)) == [("out", [18, 0])]


@pytest.mark.parametrize(
    ("scoring", "points"), [("difference", 15), ("opponents", 18), ("all", 21)]
)
def test_published_example_winning_a_block_with_2_1(scoring, points):
    moves = "A play 3-3; B play 3-0 right; A play 4-3 left"
    match = block("3-3 4-3 2-1", "3-0 6-6 5-1", moves=moves, scoring=scoring)
    assert hands(match) == [("blocked", [points, 0])]


@pytest.mark.parametrize("seat", range(4))
def test_the_seat_after_the_highest_double_moves_second(seat):
    tiles = ["1-0 2-0", "3-0 4-0", "5-5 2-1"]
    tiles.insert(seat, "6-6 3-1")
    match = dealt("draw", *tiles)
    assert (match.to_move, legal(match)) == (seat, ["play 6-6"])
    assert match.play("play 6-6").to_move == (seat + 1) % 4


def test_without_a_double_the_heaviest_opens_with_its_higher_number_on_the_left():
    match = dealt("draw", "5-4 1-0", "6-3 2-1")
    assert legal(match) == ["play 6-3"]
    assert match.play("play 3-6").view(0).ends == (6, 3)
    assert legal(dealt("draw", "0-0 1-0", "6-5 2-1")) == ["play 0-0"]


def test_the_hand_goes_on_when_the_last_tile_that_may_be_drawn_fits():
    start = ("6-6 5-5 4-4 3-3 2-2 1-1 0-0", "5-4 5-3 5-2 5-1 5-0 4-3 4-2")
    fits = dealt("draw", *start, reserve=13, moves="A play 6-6; B draw = 6-1")
    assert legal(fits) == ["play 6-1 left", "play 6-1 right"]
    misfit = dealt("draw", *start, reserve=13, moves="A play 6-6; B draw = 1-0")
    assert hands(misfit) == [("blocked", [49 - 30, 0])]


@pytest.mark.parametrize("left", [("6-1", "4-3"), ("4-3", "6-1")])
def test_a_tied_block_scores_nothing(left):
    moves = "A play 0-0; B play 2-0 right"
    assert hands(block(f"0-0 {left[0]}", f"2-0 {left[1]}", moves=moves)) == [("blocked", [0, 0])]


def test_two_blocked_hands_running_both_end_at_the_right_move():
    second = "hand; A deal 2-0 6-1; B deal 0-0 5-3; B play 0-0"
    match = block("0-0 6-1", "2-0 5-3", moves=f"A play 0-0; B play 2-0 right; {second}")
    assert match.to_move == 0
    assert hands(match.play("play 2-0")) == [("blocked", [1, 0])] * 2


def test_going_out_beats_a_lone_double_blank():
    moves = "A play 6-6; B play 6-1 right; C play 6-2 left; A play 2-1 left"
    assert hands(block("6-6 2-1", "6-1 0-0", "6-2 5-4", moves=moves)) == [("out", [9, 0, 0])]


def test_a_closed_line_is_drawn_down_or_ends_the_hand():
    tiles = ("6-6 1-0 6-2 3-2 6-4 5-4 0-0", "6-1 6-0 6-3 2-2 4-4 6-5 1-1")
    moves = (
        "A play 6-6; B play 6-1 right; A play 1-0 right; B play 6-0 right; A play 6-2 right;"
        "B play 2-2 right; A play 3-2 right; B play 6-3 right; A play 6-4 right;"
        "B play 4-4 right; A play 5-4 right; B play 6-5 right"
    )
    assert hands(dealt("draw", *tiles, moves=moves, closed="end")) == [("blocked", [2, 0])]
    match = dealt("draw", *tiles, moves=moves)
    for _ in range(12):
        assert (match.to_move, legal(match)) == (0, ["draw"])
        match = match.play("draw")
    assert hands(match)[0][0] == "blocked"


@pytest.mark.parametrize(("scoring", "points"), [("difference", 5), ("opponents", 5), ("all", 15)])
def test_partners_both_score_and_nothing_is_subtracted_for_going_out(scoring, points):
    moves = "A play 6-6; B play 6-1 right; C play 1-0 right; D play 2-0 right; A play 6-2 left"
    tiles = ("6-6 6-2", "6-1 1-1", "1-0 5-5", "2-0 3-0")
    match = block(*tiles, moves=moves, teams="yes", scoring=scoring, hands=1)
    assert hands(match) == [("out", [points, 0, points, 0])]
    assert match.winners == (0, 2)


def test_the_winner_leads_with_any_tile():
    moves = "B play 6-6; A play 6-1; B play 6-2; hand; A deal 6-6 5-5; B deal 2-1 1-0"
    match = dealt("draw", "6-1 3-0", "6-6 6-2", moves=moves, lead="winner")
    assert (match.to_move, legal(match)) == (1, ["play 2-1", "play 1-0"])


@pytest.mark.parametrize(
    ("move", "rules", "reason"),
    [
        ("play 6-4", {}, "6-4 does not fit: the ends are 2 and 5"),
        ("play 5-2", {}, "5-2 fits both ends: say left or right"),
        ("play 5-1 left", {}, "5-1 does not fit the left end, which is 2"),
        ("play 3-3", {}, "3-3 is not in your hand"),
        ("pass", {}, "you cannot pass while you can play 5-2"),
        ("draw", {"drawing": "needed"}, "you may draw only when no tile fits, and 5-2 does"),
        ("draw", {"drawing": "none"}, "nobody draws in this game"),
        ("paly 5-1", {}, '"paly 5-1" is not a move: did you mean "play"?'),
        ("play 5-1 rigth", {}, '"rigth" is not an end: did you mean "right"?'),
    ],
)
def test_a_refused_move_says_why(move, rules, reason):
    moves = "A play 2-2; B play 2-1 right; A play 3-1 right; B play 5-3 right"
    match = dealt("draw", "2-2 3-1 6-4 5-2 5-1", "2-1 5-3 1-0 4-0 3-0", moves=moves, **rules)
    with pytest.raises(bonepile.IllegalMove) as refusal:
        match.play(move)
    assert str(refusal.value) == reason


def test_only_the_player_who_drew_sees_the_tile():
    match = dealt("draw", "6-6 1-0", "5-4 3-2", moves="A play 6-6; B draw = 6-1")
    assert [str(match.view(seat).events[-1]) for seat in (0, 1)] == ["draw", "draw = 6-1"]


@pytest.mark.slow
@quick(40)
@given(options("draw"), seeds)
def test_each_tile_is_in_a_hand_the_line_or_the_boneyard(chosen, seed):
    for match in islice(random_play(bonepile.new_match("draw", seed=seed, **chosen)), 250):
        for hand in match.all_hands()[-2:]:
            line = [Tile(*ends) for ends in hand.layout.tiles]
            assert sorted(chain(*hand.held, line, hand.boneyard)) == [*full_set(match.options.set)]
