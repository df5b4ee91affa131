import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import bonepile
from bonepile.envs import gym_env
from tests.envs.rule_sets import RULE_SETS


def total_reward(env, seed, level):
    player, seat = bonepile.bot(level, seed=0), 1
    observation, _ = env.reset(seed=seed)
    ended = False
    while not ended:
        assert env.match.to_move == seat
        assert np.array_equal(env.action_masks(), observation["action_mask"])
        move = player.choose(env.match.view(seat))
        observation, reward, ended, _, _ = env.step(env.encoding.action(move))
    return reward


@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_passes_gymnasiums_own_checks(game, options):
    check_env(gym_env(game, **options), skip_render_check=True)


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_better_player_earns_more(game):
    env = gym_env(game, opponents="random", seat=1, episode="hand", players=2)
    assert sum(total_reward(env, seed, "club") for seed in range(60)) > 60


def test_each_seat_gets_its_own_opponent():
    class Watched:
        def __init__(self):
            self.seats = set()

        def choose(self, view):
            self.seats.add(view.seat)
            return view.legal_moves[0]

    watched = Watched()
    total_reward(gym_env("draw", players=3, seat=1, opponents=["club", watched]), 0, "greedy")
    assert watched.seats == {2}


def test_an_illegal_action_ends_the_episode_at_the_worst_reward():
    env = gym_env("draw")
    env.reset(seed=0)
    _, reward, ended, _, info = env.step(int(np.argmin(env.action_masks())))
    assert (reward, ended) == (-1, True)
    assert "not in your hand" in info["illegal"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    "bad", [{"seat": 2}, {"opponents": "clubb"}, {"opponents": ["club"] * 2}, {"opponents": 3}]
)
def test_bad_seating_is_refused(bad):
    with pytest.raises(bonepile.OptionError):
        gym_env("draw", **bad)


def test_common_mistakes_are_named():
    with pytest.raises(bonepile.OptionError, match=r"reset\(seed"):
        bonepile.envs.gym_env("draw", seed=1)
    with pytest.raises(TypeError, match="options of a view"):
        bonepile.envs.encoding("draw")
    with pytest.raises(bonepile.IllegalMove, match="Move values"):
        bonepile.envs.gym_env("draw").encoding.action("draw")
