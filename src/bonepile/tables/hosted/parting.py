"""What a player's export, signing out and erasure mean for their tournaments."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from bonepile.tables.errors import TableError
from bonepile.tables.hosted import entry, storage
from bonepile.tables.hosted.cache import TournamentCache
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.states import standings_of


def exported(connection: Connection, devices: frozenset[str]) -> list[dict[str, Any]]:
    """Each tournament as it is listed, with the player's names and this evening's standing."""
    found = []
    for listed in storage.listed_on(connection, devices):
        with suppress(TableError):  # deleted meanwhile
            tournament = storage.load(connection, listed["id"], None)
            rows = {row["entrant"]: row for row in standings_of(tournament)}
            places = [
                {"entrant": at.entrant, "name": member.name, "standing": rows.get(at.entrant)}
                for at, member in tournament.members()
                if member.person.devices & devices
            ]
            found.append({**listed, "places": places})
    return found


async def sign_out(cache: TournamentCache, devices: Collection[str]) -> None:
    await _change_each(cache, devices, partial(_revoked, devices))


async def erase(cache: TournamentCache, devices: frozenset[str]) -> None:
    await _change_each(cache, devices, partial(_erased, devices))


def _revoked(devices: Collection[str], tournament: Tournament) -> Tournament:
    for place, member in tournament.members():
        if not member.person.devices.isdisjoint(devices):
            revoked = member._replace(person=member.person.revoking(devices), request="")
            tournament = tournament.with_member(place, revoked)
    claims = tuple(c for c in tournament.claims if c.person.devices.isdisjoint(devices))
    return replace(tournament, host=tournament.host.revoking(devices), claims=claims)


def _erased(devices: frozenset[str], tournament: Tournament) -> Tournament:
    """Results stay, since others' standings rest on them, but under a number in place of the name.

    What nobody else can run is deleted: nobody could ever delete it afterwards.
    """
    for place, member in tournament.members():
        if member.person.devices & devices and tournament.entrants[place.entrant].members:
            tournament = entry.vacated(tournament, place, f"#{place.entrant + 1}")
    host = tournament.host.without(devices)
    claims = tuple(c for c in tournament.claims if c.person.devices.isdisjoint(devices))
    return replace(tournament, host=host, claims=claims, deleted=not host.keys)


async def _change_each(
    cache: TournamentCache, devices: Collection[str], command: Callable[[Tournament], Tournament]
) -> None:
    for listed in await cache.store.read(storage.listed_on, devices, None):
        try:
            await cache.apply(listed["id"], command)
        except TableError as refusal:
            if refusal.code != "not_found":
                raise
