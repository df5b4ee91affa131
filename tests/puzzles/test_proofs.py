"""What is said to be proved, checked against the rules by other means."""

from itertools import islice
from random import Random

import pytest

from bonepile.bots.default.guessing import guess_match
from bonepile.puzzles.entries import Entry, by_spelling, read_file, replayed
from training.puzzles.placings import placings
from training.puzzles.proving import prove
from training.puzzles.recipes import RECIPES

pytestmark = pytest.mark.slow
each_game = pytest.mark.parametrize("game", [game for game in RECIPES if RECIPES[game].claims])


def proved(game, how_many, most_ways):
    options, lines = read_file(game)
    entries = (e for e in map(Entry.read, lines) if e.proof and e.proof.ways <= most_ways)
    found = [(e, replayed(game, options, e.seed, e.path)) for e in islice(entries, how_many)]
    assert len(found) == how_many
    return found


def face_up(match, hand, seat):
    """Net points by plain minimax."""
    if hand.ending:
        return match.scoring.net(hand.points)[seat]
    best = max if hand.to_move in match.options.side_of(seat) else min
    return best(face_up(match, hand.after(move, None), seat) for move in hand.legal_moves())


@each_game
def test_the_placings_are_those_that_give_the_view(game):
    for entry, match in proved(game, 4, most_ways=3):
        view, listed = match.view(match.to_move), {hand.held for hand in placings(match)}
        assert len(listed) == entry.proof.ways and match.hand.held in listed
        assert {guess_match(view, seed).hand.held for seed in range(25)} == listed


@each_game
def test_the_figures_are_those_of_plain_minimax(game):
    for entry, match in proved(game, 15, most_ways=12):
        moves = by_spelling(match.hand.legal_moves())
        hands, (claim, ways, figures) = list(placings(match)), entry.proof
        nets = [[face_up(match, h.after(m, None), match.to_move) for h in hands] for m in moves]
        answer = nets[entry.losses.index(0)]
        if claim == "wins":
            assert min(answer) > 0
            assert figures == tuple(sum(net > 0 for net in own) for own in nets)
            assert figures[entry.tempting] < ways
        else:
            gains = [min(a - b for a, b in zip(answer, own, strict=True)) for own in nets]
            assert all(said <= gain for said, gain in zip(figures, gains, strict=True))
            assert ways > 1 or list(figures) == gains
            assert figures[entry.tempting] > 0


@each_game
def test_an_answer_is_proved_again_and_a_wrong_move_is_not(game):
    for entry, match in Random(0).sample(proved(game, 30, most_ways=20), 10):
        moves, claims = by_spelling(match.hand.legal_moves()), RECIPES[game].claims
        answers = [move for move, loss in zip(moves, entry.losses, strict=True) if not loss]
        assert prove(match, answers, claims).proof == entry.proof
        assert prove(match, [moves[entry.tempting]], claims) is None
