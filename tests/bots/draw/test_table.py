"""The compiled rules, move by move beside the real ones."""

import random

import numpy as np
import pytest
from hypothesis import given

import bonepile
from bonepile.bots.draw import simulation
from bonepile.bots.draw import table as kernel
from bonepile.bots.draw.duel import position
from bonepile.bots.draw.duel.manners import duel_move, retrace
from bonepile.bots.draw.duel.trials import rules_of
from bonepile.bots.draw.history import history_of, kind_and_tile, replay, shuffle_of
from bonepile.rules.ends.moves import DRAW, PASS, play
from bonepile.rules.tiles import Tile
from tests.support import options, quick, random_play, seeds

pytestmark = pytest.mark.slow


def held(table, seat):
    masks = table["held"][seat].tolist()
    return {Tile(a, b) for a in range(13) for b in range(13) if masks[a] >> b & 1}


def legal_moves(table):
    plays, moves = kernel.plays(table), set()
    for side, end in enumerate(("left", "right")):
        number = int(table["ends"][side])
        moves |= {play(Tile(number, n), end) for n in range(13) if plays >> 16 * side + n & 1}
    if kernel.can_draw(table) and (table["by_choice"] or not moves):
        moves.add(DRAW)
    return moves or {PASS}


def assert_alike(table, hand):
    seats = range(hand.options.players)
    assert [held(table, seat) for seat in seats] == [set(tiles) for tiles in hand.held]
    assert tuple(table["ends"]) == hand.layout.numbers
    if hand.ending is None:
        assert kernel.ending(table) == kernel.IN_PLAY
        assert table["to_move"] == hand.to_move
        assert legal_moves(table) == set(hand.legal_moves())
    else:
        assert kernel.ending(table) == kernel.ENDINGS.index(hand.ending)
        winner, points = kernel.result(table)
        assert tuple(points * (kernel.side_of(table, s) == winner) for s in seats) == hand.points


def opened_hands(chosen, seed):
    """Every position after a move, the last of each hand included."""
    done = 0
    for match in random_play(bonepile.new_match("draw", seed=seed, **chosen), seed):
        if len(match.finished) > done:
            done += 1
            yield match.finished.last
        elif match.hand.layout.arms:
            yield match.hand


@quick(120)
@given(options("draw"), seeds)
def test_the_table_keeps_step_with_the_rules(chosen, seed):
    for hand in opened_hands(chosen, seed):
        table, history = kernel.new_table(hand.options), history_of(hand.events)
        replay(table, shuffle_of(hand, history), history, int(history[0]["seat"]))
        assert_alike(table, hand)


@quick(150)
@given(options("draw"), seeds)
def test_the_duel_keeps_step_with_the_rules(chosen, seed):
    two = {"players": 2, "set": 6, "teams": False, "first": 0, "tiles": min(chosen["tiles"], 14)}
    for hand in opened_hands(chosen | two, seed):
        history, seat = history_of(hand.events), hand.to_move
        duel = retrace(shuffle_of(hand, history), history, rules_of(hand.options), seat)
        masks = [sum(1 << kernel.index_of(tile) for tile in tiles) for tiles in hand.held]
        assert (duel.mine, duel.theirs) == (masks[seat], masks[1 - seat])
        assert position.is_over(duel) == (hand.ending is not None)
        if hand.ending:
            assert position.net_points(duel) == hand.points[seat] - hand.points[1 - seat]
            continue
        moves = {duel_move(*kind_and_tile(move)) for move in hand.legal_moves()}
        moves = {move % position.RIGHT for move in moves} if duel.left == duel.right else moves
        by_choice = int(hand.options.drawing == "any")
        assert position.choices(duel, by_choice) == sum(1 << move for move in moves)


def followed(match, table):
    """The match after the one move that leads to the table's position."""
    hand = match.hand
    for move in hand.legal_moves():
        drawn = kernel.TILES[table["order"][table["taken"] - 1]] if move == DRAW else None
        if move == DRAW and drawn not in hand.boneyard:
            continue
        after = hand.after(move, drawn)
        same_ends = tuple(table["ends"]) == after.layout.numbers
        if same_ends and set(after.held[hand.to_move]) == held(table, hand.to_move):
            return move, match.after(move, drawn)
    raise AssertionError("the kernel made an illegal move")


@pytest.mark.parametrize("level", simulation.LEVELS)
@quick(60)
@given(options("draw"), seeds)
def test_a_simulated_hand_is_one_that_its_bot_could_play(level, chosen, seed):
    match = bonepile.new_match("draw", **chosen)
    settled, greedy = match.options, level == "greedy"
    table = kernel.new_table(settled)
    opener = settled.first if settled.lead == "rotate" else kernel.NOBODY
    state, opener = simulation.start(table, opener, greedy, seed)
    dealt = table["order"][: settled.players * settled.tiles].reshape(settled.players, -1)
    match = match.deal([[kernel.TILES[tile] for tile in tiles] for tiles in dealt])
    assert match.to_move == opener
    while match.hand:
        plays = [move for move in match.hand.legal_moves() if move.verb == "play"]
        move, match = followed(match, table)
        assert move in plays or not plays
        if greedy and plays:
            assert move.tile.pips == max(each.tile.pips for each in plays)
        assert_alike(table, match.all_hands()[-1])
        if match.hand:
            state = simulation.step(table, greedy, state)

    hand, batch = match.finished.last, simulation.play_hands(settled, level, seed, 1)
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
    batch = simulation.play_hands(match.options, level, 1, 50_000)
    assert abs(batch.moves.mean() - np.mean(lengths)) < 4 * np.std(lengths) / len(lengths) ** 0.5
    assert np.bincount(batch.opener) / 50_000 == pytest.approx([1 / 3] * 3, abs=0.01)


def test_a_batch_depends_on_its_seed_alone():
    settled = bonepile.new_match("draw").options
    first, again, other = (
        simulation.play_hands(settled, "random", seed, 200) for seed in (2**63, 2**63, 5)
    )
    assert (first.points == again.points).all()
    assert (first.points != other.points).any()


def test_only_the_simple_levels_are_simulated():
    with pytest.raises(bonepile.OptionError, match="random or greedy"):
        simulation.play_hands(bonepile.new_match("draw").options, "club", 1, 1)
