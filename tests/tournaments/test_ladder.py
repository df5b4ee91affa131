"""A season's ratings."""

import pytest

from bonepile.tournaments import Result, SeasonRating, ladder, rate_evening
from tests.tournaments.playing import begun, with_round

START = SeasonRating().value
A, B, C, D = range(4)


def evening(seated, result, game="draw", before=None):
    tournament = begun("rotation", 4, game, {"players": len(seated)})
    return rate_evening(before or {}, with_round(tournament, (seated, result)))


@pytest.mark.parametrize("seated", [(0, 1), (1, 0)])
def test_a_tie_leaves_new_players_equal_and_draws_others_together(seated):
    assert [(row.place, row.rating) for row in ladder(evening(seated, (5, 5)))] == [(1, START)] * 2
    after = evening(seated, (5, 5), before={A: SeasonRating(1200), B: SeasonRating(800)})
    assert 1200 - after[A].value == pytest.approx(after[B].value - 800)
    assert 800 < after[B].value < after[A].value < 1200


def test_three_tied_losers_change_alike_and_a_crowded_match_weighs_as_one():
    after = evening((0, 1, 2, 3), (50, 10, 50, 50), "train")
    assert after[A] == after[C] == after[D]
    assert after[A].value < START < after[B].value
    assert after[B] == pytest.approx(evening((0, 1), (0, 9))[B])


def test_each_partner_of_a_rotation_is_rated_and_takes_the_rating_to_another_evening():
    first = evening((A, B, C, D), (100, 0, 100, 0), "partners")
    assert first[A] == first[C]
    rows = ladder(evening((0, 1), (9, 0), before=first))
    assert [(row.entrant, row.matches, row.wins, row.evenings) for row in rows] == [
        (A, 2, 2, 2),
        (C, 1, 1, 1),
        (D, 1, 0, 1),
        (B, 2, 0, 2),
    ]
    assert first[A].matches == 1  # so a corrected evening can be rated from it again


def test_forfeits_bots_byes_and_unfinished_tables_are_not_rated():
    tables = ((0, 1), Result((0, 0), forfeits=frozenset({1}))), ((2, None), (9, 0))
    tournament = with_round(with_round(begun("swiss", 4), *tables, byes=(3,)), ((0, 2), None))
    assert rate_evening({}, tournament) == {}


def test_a_rating_is_provisional_for_ten_matches():
    ratings = {}
    for _ in range(10):
        assert all(row.provisional for row in ladder(ratings))
        ratings = evening((0, 1), (9, 0), before=ratings)
    assert [(row.entrant, row.provisional) for row in ladder(ratings)] == [
        (A, False),
        (B, False),
    ]
