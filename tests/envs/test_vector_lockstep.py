"""The batch is held equal to the plain environments, which are given only its seeds and actions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bonepile.bots.games import QUICK_LEVELS
from bonepile.envs import aec_env, encoding, vector_env
from bonepile.envs.episodes import Episode
from tests.envs.rule_sets import RULE_SETS
from tests.support import options, quick

pytestmark = pytest.mark.slow

GAMES = ["draw", "diominoes", "fives", "partners", "train"]
any_seed = st.integers(0, 2**63 - 1)


def assert_same(coded, batch, plain):
    np.testing.assert_array_equal(batch["action_mask"][0], plain["action_mask"])
    if not np.array_equal(batch["observation"][0], plain["observation"]):
        ours, theirs = coded.parts(batch["observation"][0]), coded.parts(plain["observation"])
        for name in theirs:
            np.testing.assert_array_equal(ours[name], theirs[name], err_msg=name)


def keep_step(game, chosen, seed, episode="match", steps=150, prefer=None):
    """Returns the endings of the hands that were finished."""
    batch = vector_env(game, 1, episode=episode, **chosen)
    plain = aec_env(game, episode=episode, **chosen)
    (seen, info), random, endings = batch.reset(seed=seed), np.random.default_rng(seed), set()
    plain.reset(seed=seed)
    for _ in range(steps):
        seat = plain.match.to_move
        assert info["seat"][0] == seat
        assert_same(plain.encoding, seen, plain.observe(plain.agent_selection))
        legal = np.flatnonzero(seen["action_mask"][0])
        action = prefer(legal) if prefer else random.choice(legal)
        seen, reward, ended, _, info = batch.step([action])
        plain.step(action)
        assert list(info["rewards"][0]) == pytest.approx(list(plain.rewards.values()))
        assert reward[0] == info["rewards"][0, seat]
        assert ended[0] == plain.terminations["player_0"]
        if ended[0]:
            assert_same(plain.encoding, seen, plain.observe(f"player_{seat}"))
            endings |= {hand.ending for hand in plain.match.finished}
            seen, _, _, _, info = batch.step([-1])
            plain.reset(seed=int(batch.seeds[0]))
    return endings


@pytest.mark.parametrize("game", GAMES)
@quick(12)
@given(data=st.data(), seed=any_seed, episode=st.sampled_from(["hand", "match"]), lot=st.booleans())
def test_any_options_give_the_same_episodes(game, data, seed, episode, lot):
    chosen = data.draw(options(game))
    keep_step(game, chosen | {"first": None} if lot else chosen, seed, episode)


@pytest.mark.parametrize(
    ("game", "chosen"),
    [
        *RULE_SETS,
        ("draw", {"players": 4, "teams": True, "tiles": 2, "drawing": "none", "lead": "winner"}),
        ("fives", {"tiles": 3, "reserve": 14, "entry": 10, "target": 60}),
        ("partners", {"style": "puerto-rican", "tiles": 2}),
        ("partners", {"style": "cuban", "tiles": 3, "block": "blocker"}),
        ("partners", {"style": "jamaican", "tiles": 3}),
        ("train", {"players": 8, "set": 6, "tiles": 2, "hands": 9}),
    ],
)
def test_short_hands_add_up_to_the_same_matches(game, chosen):
    keep_step(game, chosen, seed=3, steps=250)


def test_a_stalled_hand_ends_alike():
    """The lowest action throws one die, which cannot show what these hands can make."""
    chosen = {"players": 2, "set": 12, "tiles": 2, "hands": 1}
    assert "stalled" in keep_step("diominoes", chosen, 8, "hand", steps=600, prefer=min)


def after_bots(episode, match, seat, level):
    """Every match that the Python bot of that level might reach before the seat's turn."""
    if match.to_move in (seat, None):
        return [match]
    view, choose = match.view(match.to_move), getattr(QUICK_LEVELS[match.game], level)
    legal = view.legal_moves
    moves = {choose(view, seed) for seed in range(len(legal))} if legal[1:] else legal
    played = [episode.after(match, move) for move in moves]
    return [last for each in played for last in after_bots(episode, each, seat, level)]


@pytest.mark.parametrize("level", ["random", "greedy"])
@pytest.mark.parametrize(
    ("game", "chosen"),
    [
        ("draw", {"lead": "rotate"}),
        ("diominoes", {"players": 2, "tiles": 4}),
        ("fives", {"lead": "rotate", "entry": 10}),
        ("partners", {"opening": "any"}),
        ("train", {"players": 2, "set": 6, "tiles": 5, "blank": 25}),
    ],
)
def test_opponents_move_as_their_python_levels_may(game, chosen, level):
    episode, seat = Episode.of(game, "hand", chosen), 1
    coded, random = encoding(episode.options), np.random.default_rng(1)
    batch = vector_env(game, 1, opponents=level, seat=seat, episode="hand", **chosen)
    for seed in range(5):
        seen, _ = batch.reset(seed=seed)
        possible, ended = [episode.start(int(batch.seeds[0]))], [False]
        while True:
            possible = [
                match
                for before in possible
                for match in after_bots(episode, before, seat, level)
                if np.array_equal(coded.observe(match.view(seat)), seen["observation"][0])
            ]
            assert possible
            if ended[0]:
                break
            action = random.choice(np.flatnonzero(seen["action_mask"][0]))
            seen, reward, ended, _, _ = batch.step([action])
            move = coded.move(action)
            allowing = [match for match in possible if move in match.hand.legal_moves()]
            possible = [episode.after(match, move) for match in allowing]
        assert reward[0] in [pytest.approx(episode.rewards(match)[seat]) for match in possible]
