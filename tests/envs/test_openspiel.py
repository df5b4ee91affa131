import pickle
from random import Random

import numpy as np
import pytest

import bonepile
from tests.envs.rule_sets import RULE_SETS

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this system or Python")

from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from bonepile.envs.openspiel import state_from_view  # noqa: E402


def step_at_random(state, random):
    if state.is_chance_node():
        actions, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(random.choices(actions, odds)[0])
    else:
        state.apply_action(random.choice(state.legal_actions()))


@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_passes_random_sim_test(game, options):
    loaded = pyspiel.load_game(f"bonepile_{game}", options)
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", ["draw(hands=2", "diominoes(players=2,tiles=3,target=12"])
def test_a_whole_match_passes_random_sim_test(name):
    game = pyspiel.load_game(f"bonepile_{name},episode=match)")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_resampling_keeps_the_information_state_at_every_kind_of_node(game, options):
    loaded, random = (
        pyspiel.load_game(f"bonepile_{game}", {**options, "episode": "match"}),
        Random(1),
    )
    state, differed = loaded.new_initial_state(), 0
    while not state.is_terminal() and state.move_number() < 120:
        step_at_random(state, random)
        seat = random.randrange(loaded.num_players())
        other = state.resample_from_infostate(seat, random.random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.observation_tensor(seat) == state.observation_tensor(seat)
        assert other.current_player() == state.current_player()
        differed += str(other) != str(state)
    assert differed


def test_a_state_prints_as_a_record_with_its_returns():
    state, random = pyspiel.load_game("bonepile_draw").new_initial_state(), Random(2)
    while not state.is_terminal():
        step_at_random(state, random)
    first, second = bonepile.loads(str(state)).scores
    assert state.returns() == [first - second, second - first] != [0, 0]


def test_dice_have_their_true_odds():
    state, random = pyspiel.load_game("bonepile_diominoes").new_initial_state(), Random(0)
    while state.is_chance_node():
        step_at_random(state, random)
    state.apply_action(state.string_to_action("throw 2"))
    odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
    assert (len(odds), odds["throw 2 = 1+1"], odds["throw 2 = 1+2"]) == (21, 1 / 36, 2 / 36)


def test_games_and_states_can_be_pickled():
    game = pyspiel.load_game("bonepile_draw(players=3)")
    state = game.new_initial_state().child(5)
    assert pickle.loads(pickle.dumps(game)).new_initial_state().child(5).history() == [5]
    assert str(pickle.loads(pickle.dumps(state))) == str(state)


def test_bad_options_and_actions_are_refused():
    with pytest.raises(bonepile.OptionError, match="teams need four"):
        pyspiel.load_game("bonepile_draw", {"teams": True})
    with pytest.raises(bonepile.IllegalMove):
        pyspiel.load_game("bonepile_draw").new_initial_state().child(5).apply_action(5)


@pytest.mark.parametrize("name", ["bonepile_draw", "bonepile_diominoes(players=2,tiles=3)"])
def test_ismcts_plays_a_hand_as_shipped(name):
    game, random = pyspiel.load_game(name), Random(0)
    evaluator = mcts.RandomRolloutEvaluator(1, np.random.RandomState(0))
    player, state = ismcts.ISMCTSBot(game, evaluator, 10, 5), game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            step_at_random(state, random)
        else:
            state.apply_action_with_legality_check(player.step(state))
    assert sum(state.returns()) == 0


@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_a_view_in_any_hand_becomes_a_state(game, options):
    match, club = bonepile.new_match(game, seed=5, **options), bonepile.bot("club", seed=0)
    coded = bonepile.envs.encoding(match.options)
    while not match.over and len(match.finished) < 2:
        view = match.view(match.to_move)
        if len(view.events) % 7 == 0:
            state = state_from_view(view, seed=0)
            assert state.legal_actions() == np.flatnonzero(coded.mask(view)).tolist()
            assert state.observation_tensor() == coded.observe(view).tolist()
        match = match.play(club.choose(view))
