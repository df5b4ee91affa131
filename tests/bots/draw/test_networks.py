"""The networks of double-six Draw: what they are told, what they say, and open endings."""

from math import inf

import numpy as np
import pytest

import bonepile
from bonepile.bots import network
from bonepile.bots.draw.double_six import outputs, weights
from bonepile.bots.draw.double_six.kernel import replay, rules_of
from bonepile.bots.draw.double_six.player_features import player_features
from bonepile.bots.draw.endgame import exact_value
from bonepile.bots.draw.equity import match_equity
from bonepile.bots.draw.search import evaluate
from bonepile.bots.ends.history import history_of, shuffle_of
from tests.support import random_play, reshuffled, some_position

pytestmark = pytest.mark.slow


def told_to_the_player(hand):
    known = history_of(hand.events, hand.options), rules_of(hand.options), hand.to_move
    work = network.Layers.zeros(1)[0]
    player_features(work, replay(shuffle_of(hand), *known, 0), 0)
    return work


def test_the_player_network_is_told_nothing_hidden():
    for seed in range(15):
        match = some_position("draw", {}, seed)
        other = reshuffled(match, match.to_move, seed)
        one, another = (told_to_the_player(each.hand) for each in (match, other))
        assert list(one.features[: one.count]) == list(another.features[: another.count])


@pytest.mark.parametrize("table", [{}, {"drawing": "needed"}])
def test_the_vector_code_agrees_with_numpy(table):
    hand = some_position("draw", table, 1).hand
    file, work = weights.file_for(hand.options), told_to_the_player(hand)
    network.forward(weights.networks(hand.options)[network.PLAYER], work)
    player = network.read_networks(file)[network.PLAYER]
    values = player["rows"][work.features[: work.count]].sum(axis=0)
    for layer in ("second", "third", "last"):
        values = np.maximum(values, 0) @ player[layer][:-1] + player[layer][-1]
    assert work.outputs == pytest.approx(values, abs=1e-4)
    assert file.stat().st_size < 1_000_000


def test_a_result_means_the_same_from_either_seat():
    equities = match_equity(bonepile.new_match("draw", seed=1).view(1), 1)
    for mover, by_mover in enumerate(outputs.output_weights(equities, 1)):
        for has_lost in range(2):
            winner = (1 + mover + has_lost) % 2
            points, equity = by_mover @ outputs.EXACT[has_lost, 20]
            assert points == pytest.approx(20 if winner == 1 else -20)
            assert equity == pytest.approx(equities[winner, 20], rel=0.05)


@pytest.mark.parametrize("scoring", ["difference", "all"])
def test_a_long_open_ending_is_valued_as_the_rules_work_it_out(scoring):
    solved = 0
    for seed in range(40):
        start = bonepile.new_match("draw", seed=seed, reserve=0, hands=1, scoring=scoring)
        for match in random_play(start, seed):
            hand = match.hand
            if hand and not hand.boneyard and 12 <= sum(map(len, hand.held)) <= 13 and solved < 8:
                solved += 1
                for value in evaluate(match.view(hand.to_move), seed):
                    assert value.points == exact_value(hand, value.move, -inf, inf)
    assert solved == 8
