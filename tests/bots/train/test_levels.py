"""`random`, `greedy` and `club` at Mexican Train."""

import pytest

import bonepile
from tests.support import dealt

OTHERS = "11-11 11-10 11-9 11-8 11-7"
"""Tiles that fit nothing in these tests."""


def choice(level, match, seed=0):
    return str(bonepile.bot(level, seed).choose(match.view(match.to_move)))


def turn(level, match):
    moves, seat = [], match.to_move
    while match.to_move == seat:
        moves.append(choice(level, match))
        match = match.play(moves[-1])
    return "; ".join(moves)


def test_random_may_stop_early_and_greedy_never_does():
    match = dealt("train", "12-9 9-1 9-6 1-3 3-4", OTHERS, moves="A play 12-9 A")
    picks = {choice("random", match, seed) for seed in range(30)}
    assert picks == {"play 9-1 A", "play 9-6 A", "stop"}
    assert turn("greedy", match) == "play 9-6 A; stop"


@pytest.mark.parametrize(("blank", "tile"), [(0, "9-0"), (25, "0-0")])
def test_greedy_goes_by_what_a_tile_costs(blank, tile):
    moves = "A play 12-0 A; A stop; B play 12-1 B; B stop"
    match = dealt("train", "12-0 0-0 9-0", "12-1 3-3 4-4", moves=moves, blank=blank)
    assert choice("greedy", match) == f"play {tile} A"


def test_club_lays_its_longest_train_in_the_first_turn():
    match = dealt("train", "12-9 9-1 9-6 1-3 1-1", OTHERS)
    assert turn("club", match) == "play 12-9 A; play 9-1 A; play 1-1 A; play 3-1 A; stop"


def test_club_plays_a_spare_tile_elsewhere_and_saves_its_train():
    moves = "A play 12-9 A; B play 12-1 B"
    hands = "12-9 9-8 8-7 7-6 12-2", "12-1 11-10 11-5 11-4 11-3"
    assert choice("club", dealt("train", *hands, moves=moves, opening="single")) == (
        "play 12-2 mexican"
    )


@pytest.mark.parametrize("level", ["greedy", "club"])
def test_a_tile_that_fits_two_trains_takes_the_marker_off(level):
    moves = "A draw = 1-0; A pass; B play 12-5 B; B stop; A draw = 12-3"
    match = dealt("train", "2-2 4-2 6-4", "12-5 7-7 8-7", moves=moves)
    assert {choice(level, match, seed) for seed in range(9)} == {"play 12-3 A"}


@pytest.mark.parametrize(("other", "tile"), [("5-1", "5-5"), ("4-1", "12-2")])
def test_club_plays_a_double_first_only_if_it_can_cover_it(other, tile):
    moves = "A play 12-5 mexican; B play 12-9 B; A draw = 8-8; A pass"
    hands = "12-5 11-10 11-6 11-4 11-3", f"12-9 5-5 {other} 12-2 7-7"
    match = dealt("train", *hands, moves=moves, opening="single")
    assert choice("club", match).split()[1] == tile


@pytest.mark.parametrize(("laid", "tile"), [(1, "12-0"), (3, "11-10")])
def test_club_sheds_weight_when_somebody_is_nearly_out(laid, tile):
    train = "; ".join(f"B play {each} B" for each in ["12-1", "2-1", "3-2"][:laid])
    moves = f"A play 12-11 A; A stop; {train}; B stop"
    match = dealt("train", "12-11 11-10 10-9 12-0", "12-1 2-1 3-2 5-5", moves=moves)
    assert choice("club", match).split()[1] == tile
