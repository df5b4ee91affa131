"""Who meets whom, held to what trying every way would give."""

import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

import pytest

from bonepile.rules.draw.hand import DrawHand
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.games import GAMES, Game
from bonepile.tournaments import (
    MOST_ENTRANTS,
    Format,
    Meeting,
    Round,
    TournamentError,
    pair_round,
    rounds_left,
    standings,
)
from tests.tournaments.playing import begun, byes, churned, divisions, meetings, played, with_round

TABLES = [
    ("draw", {}),
    ("draw", {"players": 4, "teams": True}),
    ("fives", {"players": 3}),
    ("partners", {"style": "jamaican"}),
    ("diominoes", {}),
    ("train", {"players": 8}),
]


def people_at(round_):
    return [
        sorted({each for each in table.entrants if each is not None}) for table in round_.tables
    ]


def repeats(groups, met):
    return sum(met[pair] for group in groups for pair in combinations(sorted(group), 2))


def completed(tournament):
    while rounds_left(tournament):
        tournament = played(tournament)
    return tournament


@pytest.mark.parametrize("bots", [False, True])
@pytest.mark.parametrize("format", Format)
def test_everybody_who_is_in_has_one_place_and_nobody_else_has(format, bots):
    for seed, (game, options) in enumerate(TABLES):
        if format is Format.ROUND_ROBIN and len(begun("swiss", 0, game, options).options.sides) > 2:
            continue
        tournament = begun(format, 7 + seed, game, options, bots=bots, seed=seed)
        random = Random(seed)
        for _ in range(3):
            tournament = played(churned(tournament, random))
            last = tournament.rounds[-1]
            places = [each for people in people_at(last) for each in people] + list(last.byes)
            assert sorted(places) == list(tournament.active)
            for table in last.tables:
                seats = Counter(table.entrants)
                assert {seats[each] for each in seats if each is not None} == {
                    tournament.entrant_size
                }
                assert (
                    len(table.entrants) == tournament.options.players if bots else not seats[None]
                )
                tournament.check_result(table, table.result)


@pytest.mark.parametrize("count", range(2, 13))
def test_a_swiss_can_go_on_until_everybody_has_met_once(count):
    for seed in range(12 if count in (5, 6) else 2):
        tournament = played(begun("swiss", count, seed=seed), count - 1 + count % 2)
        assert meetings(tournament) == Counter(combinations(range(count), 2))
        assert byes(tournament) == Counter(range(count) if count % 2 else ())


def test_the_third_round_of_four_is_the_only_one_left():
    tournament = with_round(begun("swiss", 4), ((0, 1), (9, 0)), ((2, 3), (9, 0)))
    tournament = with_round(tournament, ((0, 2), (9, 0)), ((1, 3), (9, 0)))
    assert people_at(pair_round(tournament)) == [[0, 3], [1, 2]]


def test_a_swiss_gives_up_the_nearest_scores_if_they_would_leave_two_triangles():
    tournament = begun("swiss", 6)
    tournament = with_round(tournament, ((0, 3), (9, 0)), ((1, 4), (9, 0)), ((2, 5), (9, 0)))
    tournament = with_round(tournament, ((0, 4), (9, 0)), ((1, 5), (0, 9)), ((2, 3), (0, 9)))
    assert sorted(people_at(pair_round(tournament))) != [[0, 5], [1, 3], [2, 4]]
    assert max(meetings(played(tournament, 3)).values()) == 1


