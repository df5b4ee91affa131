"""How large a tournament may grow."""

from dataclasses import replace

import pytest

from bonepile.tables.errors import TableError
from bonepile.tables.hosted import creation, entry, evenings, rounds
from bonepile.tables.hosted.model import Evening, Place, Round, Settings
from tests.tables.helpers import DEVICE


def with_entrants(count):
    settings = creation.agreed(Settings("Thursday", "draw", online=False))
    tournament = creation.new_tournament("a" * 24, settings, DEVICE, "")
    for number in range(count):
        tournament = entry.join(tournament, DEVICE, f"Player {number}")
    return tournament, DEVICE.token_for(tournament.host)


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
