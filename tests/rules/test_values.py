"""Matches, hands and views are made in quick ways, and must be ordinary values all the same."""

import copy
import dataclasses
import pickle
import weakref
from itertools import islice

import pytest

import bonepile
from bonepile.rules.chain import Chain
from bonepile.rules.games import GAMES
from tests.support import dealt, random_play


@pytest.mark.parametrize("game", GAMES)
def test_they_are_frozen_dataclasses(game):
    *_, match = islice(random_play(bonepile.new_match(game, seed=1)), 6)
    for value in (match, match.hand, match.view(match.to_move)):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        assert vars(value) == fields
        assert weakref.ref(value)() is value
        copies = copy.deepcopy(value), pickle.loads(pickle.dumps(value)), type(value)(**fields)
        for same in (*copies, dataclasses.replace(value)):
            assert (same, hash(same), type(same)) == (value, hash(value), type(value))
        for name in (*fields, "other"):
            with pytest.raises(dataclasses.FrozenInstanceError):
                setattr(value, name, None)


def test_a_move_that_a_view_offered_is_legal_only_in_that_match():
    match = dealt("draw", "6-6 1-0", "6-4 2-2")
    (opening,) = match.view(0).legal_moves
    later = match.play(opening)
    for other in (later, dataclasses.replace(match, hand=later.hand)):
        with pytest.raises(bonepile.IllegalMove, match="6-6"):
            other.play(opening)
    assert pickle.loads(pickle.dumps(match)).play(opening) == later


@pytest.mark.parametrize("hands", [True, 1.0, [1]])
def test_an_option_is_not_taken_for_a_like_one_given_before(hands):
    assert bonepile.new_match("draw", hands=1).options.hands == 1
    with pytest.raises(bonepile.OptionError, match="hands"):
        bonepile.new_match("draw", hands=hands)


def test_a_chain_is_the_same_at_any_length_however_it_was_made():
    grown = Chain()
    for length in range(1, 400):
        shorter, grown, items = grown, grown.plus(length), [*range(1, length + 1)]
        assert grown == Chain(items) != shorter
        assert ([*grown], [*reversed(grown)]) == (items, items[::-1])
        assert (len(grown), len(Chain(items)), grown.last, grown[0]) == (length, length, length, 1)
