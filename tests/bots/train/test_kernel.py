"""The compiled rules of Mexican Train, move by move beside the real ones."""

import numpy as np
import pytest
from hypothesis import given

import bonepile
from bonepile.bots.ends import kernel
from bonepile.bots.games import FAST_SIMULATIONS
from bonepile.bots.train.kernel import may_stop, new_position
from bonepile.rules.train.moves import STOP
from tests.bots.ends.lockstep import assert_alike, opened_hands, replayed
from tests.support import options, played_by, quick, seeds

pytestmark = pytest.mark.slow


def assert_in_step(match, seed):
    """Returns how its hands ended."""
    endings = set()
    for hand in opened_hands(match, seed):
        position = replayed(new_position(hand.options, hand.number), hand)
        assert_alike(position, hand, also=[STOP] if may_stop(position) else [])
        assert position.public == sum(1 << seat for seat in (*hand.layout.marked, len(hand.held)))
        endings.add(hand.ending)
    return endings


@quick(30)
@given(options("train"), seeds)
def test_the_position_keeps_step_with_the_rules(chosen, seed):
    assert_in_step(bonepile.new_match("train", seed=seed, **chosen), seed)


@pytest.mark.parametrize("opening", ["long", "single"])
@pytest.mark.parametrize("doubles", ["cover", "anywhere"])
def test_it_keeps_step_through_every_engine_however_the_hands_end(opening, doubles):
    rules, endings = {"set": 6, "blank": 25, "opening": opening, "doubles": doubles}, set()
    for players, tiles in (2, 13), (3, 2), (3, 9), (5, 5):
        match = bonepile.new_match("train", seed=players, players=players, tiles=tiles, **rules)
        endings |= assert_in_step(match, players)
    assert endings == {None, *kernel.ENDINGS}


@pytest.mark.parametrize("level", ["random", "greedy"])
def test_simulated_hands_go_as_real_ones_do(level):
    table = {"set": 6, "players": 3, "tiles": 7, "blank": 50, "hands": 1, "first": 1}
    bots = [bonepile.bot(level, 1)] * 3
    matches = [bonepile.new_match("train", seed=seed, **table) for seed in range(250)]
    hands = [played_by(match, bots).finished.last for match in matches]
    batch = FAST_SIMULATIONS["train"].play_hands(matches[0].options, level, 1, 20_000)
    real = np.array([(len(hand.events), *hand.points, hand.ending == "blocked") for hand in hands])
    simulated = np.column_stack([batch.moves, batch.points, batch.ending == kernel.BLOCKED])
    errors = simulated.std(axis=0) / len(hands) ** 0.5
    assert (abs(simulated.mean(axis=0) - real.mean(axis=0)) <= 3.5 * errors).all()
    assert set(batch.opener) == {1}
