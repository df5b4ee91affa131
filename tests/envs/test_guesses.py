"""A guessed world must be legal and give the same view, and so the same observation."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

import bonepile
from bonepile.envs import encoding, guess_match
from bonepile.rules.tiles import Tile
from tests.envs.rule_sets import RULE_SETS
from tests.support import random_play


def guessed_hand(view, random):
    return guess_match(view, random.getrandbits(63)).hand


def replayed(match, world):
    again = replace(match, hand=None).deal(world.dealt)
    assert len({tile for hand in world.dealt for tile in hand}) == sum(map(len, match.hand.dealt))
    for seat, move, outcome in world.events:
        assert seat == again.to_move
        if isinstance(outcome, Tile):
            assert outcome in again.hand.boneyard
        again = again.after(again.hand.checked(move), outcome)
    return again


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_a_guess_is_legal_and_looks_the_same(game, options):
    random, changed = Random(0), 0
    for seed in range(3):
        match = bonepile.new_match(game, seed=seed, **options)
        coded = encoding(match.options)
        for _ in range(70):
            if match.over:
                break
            view = match.view(random.randrange(match.options.players))
            guessed = replayed(match, guessed_hand(view, random))
            assert guessed.view(view.seat) == view
            assert np.array_equal(coded.observe(guessed.view(view.seat)), coded.observe(view))
            changed += guessed.hand.held != match.hand.held
            match = match.play(random.choice(match.hand.legal_moves()))
    assert changed


BLOCK = """bonepile 1
game: draw
drawing: none
tiles: 3
lead: rotate
hand
A deal 6-6 6-5 1-1
B deal 2-0 3-2 4-1
A play 6-6
B pass
"""
FAILED_THROWS = """bonepile 1
game: diominoes
players: 2
tiles: 2
first: B
hand
A deal 6-6 1-1
B deal 2-0 3-2
B throw 2 = 3+4
B pass
A pass
"""


@pytest.mark.slow
def test_draw_guesses_are_even_over_what_a_pass_allows():
    view, random = bonepile.loads(BLOCK).view(0), Random(0)
    counts = Counter(t for _ in range(2000) for t in guessed_hand(view, random).dealt[1])
    assert set(counts) == {tile for tile in view.unseen if 6 not in tile}
    assert all(n == pytest.approx(2000 * 3 / 20, rel=0.2) for n in counts.values())


def test_diominoes_guesses_are_even_over_what_a_failure_allows():
    view, random = bonepile.loads(FAILED_THROWS).view(0), Random(0)
    unseen = [tile for tile in encoding(view.options).tiles if tile not in view.hand]
    possible = [
        {one, other}
        for one in unseen
        for other in unseen
        if one > other and all(a + b != 7 for a in one for b in other)
    ]
    guesses = [set(guessed_hand(view, random).dealt[1]) for _ in range(1500)]
    assert all(guess in possible for guess in guesses)
    for number in range(7):
        seen, due = (
            np.mean([any(number in tile for tile in hand) for hand in hands])
            for hands in (guesses, possible)
        )
        assert seen == pytest.approx(due, abs=0.045)


def test_an_observation_counts_seats_from_the_observer():
    match = bonepile.loads(BLOCK)
    coded = encoding(match.options)
    for seat in (0, 1):
        parts = coded.parts(coded.observe(match.view(seat)))
        assert {coded.tiles[n] for n in np.flatnonzero(parts["hand"])} == {*match.hand.held[seat]}
        assert np.argwhere(parts["played"]).tolist() == [[seat, 27]]
        assert np.argwhere(parts["passed_on"]).tolist() == [[1 - seat, 6]]
        assert np.argwhere(parts["ends"]).tolist() == [[0, 6], [1, 6]]


def test_an_observation_of_diominoes_shows_the_throw_and_its_answers():
    match = bonepile.loads(FAILED_THROWS.removesuffix("A pass\n"))
    coded = encoding(match.options)
    parts = coded.parts(coded.observe(match.view(0)))
    assert parts["phase"].tolist() == [0, 1, 0]
    assert parts["thrower"].tolist() == [0, 1]
    assert np.flatnonzero(parts["total"]).tolist() == [6]
    assert parts["answers"].tolist() == [[0, 0], [0, 1]]
    assert np.argwhere(parts["passed_on"]).tolist() == [[1, 6]]


@pytest.mark.parametrize(("game", "options"), RULE_SETS)
def test_a_guessed_match_gives_the_view_and_plays_on(game, options):
    start = bonepile.new_match(game, seed=3, names=["Ada"], **options)
    for match in islice(random_play(start), 0, 120, 17):
        if not match.over:
            view = match.view(match.to_move)
            guessed = guess_match(view, seed=1)
            assert guessed.view(view.seat) == view
            move = view.legal_moves[-1]
            assert guessed.play(move) == guess_match(view, seed=1).play(move)
            assert bonepile.loads(bonepile.dumps(guessed)) == guessed


def test_a_guess_with_the_real_seed_does_not_foresee_the_dice():
    def dice(match):
        return match.play("throw 2").view(None).dice

    matches = {seed: bonepile.new_match("diominoes", first="A", seed=seed) for seed in range(5)}
    assert any(
        dice(guess_match(real.view(0), seed)) != dice(real) for seed, real in matches.items()
    )


def test_a_spectator_cannot_guess():
    with pytest.raises(bonepile.IllegalMove, match="a seat's view"):
        guess_match(bonepile.new_match("draw").view(None))
