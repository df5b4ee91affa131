"""The search, its guesses and the expert that plays by them."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given

import bonepile
from bonepile.bots.draw.equity import match_equity
from bonepile.bots.draw.playouts import DrawSearch, weights_for
from bonepile.bots.draw.search import evaluate, expected_points, search
from bonepile.bots.ends.playouts import features, read_weights
from bonepile.coach import counting_aid
from bonepile.rules.match import Match
from tests.bots.draw.tables import TWO
from tests.bots.ends.lockstep import assert_gives_the_view
from tests.support import (
    dealt,
    options,
    played_by,
    quick,
    random_play,
    reshuffled,
    seeds,
    some_position,
)

pytestmark = pytest.mark.slow

EACH_ENGINE = pytest.mark.parametrize("table", [{}, TWO], ids=["any", "two"])


def holding_chances(view, seed):
    return search(view, seed).holding_chances()


def movers_view(match):
    return match.view(match.to_move)


@EACH_ENGINE
@quick(30)
@given(options("draw"), seeds)
def test_what_is_hidden_changes_no_move_value_or_belief(table, chosen, seed):
    match = some_position("draw", chosen | table, seed)
    view, other = movers_view(match), movers_view(reshuffled(match, match.to_move, seed))
    move = bonepile.bot("expert", seed).choose(view)
    assert move in view.legal_moves
    assert move == bonepile.bot("expert", seed).choose(other)
    assert evaluate(view, seed, 0.1) == evaluate(other, seed, 0.1)
    assert holding_chances(view, seed) == holding_chances(other, seed)


@EACH_ENGINE
@quick(30)
@given(options("draw"), seeds)
def test_every_legal_move_is_valued_best_first(table, chosen, seed):
    view = movers_view(some_position("draw", chosen | table, seed))
    values = evaluate(view, seed, 0.1)
    assert Counter(value.move for value in values) == Counter(view.legal_moves)
    assert [value.points for value in values] == sorted((v.points for v in values), reverse=True)
    assert values[0].gap_error == 0
    assert np.isfinite([(v.points, v.error, v.gap_error) for v in values]).all()


@quick(80)
@given(options("draw"), seeds)
def test_each_guess_is_a_deal_that_gives_the_same_view(chosen, seed):
    match = some_position("draw", chosen | {"target": None, "hands": 1}, seed)
    for guess in DrawSearch(movers_view(match), seed).guess(4):
        assert_gives_the_view(guess, match)


def test_a_pass_is_proof_and_the_other_tiles_are_equally_likely():
    match = dealt(
        "draw",
        "6-4 1-0 2-0",
        "5-5 3-2 1-1",
        "6-1 3-3 2-2",
        moves="A play 6-4;B pass",
        drawing="none",
        lead="rotate",
    )
    view = movers_view(match)
    possible = list(combinations([t for t in view.unseen if 6 not in t and 4 not in t], 3))
    exact = [np.mean([any(n in tile for tile in hand) for hand in possible]) for n in range(7)]
    _, passer, own = holding_chances(view, 1)
    assert passer[4] == passer[6] == 0
    assert passer == pytest.approx(exact, abs=0.06)
    assert own == [0, 1, 1, 1, 0, 0, 1]


def test_with_nothing_to_draw_a_hand_that_goes_on_proves_that_somebody_can_play():
    match = dealt("draw", "6-6 6-1", "5-4 3-2", moves="A play 6-6", drawing="none", set=12)
    assert holding_chances(match.view(1), 1)[0][6] == 1


def test_before_the_deal_nobody_holds_anything_and_there_is_nothing_to_value():
    match = bonepile.new_match("draw", seed=1)
    view = Match.undealt(match.setup, match.chance).view(0)
    assert counting_aid(view)["chances"] == [[0] * 7] * 2
    with pytest.raises(bonepile.IllegalMove):
        evaluate(view, 1)


def test_the_playout_policy_has_a_weight_for_each_feature(tmp_path):
    view = movers_view(some_position("draw", {}, 1))
    assert len(features(DrawSearch(view, 1).position, 0, 0)) == weights_for(view.options).shape[1]
    (short := tmp_path / "short.json").write_text('{"two": {"pips shed": [1, 1]}}')
    with pytest.raises(ValueError, match="2 weights for each"):
        read_weights(short, "two")


def test_a_spectator_has_beliefs_too():
    match = some_position("draw", {}, 3)
    chances = np.array(holding_chances(match.view(None), 1))
    assert chances.shape == (2, 7)
    assert ((chances > 0) & (chances < 1)).any(axis=1).all()


def test_a_habit_of_drawing_by_choice_is_learned_from_finished_hands():
    class Hoarder:
        def choose(self, view):
            return view.legal_moves[-1]

    start = bonepile.new_match("draw", hands=6, seed=2)
    view = played_by(start, [Hoarder(), bonepile.bot("club")]).view(0)
    hoarder, club = DrawSearch(view, 1).draw_rates()
    assert hoarder > 0.4
    assert club < 0.04


@pytest.mark.parametrize("seed", range(5))
def test_it_does_not_leave_a_partner_the_number_that_they_passed_on(seed):
    match = dealt(
        "draw",
        "5-4 1-0 6-6 6-3 3-2 3-0 1-1",
        "4-4 2-0 4-3 4-2 6-1 6-0 2-1",
        "2-2 5-5 5-3 6-5 3-3 6-2 0-0",
        "4-1 5-2 4-0 6-4 5-1 5-0 3-1",
        moves="B play 4-4;C pass;D play 4-1 right;A play 1-0 right;B play 2-0 right;"
        "C play 2-2 right;D play 5-2 right",
        teams="yes",
        lead="rotate",
        first="B",
    )
    view = movers_view(match)
    assert {str(move) for move in view.legal_moves} == {"play 5-4 left", "play 5-4 right"}
    assert match.play(bonepile.bot("expert", seed).choose(view)).view(0).ends == (5, 5)


@pytest.mark.parametrize("scoring", ["difference", "opponents", "all"])
def test_a_position_with_nothing_hidden_is_valued_exactly(scoring):
    solved = 0
    for seed in range(12):
        start = bonepile.new_match("draw", seed=seed, reserve=0, hands=1, scoring=scoring)
        for match in random_play(start, seed):
            if match.hand and not match.hand.boneyard and sum(map(len, match.hand.held)) <= 8:
                solved += 1
                for value in evaluate(movers_view(match), seed):
                    assert value.points == minimax(match.play(value.move), match.to_move)
    assert solved > 10


def minimax(match, seat):
    if match.over:
        return match.scores[seat] - match.scores[1 - seat]
    best = max if match.to_move == seat else min
    return best(minimax(match.play(move), seat) for move in match.hand.legal_moves())


@pytest.mark.parametrize("table", [{}, {"players": 4}], ids=["two", "four"])
def test_the_stated_error_is_the_spread_between_seeds(table):
    view = movers_view(some_position("draw", table, 1, most_moves=8))
    move = evaluate(view, 0)[0].move
    values = [next(v for v in evaluate(view, seed, 0.3) if v.move == move) for seed in range(40)]
    spread = np.std([value.points for value in values])
    assert 0.6 < spread / np.mean([value.error for value in values]) < 1.6


def test_points_past_the_target_are_worth_little():
    view = replace(movers_view(bonepile.new_match("draw", seed=1)), scores=(90, 90))
    wins, losses, ties = match_equity(view, 0)
    assert wins[10] - wins[5] > 3 * (wins[15] - wins[10]) > 0
    assert losses[10] == pytest.approx(-wins[10])
    assert not ties.any()


@pytest.mark.parametrize(
    ("table", "hands", "least"), [({}, 60, 4), ({"players": 4, "teams": True, "tiles": 7}, 100, 2)]
)
def test_it_outscores_the_club_player(table, hands, least):
    start = bonepile.new_match("draw", seed=1, hands=hands, **table)
    match = played_by(start, [bonepile.bot("expert", 1), bonepile.bot("club")] * 2)
    assert (match.scores[0] - match.scores[1]) / hands > least


def test_there_is_nothing_to_value_out_of_turn():
    match = bonepile.new_match("draw", seed=1)
    with pytest.raises(bonepile.IllegalMove, match="not this seat's turn"):
        evaluate(match.view(1 - match.to_move), 1)


@EACH_ENGINE
@quick(30)
@given(options("draw"), seeds)
def test_expected_points_are_given_for_each_seat(table, chosen, seed):
    hand = some_position("draw", chosen | table, seed).hand
    points = expected_points(hand, seed)
    assert points == expected_points(hand, seed)
    assert len(points) == hand.options.players
    assert min(points) >= 0
    assert all(points[side[0]] == points[side[-1]] for side in hand.options.sides)


@pytest.mark.parametrize("others", [["5-4 3-3"], ["5-4 3-3", "2-2 2-0"]])
def test_a_seat_about_to_go_out_expects_the_pips_of_the_others(others):
    passes = ";".join(f"{seat} pass" for seat in "BC"[: len(others)])
    match = dealt("draw", "6-6 6-1", *others, moves=f"A play 6-6;{passes}", drawing="none")
    assert expected_points(match.hand, 1) == pytest.approx(match.play("play 6-1").scores, abs=1e-4)
