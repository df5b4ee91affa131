"""The beliefs, the search and the expert. One file, so that one worker compiles them."""

import random
from collections import Counter
from itertools import islice

import numpy as np
import pytest

import bonepile
from bonepile.bots.diominoes import evidence, guessing
from bonepile.bots.diominoes.luck import expected_points
from bonepile.bots.diominoes.network import Workspace
from bonepile.bots.diominoes.positions import position_of_view
from bonepile.bots.diominoes.search import evaluate
from bonepile.rules.diominoes.moves import Lay, Scrap, Throw
from bonepile.rules.diominoes.totals import totals_covered
from bonepile.rules.match import Match
from bonepile.rules.tiles import Tile, full_set
from tests.bots.diominoes.positions import EVERY_DEAL, SOME_OPTIONS, random_play, recorded

pytestmark = pytest.mark.slow

TILES = full_set(12)


def guesses(view, count):
    """Each guess as the kernel's position and evidence, which the next guess overwrites."""
    position, work = position_of_view(view, view.seat)[0], Workspace.zeros(1)[0]
    gathered = evidence.gather(view, view.seat, position)
    state = guessing.first_guess(position, gathered, 1)
    for _ in range(count):
        state = guessing.next_guess(position, gathered, work, state)
        yield position, gathered


def held_in(position, seat):
    return {
        TILES[t] for slot, t in enumerate(position.tiles[seat]) if position.held[seat] >> slot & 1
    }


def match_of_guess(match, position, gathered):
    """The hand played again with the guessed deal and scraps, each move checked by the rules."""
    me, size = match.to_move, match.options.tiles
    dealt = [[TILES[tile] for tile in row[:size]] for row in position.tiles[: len(match.names)]]
    dealt[me] = match.hand.dealt[me]
    assert len({tile for tiles in dealt for tile in tiles}) == size * len(dealt)
    again = Match(match.setup, match.finished, match.banked, None, match.chance).deal(dealt)
    scraps = Counter()
    for seat, move, outcome in match.hand.events:
        if isinstance(move, Scrap) and seat != me:
            move = Scrap(dealt[seat][gathered["gone"][seat, scraps[seat]]])
            scraps[seat] += 1
        again = again.after(again.hand.checked(move), outcome)
    return again


@pytest.mark.parametrize("options", SOME_OPTIONS, ids=str)
def test_every_guess_is_possible_and_changes_no_move_or_hint(options):
    bot, differed = bonepile.bot("expert", seed=5), 0
    for match in islice(random_play(7, **options), 3, None, 17):
        view = match.view(match.to_move)
        *_, guess = guesses(view, 3)
        other = match_of_guess(match, *guess)
        differed += other.hand.held != match.hand.held
        other_view = other.view(match.to_move)
        assert other_view == view
        assert bot.choose(other_view) == bot.choose(view)
        assert evaluate(other_view, 9, 0.2) == evaluate(view, 9, 0.2)
    assert differed


def test_a_laid_pair_leaves_one_of_its_tiles_and_more_likely_the_better():
    lines = ["A deal 6-6 5-5", "B deal 4-3 0-0", "A throw 1 = 4", "A pass", "B lay 4-3 0-0"]
    view = recorded(*lines, "B scrap 4-3", "B throw 2 = 1+1", "B pass").view(0)
    kept = Counter(tile for position, _ in guesses(view, 1000) for tile in held_in(position, 1))
    assert set(kept) == {Tile(4, 3), Tile(0, 0)}
    assert 700 < kept[Tile(4, 3)] < 950


def test_a_throwers_failure_is_proof_and_a_pass_is_evidence():
    deal = ["A deal 6-6 5-5 6-5", "B deal 1-0 1-1 0-0", "C deal 2-2 2-1 2-0"]
    lines = ["B throw 1 = 6", "B pass", "C pass"]
    able = Counter()
    for position, _ in guesses(recorded(*deal, *lines, first="B").view(0), 2000):
        able.update(seat for seat in (1, 2) if 6 in totals_covered(tuple(held_in(position, seat))))
    rng, unseen = random.Random(0), sorted(set(full_set(6)) - {(6, 6), (5, 5), (6, 5)})
    blindly = sum(6 in totals_covered(tuple(rng.sample(unseen, 3))) for _ in range(2000))
    assert able[1] == 0
    assert 100 < able[2] < 0.7 * blindly


def test_finished_hands_show_who_declines_totals():
    lines = ["A deal 6-1 5-1", "B deal 2-1 3-1", "C deal 4-1 1-1", "A throw 1 = 2", "A lay 6-1 5-1"]
    lines += ["B pass", "C lay 4-1 1-1", "A scrap 5-1", "C scrap 1-1", "A throw 2 = 6+1"]
    thrower, decliner, taker = evidence.eagerness_shown(recorded(*lines, "A lay 6-1").finished.last)
    assert decliner < thrower == 0 < taker


def test_every_legal_move_gets_a_value_with_every_deal():
    for seed, deal in enumerate(EVERY_DEAL):
        match = random.Random(seed).choice(list(islice(random_play(seed, **deal, hands=1), 40)))
        view = match.view(match.to_move)
        values = evaluate(view, seed, effort=0)
        assert Counter(value.move for value in values) == Counter(view.legal_moves)
        points = [value.points for value in values]
        assert points == sorted(points, reverse=True)
        assert np.isfinite([(v.points, v.error, v.gap_error) for v in values]).all()
        assert values[0].gap_error == 0