@pytest.mark.parametrize("format", ["swiss", "rotation"])
def test_no_second_bye_or_rematch_that_any_other_pairing_would_avoid(format):
    for seed in range(12):
        tournament, random = begun(format, 4 + seed % 5, seed=seed), Random(seed)
        for _ in range(9):
            tournament = churned(tournament, random)
            met, had, field = meetings(tournament), byes(tournament), tournament.active

            def cost(groups, met=met, had=had):
                return sum(had[group[0]] for group in groups if len(group) == 1), repeats(
                    groups, met
                )

            every_way = divisions(field, [2] * (len(field) // 2) + [1] * (len(field) % 2))
            tournament = played(tournament)
            last = tournament.rounds[-1]
            assert cost(people_at(last) + [[each] for each in last.byes]) == min(
                map(cost, every_way)
            )


@pytest.mark.parametrize("format", ["swiss", "rotation"])
@pytest.mark.parametrize(("count", "seats"), [(7, 3), (8, 3), (9, 3), (8, 4), (10, 4)])
def test_larger_tables_have_the_fewest_repeats_of_any_seating(format, count, seats):
    tournament = begun(format, count, "train", {"players": seats}, seed=count)
    for _ in range(4):
        met, tournament = meetings(tournament), played(tournament)
        groups = people_at(tournament.rounds[-1])
        every_way = divisions(tournament.active, [len(group) for group in groups])
        assert repeats(groups, met) == min(repeats(way, met) for way in every_way)


@pytest.mark.parametrize(("seats", "rounds"), [(2, 4), (4, 2)])
def test_a_swiss_seats_equal_scores_together_with_the_leaders_first(seats, rounds):
    tournament = begun("swiss", 16, "train", {"players": seats})
    for _ in range(rounds):
        wins = {row.entrant: row.wins for row in standings(tournament)}
        tables = pair_round(tournament).tables
        by_table = [{wins[each] for each in table.entrants} for table in tables]
        assert by_table[0] == {max(wins.values())}
        assert all(len(each) == 1 for each in by_table)
        scores = tuple(range(seats))
        tournament = with_round(tournament, *((table.entrants, scores) for table in tables))


def test_a_swiss_of_sixteen_in_fours_leaves_room_for_five_rounds():
    for seed in range(4):
        assert max(meetings(played(begun("swiss", 16, "train", seed=seed), 5)).values()) == 1


def test_the_bye_goes_to_the_lowest_score_and_not_to_a_latecomer():
    tournament = with_round(begun("swiss", 5), ((0, 1), (9, 0)), ((2, 3), (5, 5)))
    assert pair_round(tournament).byes == (1,)


def test_the_bot_goes_round_as_a_bye_would():
    for format, game in [("swiss", "draw"), ("round-robin", "partners"), ("rotation", "draw")]:
        tournament = played(begun(format, 5, game, bots=True), 5)
        tables = [table.entrants for round_ in tournament.rounds for table in round_.tables]
        assert sorted(
            each for table in tables if None in table for each in set(table) - {None}
        ) == [*range(5)]
        assert not byes(tournament)


@pytest.mark.parametrize("format", Format)
def test_the_first_seat_is_shared_out(format):
    tournament = played(begun(format, 12, seed=3), 11)
    firsts = Counter(table.entrants[0] for round_ in tournament.rounds for table in round_.tables)
    assert all(4 <= firsts[entrant] <= 7 for entrant in range(12))


def test_at_one_table_everybody_takes_each_seat_in_turn():
    tournament = played(begun("rotation", 4, "train"), 4)
    seatings = [round_.tables[0].entrants for round_ in tournament.rounds]
    assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*seatings, strict=True))


@pytest.mark.parametrize("count", [2, 3, 4, 7, 10, 21])
def test_a_round_robin_takes_the_fewest_rounds_and_says_when_it_is_complete(count):
    tournament = begun("round-robin", count, "partners", seed=count)
    for left in range(count - 1 + count % 2, 0, -1):
        assert rounds_left(tournament) == left
        tournament = played(tournament)
    assert meetings(tournament) == Counter(combinations(range(count), 2))
    with pytest.raises(TournamentError, match="round robin is complete"):
        pair_round(tournament)


@pytest.mark.parametrize("bots", [False, True])
def test_a_round_robin_completes_fairly_whoever_comes_and_goes(bots):
    for seed in range(20):
        tournament, random = begun("round-robin", 5 + seed % 4, bots=bots, seed=seed), Random(seed)
        for _ in range(5):
            if rounds_left(tournament):
                tournament = churned(played(tournament), random)
        expected = len(tournament.rounds) + rounds_left(tournament)
        tournament = completed(tournament)
        met = meetings(tournament)
        assert all(met[pair] == 1 for pair in combinations(tournament.active, 2))
        assert len(tournament.rounds) <= expected + 1
        rows = [row for row in standings(tournament) if row.entrant in tournament.active]
        assert len({row.wins + row.ties + row.losses for row in rows}) == 1


@pytest.mark.parametrize("count", [4, 5, 8, 9, 12])
def test_in_a_rotation_everybody_partners_everybody_once(count):
    tournament = played(begun("rotation", count, "partners", seed=count), count - 1 + count % 2)
    assert meetings(tournament, partners=True) == Counter(combinations(range(count), 2))
    assert byes(tournament) == Counter(range(count) if count % 2 else ())
    if count <= 8:
        assert set(meetings(tournament).values()) == {2}


@pytest.mark.parametrize(("count", "bots"), [(6, False), (7, False), (6, True), (9, True)])
def test_those_left_over_from_teams_take_turns(count, bots):
    tournament, left_over = begun("rotation", count, "partners", bots=bots), Counter()
    for _ in range(5):
        tournament = played(tournament)
        left_over.update(tournament.rounds[-1].byes)
        for table in tournament.rounds[-1].tables:
            left_over.update(
                table.entrants[at - 2] for at in range(4) if table.entrants[at] is None
            )
        turns = [left_over[entrant] for entrant in range(count)]
        assert max(turns) - min(turns) <= 1
        assert None not in left_over
    assert max(meetings(tournament, partners=True).values()) == 1


