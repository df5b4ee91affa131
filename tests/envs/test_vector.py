"""The batch as a Gymnasium vector environment: its conventions, and the wrong turnings."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

import bonepile
from bonepile.envs import gym_env, vector_env

pytestmark = pytest.mark.slow


def lowest(seen):
    return seen["action_mask"].argmax(axis=1)


def after(env, seen, steps):
    for _ in range(steps):
        seen, *_ = env.step(lowest(seen))
    return seen["observation"]


def test_the_spaces_are_those_of_the_plain_environment_in_a_batch():
    env, plain = vector_env("draw", 5, players=3), gym_env("draw", players=3)
    assert isinstance(env, gymnasium.vector.VectorEnv)
    assert env.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert env.single_observation_space == plain.observation_space
    assert env.single_action_space == plain.action_space
    seen, _ = env.reset()
    for _ in range(200):
        assert seen in env.observation_space
        seen, *rest, _ = env.step(env.action_space.sample(tuple(seen["action_mask"])))
        assert [(each.shape, each.dtype) for each in rest] == [
            ((5,), t) for t in (float, bool, bool)
        ]


def test_each_episode_has_its_own_seed_whatever_the_size_of_the_batch():
    large, small = (vector_env("draw", n, opponents="random", episode="hand") for n in (6, 2))
    from_one, from_a_list = large.reset(seed=10)[0], small.reset(seed=[15, 11])[0]
    assert np.array_equal(after(large, from_one, 90)[[5, 1]], after(small, from_a_list, 90))
    assert np.array_equal(large.reset()[0]["observation"][[5, 1]], small.reset()[0]["observation"])
    assert len(set(large.seeds)) == 6


def test_without_a_seed_no_two_batches_are_alike():
    first, second = vector_env("draw", 4), vector_env("draw", 4)
    first.reset(), second.reset()
    assert set(first.seeds).isdisjoint(second.seeds)


def test_what_a_step_returned_is_not_changed_by_the_next():
    env = vector_env("draw", 4)
    seen, _ = env.reset(seed=1)
    kept = copy.deepcopy(seen)
    after(env, seen, 3)
    assert all(np.array_equal(seen[key], kept[key]) for key in seen)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(copied):
    env = vector_env("draw", 3, opponents="random")
    seen, _ = env.reset(seed=1)
    assert np.array_equal(after(copied(env), seen, 40), after(env, seen, 40))


def episodes_of(mode):
    """Of the first in a batch: every observation, and the rewards at each end."""
    env, told = vector_env("draw", 3, episode="hand", autoreset_mode=mode), []
    seen, _ = env.reset(seed=4)
    while len(told) < 150:
        told.append(list(seen["observation"][0]))
        seen, _, ended, _, info = env.step(lowest(seen))
        if ended[0]:
            told.append(list(info["rewards"][0]))
        if ended[0] and mode == "SameStep":
            assert np.array_equal(info["_final_obs"], ended)
            told.append(list(info["final_obs"][0]["observation"]))
        if ended.any() and mode == "Disabled":
            told += [list(seen["observation"][0])] * int(ended[0])
            with pytest.raises(gymnasium.error.ResetNeeded):
                env.step(lowest(seen))
            seen, _ = env.reset(options={"reset_mask": ended})
    return told[:150]


def test_every_autoreset_mode_plays_the_same_episodes():
    assert episodes_of("NextStep") == episodes_of("SameStep") == episodes_of("Disabled")


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_gymnasiums_wrappers_work(mode):
    env = vector_env("draw", 4, opponents="greedy", episode="hand", autoreset_mode=mode)
    env = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(env))
    env = wrappers.ClipReward(env, -1, 1)
    (seen, _), finished = env.reset(seed=1), 0
    for _ in range(60):
        seen, rewards, ended, _, infos = env.step(lowest(seen))
        for info in [infos[index] for index in np.flatnonzero(ended)]:
            assert info["episode"]["r"] == info["rewards"][0]
            finished += 1
        assert abs(rewards).max() <= 1
    assert finished > 4


def test_observations_can_be_flattened():
    env = wrappers.FlattenObservation(vector_env("draw", 4))
    seen, _ = env.reset(seed=1)
    seen, _, _, _, info = env.step(seen[:, -env.single_action_space.n :].argmax(axis=1))
    assert seen in env.observation_space and not info["illegal"].any()


@pytest.mark.parametrize("action", [85, 86, -1, 2**16 + 84, 2**63 - 1, -(2**63)])
def test_a_forbidden_action_ends_its_own_episode_as_in_the_plain_environment(action):
    env, untouched = (vector_env("draw", 3, episode="hand") for _ in range(2))
    (before, _), _ = env.reset(seed=1), untouched.reset(seed=1)
    actions = lowest(before)
    expected, *_ = untouched.step(actions)
    actions[1] = action
    seen, rewards, ended, _, info = env.step(actions)
    assert list(ended) == list(info["illegal"]) == [False, True, False]
    plain = gym_env("draw", episode="hand")
    plain.reset(seed=1)
    assert list(rewards) == [0, plain.step(-1)[1], 0]
    assert np.array_equal(seen["observation"][1], before["observation"][1])
    assert np.array_equal(seen["observation"][::2], expected["observation"][::2])
    _, _, ended, _, info = env.step(lowest(seen))
    assert not ended.any() and not info["illegal"].any()


def test_what_is_refused_changes_nothing():
    env, untouched = vector_env("draw", 2), vector_env("draw", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0])
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    (seen, _), _ = env.reset(seed=1), untouched.reset(seed=1)
    for actions in (3, [], [1], [1, 2, 3], [[1], [2]], None):
        with pytest.raises(ValueError, match=r"the shape \(2,\)"):
            env.step(actions)
    for actions in ([1.0, 2.0], [True, False], ["1", "2"], [None, 1], [2**70, 1]):
        with pytest.raises(TypeError, match="integers"):
            env.step(actions)
    for seed in (-1, 2**63 - 1, 1.5, "12", [1], [1, -2], [1, 2.0], [1, [2]], True):
        with pytest.raises(bonepile.OptionError, match="seed"):
            env.reset(seed=seed)
    for options in ({"players": 3}, {"reset_mask": [1, 0]}, {"reset_mask": [True]}):
        with pytest.raises(ValueError, match="reset_mask"):
            env.reset(seed=5, options=options)
    assert np.array_equal(after(env, seen, 50), after(untouched, seen, 50))


def test_actions_may_be_integers_of_any_width_and_layout():
    env = vector_env("draw", 2)
    seen, _ = env.reset(seed=1)
    for kind in (np.uint8, np.int32, np.uint64, ">i2"):
        seen, _, _, _, info = env.step(np.repeat(lowest(seen), 2).astype(kind)[::2])
        assert not info["illegal"].any()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"num_envs": 0}, "from 1 to 65,536"),
        ({"num_envs": 10**9}, "from 1 to 65,536"),
        ({"num_envs": 2.0}, "from 1 to 65,536"),
        ({"opponents": "club"}, "use gym_env"),
        ({"opponents": bonepile.bot("random")}, "use gym_env"),
        ({"opponents": "gredy"}, "greedy"),
        ({"opponents": ["random"] * 2}, "one for each other seat"),
        ({"opponents": "random", "seat": 2}, "seats are 0 to 1"),
        ({"seat": 1}, "needs opponents"),
        ({"autoreset_mode": "later"}, "SameStep"),
        ({"seed": 1}, "reset"),
        ({"players": 9}, "players"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(given, cause):
    with pytest.raises(bonepile.OptionError, match=cause):
        vector_env("draw", **{"num_envs": 2} | given)


def test_a_seed_that_is_too_large_for_the_last_episode_is_quoted_as_given():
    env = vector_env("draw", 3)
    with pytest.raises(bonepile.OptionError, match=rf'2\*\*63 - 3, .* not "{2**63 - 1}"'):
        env.reset(seed=2**63 - 1)
