"""Results, standings and duplicate, against sums worked out beside them."""

from dataclasses import replace
from itertools import pairwise

import pytest

from bonepile.tournaments import (
    Format,
    Meeting,
    Result,
    TournamentError,
    ranked_by,
    standings,
)
from bonepile.tournaments.round_robin import winning_byes
from bonepile.words import knows
from tests.tournaments.playing import begun, played, with_round


def figure(tournament, name):
    """By entrant."""
    return [row.figures[name] for row in sorted(standings(tournament), key=lambda row: row.entrant)]


def order(tournament):
    return [(row.place, row.entrant, row.decided_by) for row in standings(tournament)]


def forfeit(seats, *absent):
    return Result((0,) * seats, forfeits=frozenset(absent))


def test_before_any_result_all_share_first_place():
    tournament = with_round(begun("swiss", 2), ((0, 1), None))
    assert order(tournament) == [(1, 0, None), (1, 1, None)]


def test_a_win_a_tie_and_a_bye():
    tournament = with_round(begun("swiss", 5), ((0, 1), (100, 62)), ((2, 3), (7, 7)), byes=(4,))
    rows = {
        row.entrant: (row.wins, row.ties, row.losses, row.byes, row.played)
        for row in standings(tournament)
    }
    assert [rows[each] for each in (0, 1, 2, 4)] == [
        (1, 0, 0, 0, 1),
        (0, 0, 1, 0, 1),
        (0, 1, 0, 0, 1),
        (1, 0, 0, 1, 0),
    ]
    assert order(tournament) == [
        (1, 0, None),
        (2, 4, "margin"),
        (3, 2, "points"),
        (3, 3, None),
        (5, 1, "points"),
    ]


def test_in_mexican_train_the_lowest_wins_and_second_beats_last():
    tournament = with_round(begun("rotation", 4, "train"), ((0, 1, 2, 3), (90, 30, 60, 60)))
    assert figure(tournament, "points") == [0, 1, 0, 0]
    assert figure(tournament, "beaten") == [0, 100, 50, 50]
    assert figure(tournament, "margin") == [-40, 40, 0, 0]


def test_a_fixed_pair_wins_once_and_rotating_partners_each_win():
    love = {"style": "jamaican"}
    pairs = with_round(begun("swiss", 2, "partners", love), ((0, 1, 0, 1), (0, 6, 0, 6)))
    assert (figure(pairs, "points"), figure(pairs, "margin")) == ([0, 1], [-6, 6])
    singles = with_round(begun("rotation", 3, "partners", love), ((0, 1, 2, None), (0, 6, 0, 6)))
    assert figure(singles, "points") == [0, 1, 0]


def test_a_swiss_tie_goes_to_whoever_met_the_stronger_opponents():
    tournament = with_round(begun("swiss", 6), ((0, 1), (9, 8)), ((2, 3), (9, 0)), ((4, 5), (9, 0)))
    tournament = with_round(tournament, ((0, 2), (9, 8)), ((4, 1), (0, 9)), ((3, 5), (5, 5)))
    assert figure(tournament, "opponents") == [50, 75, 62.5, 37.5, 37.5, 37.5]
    assert order(tournament)[1:4] == [(2, 1, "points"), (3, 2, "opponents"), (4, 4, "opponents")]


def test_a_round_robin_tie_goes_to_whoever_won_between_them():
    tournament = with_round(begun("round-robin", 4), ((0, 1), (8, 9)), ((2, 3), (9, 8)))
    tournament = with_round(tournament, ((0, 2), (9, 0)), ((1, 3), (8, 9)))
    tournament = with_round(tournament, ((0, 3), (9, 0)), ((1, 2), (9, 8)))
    assert order(tournament) == [
        (1, 1, None),
        (2, 0, "head_to_head"),
        (3, 2, "points"),
        (4, 3, "head_to_head"),
    ]


def test_whoever_resigns_loses_and_keeps_no_lead():
    tournament = with_round(begun("swiss", 2), ((0, 1), Result((80, 10), ranking=((1,), (0,)))))
    assert (figure(tournament, "points"), figure(tournament, "margin")) == ([0, 1], [0, 0])


@pytest.mark.parametrize(
    ("result", "points"),
    [
        (forfeit(3, 0, 1), [0, 0, 1]),
        (forfeit(3, 0, 1, 2), [0, 0, 0]),
        (forfeit(3, 1), [0.5, 0, 0.5]),
        (Result((40, 0, 20), forfeits=frozenset({1})), [0, 0, 1]),
    ],
)
def test_those_who_came_are_ranked_among_themselves(result, points):
    tournament = with_round(begun("swiss", 3, "train", {"players": 3}), ((0, 1, 2), result))
    assert figure(tournament, "points") == points
    assert [row.played for row in standings(tournament)] == [1, 1, 1]