@pytest.mark.parametrize(
    ("game", "count", "rounds"),
    [
        ("diominoes", 28, 7),
        ("diominoes", 26, 7),
        ("train", 32, 8),
        ("train", 36, 9),
        ("partners", 16, 5),
    ],
)
def test_a_rotation_in_fours_has_only_new_faces(game, count, rounds):
    tournament = played(begun("rotation", count, game), rounds)
    assert max((meetings(tournament) + meetings(tournament, partners=True)).values()) == 1


@pytest.mark.parametrize(
    ("count", "seats", "rules", "sizes", "bye_count"),
    [
        (10, 4, {}, [3, 3, 4], 0),
        (5, 4, {}, [2, 3], 0),
        (11, 8, {}, [5, 6], 0),
        (2, 4, {}, [2], 0),
        (10, 4, {"bots": True}, [3, 3, 4], 0),
        (7, 2, {}, [2, 2, 2], 1),
        (7, 2, {"everyone_plays": True}, [2, 2, 3], 0),
    ],
)
def test_those_left_over_make_tables_as_even_as_can_be(count, seats, rules, sizes, bye_count):
    paired = pair_round(begun("rotation", count, "diominoes", {"players": seats}, **rules))
    assert (sorted(map(len, people_at(paired))), len(paired.byes)) == (sizes, bye_count)


def test_a_smaller_table_keeps_the_other_options():
    tournament = begun("swiss", 5, "train", {"players": 4, "set": 9, "hands": 3, "first": "D"})
    assert tournament.options_for(3) == replace(tournament.options, players=3, first=0)


def test_a_table_that_the_tiles_would_not_go_round_is_not_made():
    tournament = begun("rotation", 3, "draw", {"tiles": 12}, everyone_plays=True)
    assert len(pair_round(tournament).byes) == 1


@pytest.mark.parametrize("sides", [((0, 2, 4), (1, 3, 5)), ((0, 3), (1, 4), (2, 5))])
@pytest.mark.parametrize("bots", [False, True])
def test_a_new_game_with_other_teams_is_paired_too(monkeypatch, sides, bots):
    @dataclass(frozen=True, kw_only=True)
    class TeamOptions(DrawOptions):
        game = "teams"

        @property
        def sides(self):
            return sides if self.players == 6 else super().sides

    monkeypatch.setitem(GAMES, "teams", Game(TeamOptions, DrawHand))
    tournament = played(begun("rotation", 13, "teams", {"players": 6}, bots=bots), 2)
    assert max(meetings(tournament, partners=True).values()) == 1
    assert {row.wins + row.ties + row.losses for row in standings(tournament)} == {2}
    assert sorted(byes(tournament).values()) == ([] if bots else [1, 1])


@pytest.mark.slow
def test_a_seed_gives_the_same_rounds_in_any_process():
    code = (
        "from tests.tournaments.playing import begun, played\n"
        "rounds = [played(begun(format, 13, game, seed=5), 3).rounds for format, game in"
        " [('swiss', 'draw'), ('swiss', 'train'), ('rotation', 'partners')]]\n"
    )
    here = {}
    exec(code, here)
    there = subprocess.run(
        [sys.executable, "-c", code + "print(rounds)"], capture_output=True, text=True, check=True
    )
    assert there.stdout.strip() == str(here["rounds"])
    assert played(begun("swiss", 13, seed=6), 3).rounds != here["rounds"][0]


@pytest.mark.slow
@pytest.mark.parametrize(("format", "game"), [("swiss", "draw"), ("rotation", "partners")])
def test_the_largest_field_is_paired(format, game):
    tournament = played(begun(format, MOST_ENTRANTS, game), 2)
    assert set(meetings(tournament).values()) == {1}
    assert not byes(tournament)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: begun("knockout", 4), 'no format "knockout": use swiss, round-robin'),
        (lambda: begun("round-robin", 8, "train"), "not 4: choose a rotation"),
        (lambda: begun("swiss", 1, bots=True), "at least 2 entrants, and this one would have 1"),
        (lambda: begun("round-robin", 2, withdrawn=frozenset({1})), "at least 2 entrants"),
        (lambda: begun("rotation", 3, "partners"), "at least 4 entrants"),
        (lambda: begun("swiss", MOST_ENTRANTS + 1), "at most 256 entrants"),
        (
            lambda: begun("swiss", 2, rounds=(Round((Meeting((0, 1)),)),)),
            "one table of round 1 has no result",
        ),
    ],
)
def test_a_round_that_cannot_be_paired_says_why(make, words):
    with pytest.raises(TournamentError, match=words):
        pair_round(make())
