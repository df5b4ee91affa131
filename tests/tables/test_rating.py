"""The arithmetic of a rating, and when another level is suggested."""

from random import Random
from statistics import fmean

import pytest

from bonepile.tables.model.rating import Contest, Rating, after_match, suggested_level


def elo_chance(strength, other):
    return 1 / (1 + 10 ** ((other - strength) / 400))


def against_bot(score, level, partners=0):
    bot = Rating(level, 0)
    return [Contest(score, [bot] * (partners + 1), [bot] * partners)]


@pytest.mark.parametrize("lead", [-400, -100, 0, 200, 400])
def test_a_settled_rating_expects_what_the_elo_odds_do(lead):
    rating = Rating(1200 + lead, 64)
    gain, loss = (after_match(rating, against_bot(s, 1200)).value - rating.value for s in (1, 0))
    assert -loss / (gain - loss) == pytest.approx(elo_chance(1200 + lead, 1200), abs=0.002)


@pytest.mark.parametrize(
    ("strength", "level", "partners"), [(850, 1000, 0), (1700, 1550, 0), (1400, 1200, 1)]
)
def test_a_player_of_known_strength_is_found(strength, level, partners):
    luck, rating, values = Random(7), Rating(), []
    chance = elo_chance(fmean([strength, *[level] * partners]), level)
    for _ in range(900):
        rating = after_match(rating, against_bot(luck.random() < chance, level, partners))
        values.append(rating.value)
    assert fmean(values[100:]) == pytest.approx(strength, abs=35 * (1 + partners))
    assert 55 < rating.doubt < 100


def test_a_tie_draws_unequal_players_together_and_leaves_equals_alone():
    weak, strong = Rating(1000, 100), Rating(1300, 100)
    assert after_match(weak, [Contest(0.5, [weak])]).value == 1000
    gain = after_match(weak, [Contest(0.5, [strong])]).value - 1000
    assert gain > 0
    assert after_match(strong, [Contest(0.5, [weak])]).value == pytest.approx(1300 - gain)


@pytest.mark.parametrize(
    ("level", "scores", "suggested"),
    [
        ("club", [1, 1], None),
        ("club", [1, 1, 1], "strong"),
        ("club", [1, 0, 1, 1], "strong"),
        ("club", [0, 1, 1, 1, 1], None),
        ("club", [1, 0, 1, 0, 1], None),
        ("club", [0, 0, 0], None),
        ("club", [0, 0, 0, 0, 1], "casual"),
        ("expert", [1] * 5, None),
        ("greedy", [0] * 5, None),
    ],
)
def test_a_run_suggests_the_next_level_up_or_down(level, scores, suggested):
    assert suggested_level([(level, score) for score in scores]) == suggested


def test_only_matches_at_the_latest_level_make_a_run():
    assert suggested_level([("strong", 1), *[("club", 1)] * 4]) is None