def test_a_partner_who_came_loses_only_as_half_of_a_fixed_pair():
    rotation = with_round(begun("rotation", 4, "partners"), ((0, 1, 2, 3), forfeit(4, 0)))
    assert figure(rotation, "points") == [0, 1, 1, 1]
    pairs = with_round(begun("swiss", 2, "partners"), ((0, 1, 0, 1), forfeit(4, 0)))
    assert figure(pairs, "points") == [0, 1]


def test_waiting_for_a_latecomer_earns_nothing_in_a_round_robin():
    tournament = with_round(begun("round-robin", 4), ((0, 1), (9, 0)), byes=(2,))
    tournament = with_round(tournament, ((0, 2), (9, 0)), byes=(1,))
    tournament = with_round(tournament, ((1, 2), (9, 0)), byes=(0,))
    for other, waiting in [(0, (1, 2)), (1, (0, 2)), (2, (0, 1))]:
        tournament = with_round(tournament, ((3, other), (9, 0)), byes=waiting)
    assert winning_byes(tournament) == [(2,), (1,), (0,), (), (), ()]
    assert figure(tournament, "points") == [3, 2, 1, 4]


def test_in_duplicate_losing_narrowly_with_bad_tiles_beats_winning_narrowly_with_good():
    tables = ((0, 1), (100, 95)), ((2, 3), (100, 40)), ((4, 5), (100, 40))
    tournament = with_round(begun("swiss", 7, duplicate=True), *tables, byes=(6,))
    assert figure(tournament, "matchpoints") == [0, 100, 75, 25, 75, 25, 60]
    assert (standings(tournament)[0].entrant, standings(tournament)[0].wins) == (1, 0)


def test_in_duplicate_resigning_early_is_worse_than_losing_heavily():
    early = Result((0, 10), ranking=((1,), (0,)), resigned=frozenset({0}))
    tournament = with_round(begun("swiss", 4, duplicate=True), ((0, 1), early), ((2, 3), (0, 90)))
    assert figure(tournament, "matchpoints") == [0, 100, 100, 0]


def test_duplicate_knows_that_the_lowest_wins():
    tournament = begun("swiss", 4, "train", {"players": 2}, duplicate=True)
    tournament = with_round(tournament, ((0, 1), (10, 50)), ((2, 3), (30, 50)))
    assert figure(tournament, "matchpoints") == [100, 0, 0, 100]


def test_duplicate_compares_no_forfeit_and_scores_a_lone_table_by_its_own_result():
    tables = ((0, 1), forfeit(2, 1)), ((2, 3), forfeit(2, 0, 1)), ((4, 5), (3, 9))
    tournament = with_round(begun("swiss", 6, duplicate=True), *tables)
    assert figure(tournament, "matchpoints") == [60, 0, 0, 0, 0, 100]


def test_duplicate_compares_only_tables_of_one_size():
    tables = ((0, 1, 2), (9, 5, 1)), ((3, 4), (9, 1)), ((5, 6), (9, 2))
    tournament = with_round(
        begun("rotation", 7, "diominoes", {"players": 3}, duplicate=True), *tables
    )
    assert figure(tournament, "matchpoints") == [100, 50, 0, 100, 0, 0, 100]


@pytest.mark.parametrize("duplicate", [False, True])
@pytest.mark.parametrize(
    ("format", "game"), [*((each, "partners") for each in Format), ("swiss", "train")]
)
def test_the_figures_explain_every_place(format, game, duplicate):
    tournament = played(begun(format, 13, game, duplicate=duplicate), 2)
    tournament = replace(tournament, withdrawn=frozenset({3}))
    rows, names = standings(tournament), ranked_by(tournament)
    assert sorted(row.entrant for row in rows) == [*range(13)]
    assert all(knows(f"figure-{name}") and knows(f"figure-{name}-help") for name in names)
    for position, (above, row) in enumerate(pairwise(rows), 2):
        differing = [name for name in names if above.figures[name] != row.figures[name]]
        if differing:
            assert (row.decided_by, row.place) == (differing[0], position)
            assert above.figures[row.decided_by] > row.figures[row.decided_by]
        else:
            assert (row.decided_by, row.place) == (None, above.place)


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (Result((1, 2)), "needs 4 scores, one for each seat, not 2"),
        (Result((1, 2, 3, 2)), "partners share a score"),
        (forfeit(4, 4), "not among this table's 4"),
        (Result((0,) * 4, ranking=((0, 2),)), "names each seat once"),
        (Result((0,) * 4, ranking=((0, 1), (2, 3))), "partners in the same place"),
    ],
)
def test_a_result_that_the_table_cannot_have_says_why(result, words):
    with pytest.raises(TournamentError, match=words):
        begun("swiss", 2, "partners").check_result(Meeting((0, 1, 0, 1)), result)
