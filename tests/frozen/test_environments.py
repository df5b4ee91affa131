"""A trained agent needs the same actions, vectors and rewards."""

import numpy as np
import pytest

import bonepile
from tests.frozen.comparing import digest
from tests.frozen.matches import GAMES, positions, start

RULES = {
    "draw": [
        "draw target=40",
        "draw players=4 teams=yes drawing=needed lead=rotate hands=2",
        "draw players=3 set=9 drawing=none hands=2",
    ],
    "diominoes": [
        "diominoes hands=1",
        "diominoes players=2 target=20",
        "diominoes players=3 set=9 tiles=3 hands=2",
    ],
}


def numbers(array):
    return " ".join(f"{at}:{array.flat[at]:.5g}" for at in np.flatnonzero(array))


@pytest.mark.parametrize(("game", "actions"), [("draw", 86), ("diominoes", 438)])
def test_actions(frozen, game, actions):
    view = start(game, 1).view(0)
    coded = bonepile.envs.encoding(view.options)
    assert isinstance(coded, bonepile.envs.Encoding)
    assert len(coded.mask(view)) == actions
    moves = [coded.move(action) for action in range(actions)]
    assert [coded.action(move) for move in moves] == list(range(actions))
    rows = {str(at): ", ".join(map(str, moves[at : at + 7])) for at in range(0, actions, 7)}
    frozen(f"actions-{game}", rows)


@pytest.mark.parametrize("game", GAMES)
def test_observations(frozen, game):
    facts = {}
    for rules in RULES[game]:
        every = list(positions(start(rules, 4), "random", "club"))
        views = [match.view(seat) for match in every for seat in (0, 1)]
        coded = bonepile.envs.encoding(views[0].options)
        vectors = [coded.observe(view) for view in views]
        parts = coded.parts(vectors[25])
        facts[rules] = {
            "type": f"{vectors[0].dtype} {vectors[0].shape}",
            "a vector": [f"{name} {part.shape} {numbers(part)}" for name, part in parts.items()],
            "every vector": digest(map(numbers, vectors)),
            "every mask": digest(numbers(coded.mask(view)) for view in views),
        }
    frozen(f"observations-{game}", facts)


def first_action(observation):
    return int(np.flatnonzero(observation["action_mask"])[0])


def test_pettingzoo_episodes(frozen):
    facts = {}
    for game in GAMES:
        for episode in ("match", "hand"):
            env = bonepile.envs.aec_env(game, players=3, tiles=3, hands=2, episode=episode)
            env.reset(seed=1)
            rewards = {}
            for agent in env.agent_iter():
                observation, reward, ended, _, _ = env.last()
                assert env.observation_space(agent).contains(observation)
                rewards[agent] = round(float(reward), 5)
                env.step(None if ended else first_action(observation))
            facts[f"{game} {episode}"] = rewards | {"record": digest([bonepile.dumps(env.match)])}
    frozen("pettingzoo", facts)


def test_gymnasium_episodes(frozen):
    facts = {}
    for game in GAMES:
        opponents = ["club", "greedy"]
        env = bonepile.envs.gym_env(game, players=3, opponents=opponents, seat=1, episode="hand")
        observation, _ = env.reset(seed=1)
        seen, ended = [], False
        while not ended:
            assert list(env.action_masks()) == list(observation["action_mask"] == 1)
            observation, reward, ended, _, _ = env.step(first_action(observation))
            seen.append(numbers(observation["observation"]))
        observation, _ = env.reset(seed=1)
        _, penalty, ended, _, info = env.step(int(np.argmin(observation["action_mask"])))
        facts[game] = {
            "observations": digest(seen),
            "reward": float(reward),
            "illegal": [float(penalty), ended, info["illegal"]],
        }
    frozen("gymnasium", facts)


def test_openspiel_games(frozen):
    pyspiel = pytest.importorskip("pyspiel")
    from bonepile.envs.openspiel import state_from_view

    facts = {}
    for name in GAMES:
        game = pyspiel.load_game(f"bonepile_{name}", {"players": 2, "tiles": 3})
        state, seen = game.new_initial_state(), []
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(actions[len(seen) * 5 % len(actions)])
            tensor = np.array(state.observation_tensor(0))
            seen.append(f"{actions} {state.information_state_string(0)} {numbers(tensor)}")
        facts[name] = {
            "parameters": game.get_parameters(),
            "actions": game.num_distinct_actions(),
            "record": str(state).splitlines(),
            "returns": list(state.returns()),
            "every step": digest(seen),
        }
        match = start(name, 1)
        assert state_from_view(match.view(match.to_move), seed=1).current_player() == match.to_move
    frozen("openspiel", facts)
