"""The reason that is given: never one as true of the opposite advice, nor a trifle."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from bonepile.coach.ends.reasons import weight_of_replies
from bonepile.coach.games import COACHINGS
from bonepile.coach.grading import Grade, reason_for
from bonepile.coach.kinds import is_specific
from bonepile.coach.wording import Weight
from bonepile.rules.games import GAMES
from tests.coach.positions import decisions

pytestmark = pytest.mark.slow

HANDS = {"draw": 4, "diominoes": 4, "fives": 10, "partners": 10, "train": 6}
OPTIONS = {"train": {"set": 9}}
OPPOSED = [
    {"worth_the_risk", "not_worth_the_risk"},
    {"takes_points", "saves_tile"},
    {"keeps_a_play", "lays_on"},
    {"keeps_a_play", "keeps_too_many"},
    {"nothing_to_draw_for", "draws_for_lock"},
    {"nothing_to_draw_for", "draws_for_an_end"},
    {"nothing_to_draw_for", "draws_for_control"},
    {"yields", "keeps_opening"},
]
"""Opposite readings of one fact, for moves of different kinds."""
ENDING_THE_HAND = {"goes_out", "out_with_bonus"}


@pytest.fixture(autouse=True)
def rough_guesses(monkeypatch):
    monkeypatch.setattr("bonepile.bots.ends.search._BELIEF_GUESSES", 20)
    monkeypatch.setattr("bonepile.coach.draw.chances._GUESSES", 12)
    monkeypatch.setattr("bonepile.bots.draw.double_six.draws._GUESSES", 2)


@cache
def comparisons(game):
    """Views with two moves, each way round, and all that is true for each against the other."""
    found, coaching = [], COACHINGS[game]
    for seed in range(HANDS.get(game, 1)):
        for match in decisions(game, seed, 80, **OPTIONS.get(game, {})):
            view = match.view(match.to_move)
            if any(coaching.wins_match(view, move) for move in view.legal_moves):
                continue
            moves = list(dict.fromkeys(coaching.plainest(view, m) for m in view.legal_moves))
            pairs = list(permutations(dict.fromkeys([*moves[:2], moves[-1]]), 2))
            said = {pair: list(coaching.points_for(view, *pair)) for pair in pairs}
            found += [(view, a, b, said[a, b], said[b, a]) for a, b in pairs]
    return found


def reason(view, best, other, loss):
    return reason_for(view, [Grade(best, 0, 0, "best"), Grade(other, loss, 0, "good")], other)


def codes(points):
    return {each.code for each in points}


@pytest.mark.parametrize("game", HANDS)
def test_no_reason_could_be_given_for_the_opposite_advice(game):
    specific = 0
    for view, best, other, _, against in comparisons(game):
        given = reason(view, best, other, 0.01)
        code = given["code"].removeprefix("reason.")
        assert code not in codes(against), f"{view}\n{best}, not {other}: {given['text']}"
        assert not any({code, each} in OPPOSED for each in codes(against)), given["text"]
        specific += is_specific(given)
    assert specific > 100


@pytest.mark.parametrize("game", HANDS)
def test_no_reason_is_always_true_of_its_kind_of_move(game):
    met, held = Counter(), Counter()
    for _, best, other, points, _ in comparisons(game):
        met[best.verb, other.verb] += 1
        held.update((best.verb, other.verb, code) for code in codes(points) - ENDING_THE_HAND)
    shares = {key: count / met[key[:2]] for key, count in held.items() if met[key[:2]] >= 20}
    assert shares and {key: share for key, share in shares.items() if share > 0.85} == {}


@pytest.mark.parametrize("game", HANDS)
def test_a_large_loss_is_never_put_down_to_a_small_thing(game):
    passed_over = 0
    for view, best, other, points, _ in comparisons(game)[::3]:
        limits = COACHINGS[game].thresholds_for(view.options, view.hand_number)
        for loss, least in (limits.mistake, Weight.CLEAR), (2 * limits.blunder, Weight.DECISIVE):
            given = reason(view, best, other, loss)
            enough = codes(each for each in points if each.weight >= least)
            assert given["code"].removeprefix("reason.") in enough | {"searched"}
            passed_over += bool(codes(points) - enough)
    assert passed_over


def test_every_game_is_checked():
    assert set(HANDS) >= set(COACHINGS.overrides) <= set(GAMES)


@pytest.mark.parametrize(
    ("fits", "instead", "weight"),
    [
        (4, 5, None),
        (17, 19, None),
        (0, 0, None),
        (7, 9, Weight.SLIGHT),
        (1, 2, Weight.CLEAR),
        (1, 6, Weight.DECISIVE),
    ],
)
def test_a_few_tiles_more_or_less_are_a_trifle(fits, instead, weight):
    assert weight_of_replies(fits, instead) is weight