def test_errors_match_the_spread_between_seeds_and_shrink_with_effort():
    match = next(islice(random_play(2), 30, None))
    view = match.view(match.to_move)
    runs = [evaluate(view, seed)[0] for seed in range(30)]
    error = np.mean([run.error for run in runs])
    assert 0.5 < np.std([run.points for run in runs]) / error < 2
    assert evaluate(view, 0, effort=16)[0].error < error / 2


def test_only_the_seat_to_move_can_ask():
    match = bonepile.new_match("diominoes", seed=1, first=0)
    for seat in (1, None):
        with pytest.raises(bonepile.IllegalMove, match="not this seat's turn"):
            evaluate(match.view(seat), 0)


def test_going_out_has_its_exact_value():
    lines = ["A deal 6-6 6-5", "B deal 2-1 1-0", "A throw 1 = 2", "A pass", "B lay 2-1 1-0"]
    match = recorded(*lines, "B scrap 1-0", "B throw 1 = 1", "B pass", "A pass", "A throw 1 = 3")
    match = match.play("pass")
    (out,) = [value for value in evaluate(match.view(1), 0) if isinstance(value.move, Lay)]
    assert (out.points, out.error) == (2 + 2 + 2, 0)


def solved(hand):
    """Seat A's lead under best play by two seats that see everything, by value iteration."""
    faces = [[(a,) for a in range(1, 7)], [(a, b) for a in range(1, 7) for b in range(1, 7)]]
    choices, waiting = {}, [hand]

    def key(hand):
        throw = () if hand.phase == "throw" else (hand.total, hand.answers)
        return hand.ending, hand.held, hand.points, hand.thrower, hand.to_move, hand.run, throw

    while waiting:
        if key(at := waiting.pop()) not in choices:
            reached = [
                [at.after(move, dice) for dice in faces[move.dice - 1]]
                if isinstance(move, Throw)
                else [at.after(move, None)]
                for move in (() if at.ending else at.legal_moves())
            ]
            choices[key(at)] = at, [list(map(key, hands)) for hands in reached]
            waiting += [after for hands in reached for after in hands]
    lead = {place: at.points[0] - at.points[1] for place, (at, _) in choices.items()}
    for _ in range(60):
        for place, (at, moves) in reversed(choices.items()):
            if moves:
                means = [sum(map(lead.get, places)) / len(places) for places in moves]
                lead[place] = min(means) if at.to_move else max(means)
    return lead[key(hand)]


def test_small_endgames_are_valued_near_their_exact_solution():
    hands = [bonepile.new_match("diominoes", seed=s, players=2, tiles=2).hand for s in range(6)]
    leads = [np.subtract(*expected_points(hand, 0)) for hand in hands]
    assert np.abs(np.subtract(leads, [solved(hand) for hand in hands])).mean() < 0.3


def test_expert_stops_when_that_wins_the_match():
    deal = ["A deal 6-1 5-2 4-3 3-0 2-1 6-4 5-0", "B deal 6-6 5-5 4-4 3-3 2-2 1-1 6-5"]
    lines = [*deal, "A throw 1 = 1", "A lay 6-1 5-0", "B pass", "A scrap 6-1"]
    bot = bonepile.bot("expert", seed=1)
    assert str(bot.choose(recorded(*lines, target=4).view(0))) == "stop"
    assert isinstance(bot.choose(recorded(*lines, target=100).view(0)), Throw)


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 3, "set": 9}], ids=str)
def test_expert_beats_greedy(options):
    expert, greedy = bonepile.bot("expert", 1), bonepile.bot("greedy", 1)
    match = bonepile.new_match("diominoes", seed=1, hands=20, **options)
    while not match.over:
        match = match.play((greedy if match.to_move else expert).choose(match.view(match.to_move)))
    assert match.scores[0] > max(match.scores[1:]) + 20


@pytest.mark.parametrize("options", SOME_OPTIONS, ids=str)
def test_expected_points_are_possible_in_every_phase(options):
    for match in random_play(8, **options):
        hand = match.hand
        expected = expected_points(hand, 0)
        for seat, points in enumerate(expected):
            most = 4 * (hand.run + len(hand.held[seat])) + sum(map(len, hand.held))
            assert hand.points[seat] - 1 <= points <= hand.points[seat] + most + 1


def test_expected_points_of_a_finished_hand_are_its_points():
    *_, match = random_play(8, hands=2)
    assert expected_points(match.finished.last, 0) == match.finished.last.points


def test_expected_points_before_a_throw_are_the_mean_of_those_after_it():
    for match in random_play(9, hands=2):
        hand = match.hand
        if hand.phase == "throw" and not hand.run:
            faces = range(1, 7)
            throws = [[(a,) for a in faces], [(a, b) for a in faces for b in faces]]
            means = [
                np.mean([expected_points(hand.after(Throw(len(t)), t), 0) for t in dice], axis=0)
                for dice in throws
            ]
            assert any(expected_points(hand, 0) == pytest.approx(m, abs=1e-3) for m in means)
