"""What each level of All Fives does where there is one right answer, and what it may know."""

from dataclasses import replace

import numpy as np
import pytest

import bonepile
from bonepile.bots.fives.search import FivesSearch, expected_points
from tests.bots.ends.lockstep import assert_gives_the_view
from tests.support import dealt, random_play, reshuffled, some_position

slow = pytest.mark.slow
FREE = {"lead": "rotate", "first": "A"}
TABLES = [{}, {"players": 4, "teams": True, "entry": 10}, {"players": 7, "spinner": False}]


def evaluate(view, seed, effort=1.0):
    return FivesSearch(view, seed).evaluate(effort)


def choice(level, match, seed=1):
    return bonepile.bot(level, seed).choose(match.view(match.to_move))


def test_greedy_takes_the_most_points_and_then_the_heaviest_tile():
    match = dealt("fives", "6-4 1-1 2-2", "6-1 6-5 4-4", moves="A play 6-4", **FREE)
    assert str(choice("greedy", match)) == "play 6-1 left"
    strict = FREE | {"entry": 10, "moves": "A play 6-4"}
    assert choice("greedy", dealt("fives", "6-4 1-1 2-2", "6-1 6-5 4-4", **strict)).tile.pips == 11


@pytest.mark.parametrize("level", ["club", pytest.param("strong", marks=slow)])
def test_an_easy_score_is_not_left(level):
    moves = "A play 3-0;B play 4-0 right;A play 3-3 left"
    match = dealt("fives", "4-4 3-3 3-0 2-0", "5-3 4-1 4-0 2-2", moves=moves, **FREE)
    assert str(choice("greedy", match)) == "play 5-3 left"
    assert str(choice(level, match)) == "play 4-1 right"


@slow
@pytest.mark.parametrize("level", ["club", "strong", "advanced", "expert"])
def test_the_points_that_win_the_match_are_taken(level):
    table = FREE | {"target": 5, "moves": "A play 6-3"}
    match = dealt("fives", "6-3 1-1 5-5 4-0", "6-6 6-2 3-1 2-2", **table)
    assert match.play(choice(level, match)).winners == (1,)


@slow
@pytest.mark.parametrize("table", TABLES)
def test_guesses_fit_the_view_and_nothing_hidden_changes_a_choice(table):
    for seed in range(3):
        match = some_position("fives", table, seed)
        view, other = match.view(match.to_move), reshuffled(match, match.to_move, seed)
        for guess in FivesSearch(view, seed).guess(3):
            assert_gives_the_view(guess, match)
        assert all(choice(level, match) == choice(level, other) for level in ("club", "expert"))
        values = evaluate(view, seed, 0.1)
        assert values == evaluate(other.view(view.seat), seed, 0.1)
        assert {value.move for value in values} == set(view.legal_moves)
        assert np.isfinite([value.points for value in values]).all()


def best_net(hand, seat):
    """By trying every line of the rules themselves."""
    if hand.ending:
        return hand.points[seat] - hand.points[1 - seat]
    nets = [best_net(hand.after(move, None), seat) for move in hand.legal_moves()]
    return max(nets) if hand.to_move == seat else min(nets)


@slow
def test_once_the_boneyard_is_empty_each_move_is_valued_exactly():
    checked = 0
    for seed in range(12):
        for match in random_play(bonepile.new_match("fives", tiles=14, hands=1, seed=seed), seed):
            if not match.over and sum(map(len, match.hand.held)) == 6:
                hand, seat = match.hand, match.to_move
                exact = {
                    move: best_net(hand.after(move, None), seat) for move in hand.legal_moves()
                }
                values = evaluate(match.view(seat), seed)
                assert {value.move: value.points for value in values} == pytest.approx(exact)
                checked += len({*exact.values()}) > 1
    assert checked


@slow
def test_the_expert_and_its_hint_keep_a_rival_from_the_points_that_win():
    moves = "A play 3-0;B play 4-0 right;A play 3-3 left"
    match = dealt("fives", "4-4 3-3 3-0 2-0", "5-3 4-1 4-0 2-2", moves=moves, target=15, **FREE)
    assert str(choice("expert", match)) == "play 4-1 right"
    assert str(evaluate(match.view(1), 1)[0].move) == "play 4-1 right"


@slow
def test_far_behind_near_the_target_no_move_loses_more_than_a_match_is_worth():
    view = bonepile.new_match("fives", lead="rotate", first=1, seed=5).view(1)
    values = evaluate(replace(view, scores=(125, 50)), 1)
    assert 0 < values[0].points - values[-1].points < 20


@slow
def test_luck_is_judged_with_every_hand_open():
    strong, weak, moves = "5-5 5-0 6-4 4-1", "2-1 3-1 3-2 6-2", "A play 5-5"
    ahead, behind = expected_points(dealt("fives", strong, weak, moves=moves, **FREE).hand, 1)
    assert ahead > behind + 10
