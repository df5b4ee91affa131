import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.test.state_test import test_state as check_state
from pettingzoo.test.state_test import test_state_space as check_state_space
from pettingzoo.utils import TerminateIllegalWrapper

import bonepile
from bonepile.envs import aec_env
from tests.envs.rule_sets import RULE_SETS

# PettingZoo waives these for its own masked games, by name.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def play_out(env, seed):
    """With `club` in every seat. Returns each agent's reward."""
    env.reset(seed=seed)
    club, rewards = bonepile.bot("club", seed=0), {}
    for agent in env.agent_iter():
        observation, rewards[agent], ended, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        view = env.match.view(env.match.to_move)
        env.step(None if ended else env.encoding.action(club.choose(view)))
    return [rewards[agent] for agent in env.possible_agents]


@pytest.mark.parametrize("episode", ["hand", "match"])
@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_passes_pettingzoos_own_checks(game, options, episode):
    api_test(aec_env(game, episode=episode, **options), num_cycles=60)
    seed_test(lambda: aec_env(game, episode=episode, **options), num_cycles=20)


@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_a_match_pays_its_winners_and_is_the_seeds_own(game, options):
    env = aec_env(game, **options)
    rewards = play_out(env, seed=3)
    match, club = bonepile.new_match(game, seed=3, **options), bonepile.bot("club", seed=0)
    while not match.over:
        match = match.play(club.choose(match.view(match.to_move)))
    assert bonepile.dumps(env.match) == bonepile.dumps(match)
    assert sum(rewards) == pytest.approx(0)
    assert [seat for seat, paid in enumerate(rewards) if paid == max(rewards)] == [*match.winners]


@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_the_state_shows_every_hand(game, options):
    env = aec_env(game, episode="hand", **options)
    env.reset(seed=1)
    for agent in env.agent_iter(40):
        seen = [env.observe(each)["observation"] for each in env.possible_agents]
        hands = [env.encoding.parts(each)["hand"] for each in seen[1:]]
        assert np.array_equal(env.state(), np.concatenate([seen[0], *hands]))
        assert env.state() in env.state_space
        observation, _, ended, _, _ = env.last()
        env.step(None if ended else env.action_space(agent).sample(observation["action_mask"]))


@pytest.mark.parametrize("game", dict(RULE_SETS))
def test_passes_pettingzoos_checks_of_the_state(game):
    """They ignore the mask. The rest of `state_test` is for parallel environments."""
    env = TerminateIllegalWrapper(aec_env(game), illegal_reward=-1)
    check_state_space(env)
    check_state(env, num_cycles=10)


def test_a_hand_pays_net_points():
    env = aec_env("diominoes", episode="hand", players=3)
    rewards = play_out(env, seed=1)
    (hand,) = env.match.finished
    assert rewards == [points - (sum(hand.points) - points) / 2 for points in hand.points]


def test_options_last_and_deals_change_across_resets():
    env = aec_env("draw", players=3, target=150, drawing="needed")
    env.reset(seed=1)
    first = env.match
    env.reset(options={"players": 2})
    assert (env.match.options.players, env.match.options.target) == (3, 150)
    assert env.match.hand.dealt != first.hand.dealt


@pytest.mark.parametrize("action", [None, -1, 10**6, 1.5, "draw", 0])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = aec_env("draw")
    env.reset(seed=1)
    before = env.match
    with pytest.raises(bonepile.IllegalMove):
        env.step(action)
    assert env.match is before


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_exactly_the_masked_actions_are_taken(game):
    env, random = aec_env(game, episode="hand"), np.random.default_rng(0)
    env.reset(seed=2)
    for _ in range(8):
        mask = env.last()[0]["action_mask"]
        for action in np.flatnonzero(mask == 0):
            with pytest.raises(bonepile.IllegalMove):
                env.step(action)
        env.step(random.choice(np.flatnonzero(mask)))


def test_renders_the_view_of_the_seat_to_move(capsys):
    env = aec_env("draw", render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == str(env.match.view(env.match.to_move))
    aec_env("draw", render_mode="human").reset(seed=1)
    assert "Your hand" in capsys.readouterr().out


@pytest.mark.parametrize("bad", [{"episode": "round"}, {"render_mode": "rgb"}, {"rounds": 2}])
def test_bad_settings_are_refused(bad):
    with pytest.raises(bonepile.OptionError):
        aec_env("draw", **bad)


def test_is_reached_from_the_package_which_stays_light():
    program = (
        "import sys, bonepile; assert 'numpy' not in sys.modules; "
        "print(bonepile.envs.aec_env('draw', players=3).possible_agents[-1])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "player_2\n"


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "bonepile.envs.aec", raising=False)
    with pytest.raises(ImportError, match=r'pip install ".\[rl\]"'):
        aec_env("draw")
