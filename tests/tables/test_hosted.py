"""A hosted tournament as a value: how large it may grow, and what its standings rest on."""

from dataclasses import replace

import pytest

from bonepile.tables.errors import TableError
from bonepile.tables.hosted import creation, entry, evenings, results, rounds
from bonepile.tables.hosted.model import Evening, Place, Round, Settings
from bonepile.tables.hosted.round_tables import without_secrets
from bonepile.tables.hosted.states import standings_of
from tests.tables.helpers import DEVICE


def with_entrants(count, online=False, **more):
    settings = creation.agreed(Settings("Thursday", "draw", online=online, **more))
    tournament = creation.new_tournament("a" * 24, settings, DEVICE, "")
    for number in range(count):
        tournament = entry.join(tournament, DEVICE, f"Player {number}")
    return tournament, DEVICE.token_for(tournament.host)


def with_results(tournament, host):
    """Seat A wins each table of the last round, and by more at a later table."""
    last = tournament.rounds[-1]
    for table in range(1, len(last.tables) + 1):
        tournament = results.enter_scores(tournament, host, last.number, table, [table, 0])
    return tournament


def played(tournament, host):
    return with_results(rounds.with_next_round(tournament), host)


def figures(tournament, name="points"):
    return {row["entrant"]: row["figures"][name] for row in standings_of(tournament)}


def test_a_full_tournament_has_room_only_when_somebody_withdraws():
    full, host = with_entrants(256)
    with pytest.raises(TableError, match="256 entrants playing"):
        entry.join(full, DEVICE, "Late")
    full = entry.join(entry.amend(full, host, Place(0), None, "withdrawn"), DEVICE, "Late")
    with pytest.raises(TableError, match="256 entrants playing"):
        entry.amend(full, host, Place(0), None, "playing")


def test_rounds_and_evenings_are_limited():
    tournament, host = with_entrants(2)
    paired = tuple(Round(number, "", (), byes=(0, 1)) for number in range(1, 65))
    assert not rounds.is_paired(replace(tournament, rounds=paired[:-1]), host, 64)
    tournament = replace(tournament, rounds=paired)
    with pytest.raises(TableError, match="64 rounds"):
        rounds.is_paired(tournament, host, 65)
    season = replace(tournament, earlier=(Evening(tournament.settings, 0, 1),) * 98)
    last = replace(evenings.next_evening(season, host, 100, present=True), rounds=paired)
    with pytest.raises(TableError, match="100 evenings"):
        evenings.next_evening(last, host, 101, present=True)


def test_a_round_robin_has_as_many_rounds_as_it_needs():
    tournament, host = with_entrants(66, format="round-robin")
    assert tournament.last_round == 65
    paired = tuple(Round(number, "", (), byes=(0, 1)) for number in range(1, 256))
    assert not rounds.is_paired(replace(tournament, rounds=paired), host, 256)


def test_a_finished_round_robin_keeps_its_standings_whoever_then_leaves_or_joins():
    tournament, host = with_entrants(4, format="round-robin")
    tournament = entry.amend(played(tournament, host), host, Place(0), None, "withdrawn")
    tournament = entry.join(played(tournament, host), DEVICE, "Late")
    while tournament.status != "finished":
        tournament = played(tournament, host)
    final = figures(tournament)
    for entrant in range(1, 5):
        tournament = entry.amend(tournament, host, Place(entrant), None, "left")
        assert figures(tournament) == final
    tournament = entry.join(tournament, DEVICE, "For next week")
    assert figures(tournament) == {**final, 5: 0}
    assert evenings.next_evening(tournament, host, 2, present=True).earlier[0].gone == {0}


def test_a_round_robin_seats_no_two_latecomers_who_have_met():
    tournament, host = with_entrants(4, format="round-robin")
    tournament = played(tournament, host)
    for status in ("left", "playing"):
        for entrant in tournament.rounds[0].tables[0].entrants:
            tournament = entry.amend(tournament, host, Place(entrant), None, status)
        if status == "left":
            tournament = rounds.with_next_round(entry.join(tournament, DEVICE, "Late"))
    [bye] = tournament.rounds[1].byes
    tournament = entry.amend(tournament, host, Place(bye), None, "left")
    assert rounds.with_late_tables(tournament, host, 2) is tournament


def test_a_table_with_other_deals_is_compared_with_none():
    tournament, host = with_entrants(4, online=True, duplicate=True)
    tournament = played(tournament, host)
    before = figures(tournament, "matchpoints")
    tournament = without_secrets(tournament, {tournament.rounds[0].secret})
    for name in ("Late", "Later"):
        tournament = entry.join(tournament, DEVICE, name)
    tournament = with_results(rounds.with_late_tables(tournament, host, 1), host)
    winner, loser = tournament.rounds[0].tables[2].entrants
    assert figures(tournament, "matchpoints") == {**before, winner: 100, loser: 0}


def test_an_evening_is_not_finished_while_an_earlier_result_is_cleared():
    tournament, host = with_entrants(2, planned_rounds=2)
    tournament = played(played(tournament, host), host)
    assert tournament.status == "finished"
    assert results.clear(tournament, 1, 1, is_live=False, was_dealt=False).status == "between"
