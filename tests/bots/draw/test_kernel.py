"""The compiled rules, move by move beside the real ones."""

import random

import numpy as np
import pytest
from hypothesis import given

import bonepile
from bonepile.bots.draw.double_six import kernel as tables
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.ends import kernel, simulation
from bonepile.bots.ends.history import action_and_tile, history_of, shuffle_of
from bonepile.bots.games import FAST_SIMULATIONS
from bonepile.rules.ends.moves import DRAW
from tests.bots.draw.tables import TWO
from tests.bots.ends.lockstep import assert_alike, held, opened_hands, replayed
from tests.support import options, quick, seeds

pytestmark = pytest.mark.slow
play_hands = FAST_SIMULATIONS["draw"].play_hands


@quick(120)
@given(options("draw"), seeds)
def test_the_position_keeps_step_with_the_rules(chosen, seed):
    for hand in opened_hands(bonepile.new_match("draw", seed=seed, **chosen), seed):
        position = replayed(new_position(hand.options), hand)
        assert_alike(position, hand, by_choice=hand.options.drawing == "any")


@quick(150)
@given(options("draw"), seeds)
def test_the_table_of_masks_keeps_step_with_the_rules(chosen, seed):
    chosen = chosen | TWO | {"tiles": min(chosen["tiles"], 14)}
    for hand in opened_hands(bonepile.new_match("draw", seed=seed, **chosen), seed):
        seat = hand.events[-1].seat if hand.ending else hand.to_move
        known = history_of(hand.events, hand.options), tables.rules_of(hand.options), seat
        table = tables.replay(shuffle_of(hand), *known, (hand.options.drawing == "any") << seat)
        masks = [sum(1 << kernel.INDEX[tile] for tile in tiles) for tiles in hand.held]
        assert list(table.hands) == masks[seat:] + masks[:seat]
        assert tables.is_over(table) == (hand.ending is not None)
        if hand.ending:
            assert (
                tables.net_points(*table.hands, table.rules)
                == hand.points[seat] - hand.points[1 - seat]
            )
            continue
        codes = (action_and_tile(move, hand.options) for move in hand.legal_moves())
        moves = {tables.table_move(*code) for code in codes}
        moves = {move % tables.RIGHT for move in moves} if table.left == table.right else moves
        assert tables.choices(table) == sum(1 << move for move in moves)


def followed(match, position):
    """The match after the one move that leads to the position."""
    hand = match.hand
    for move in hand.legal_moves():
        drawn = kernel.TILES[position.order[position.taken - 1]] if move == DRAW else None
        if move == DRAW and drawn not in hand.boneyard:
            continue
        after = hand.after(move, drawn)
        same_ends = tuple(position.ends) == after.layout.numbers
        if same_ends and set(after.held[hand.to_move]) == held(position, hand.to_move):
            return move, match.after(move, drawn)
    raise AssertionError("the kernel made an illegal move")


@pytest.mark.parametrize("level", simulation.LEVELS)
@quick(60)
@given(options("draw"), seeds)
def test_a_simulated_hand_is_one_that_its_bot_could_play(level, chosen, seed):
    match = bonepile.new_match("draw", **chosen)
    settled, greedy = match.options, level == "greedy"
    position = new_position(settled)
    opener = settled.first if settled.lead == "rotate" else kernel.NOBODY
    state = seed
    for place in range(settled.players * settled.tiles):
        state = simulation.shuffle_into(position, place, state)
    opener, _ = simulation.start(position, opener, greedy)
    dealt = position.order[: settled.players * settled.tiles].reshape(settled.players, -1)
    match = match.deal([[kernel.TILES[tile] for tile in tiles] for tiles in dealt])
    assert match.to_move == opener
    while match.hand:
        plays = [move for move in match.hand.legal_moves() if move.verb == "play"]
        move, match = followed(match, position)
        assert move in plays or not plays
        if greedy and plays:
            assert move.tile.pips == max(each.tile.pips for each in plays)
        assert_alike(position, match.all_hands()[-1], by_choice=settled.drawing == "any")
        if match.hand:
            state = simulation.step(position, greedy, state)

    hand, batch = match.finished.last, play_hands(settled, level, seed, 1)
    assert batch.endings[batch.ending[0]] == hand.ending
    assert (batch.opener[0], batch.moves[0]) == (opener, len(hand.events))
    assert tuple(batch.points[0]) == hand.points


@pytest.mark.parametrize("level", simulation.LEVELS)
def test_simulated_hands_last_as_long_as_the_real_bots_make_them(level):
    lengths, rng = [], random.Random(0)
    for seed in range(600):
        match = bonepile.new_match("draw", players=3, hands=1, seed=seed)
        bot = bonepile.bot(level, seed=rng.getrandbits(32))
        while not match.over:
            match = match.play(bot.choose(match.view(match.to_move)))
        lengths.append(len(match.finished.last.events))
    batch = play_hands(match.options, level, 1, 50_000)
    assert abs(batch.moves.mean() - np.mean(lengths)) < 4 * np.std(lengths) / len(lengths) ** 0.5
    assert np.bincount(batch.opener) / 50_000 == pytest.approx([1 / 3] * 3, abs=0.01)


@quick(60)
@given(options("draw"), seeds)
def test_draws_own_simulation_gives_the_familys_hands(chosen, seed):
    settled = bonepile.new_match("draw", **chosen).options
    family = simulation.fast_simulation(new_position).play_hands
    own, usual = (play(settled, "random", seed, 300) for play in (play_hands, family))
    assert all(np.array_equal(*pair) for pair in zip(own, usual, strict=True))


def test_a_batch_depends_on_its_seed_alone():
    settled = bonepile.new_match("draw").options
    first, again, other = (play_hands(settled, "random", seed, 200) for seed in (2**63, 2**63, 5))
    assert (first.points == again.points).all()
    assert (first.points != other.points).any()


def test_only_the_simple_levels_are_simulated():
    with pytest.raises(bonepile.OptionError, match="random or greedy"):
        play_hands(bonepile.new_match("draw").options, "club", 1, 1)
