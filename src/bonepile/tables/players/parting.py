"""Signing devices out, and erasing a player. Both are safe to repeat after a failure."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection, Select, delete, select, update

from bonepile.tables.errors import TableError
from bonepile.tables.live.cache import Command, TableCache
from bonepile.tables.model.identity import Person
from bonepile.tables.model.table import Table
from bonepile.tables.players.joining import set_link
from bonepile.tables.seating.absence import taken_off_lists
from bonepile.tables.storage.players import devices_of, signed_out_among
from bonepile.tables.storage.queries import listed_on
from bonepile.tables.storage.schema import devices, listings, players, tables

Load = Callable[[str], Awaitable[None]]
"""Brings a table into memory, at the caller's cost."""


async def sign_out(cache: TableCache, load: Load, player: str, others: Collection[str]) -> None:
    """Their cookies stop working, and then the tokens that their open pages hold."""

    def mark(connection: Connection) -> None:
        leaving = update(devices).filter_by(player_id=player).where(devices.c.id.in_(others))
        connection.execute(leaving.values(kind="signed out"))
        set_link(connection, player, None)  # one of them may have made it

    await cache.store.write(player, mark)
    known = await cache.store.read(devices_of, player)
    gone = [device for device, kind in known.items() if kind == "signed out"]
    live = await cache.store.read(_live_tables, list(known))
    await _change_each(cache, load, live, partial(_revoked, gone))


async def revoke_signed_out(cache: TableCache, table: Table) -> None:
    """Signing out visits only live tables. A finished one, or its rematch, catches up here."""
    people = table.host, *(seat.person for seat in table.seats if seat.person)
    with_tokens = {key.device for person in people for key in person.keys if key.token_digest}
    if gone := await cache.store.read(signed_out_among, with_tokens):
        await cache.change(table.id, partial(_revoked, gone))


async def erase(cache: TableCache, load: Load, player: str | None, ids: frozenset[str]) -> None:
    """Games that others keep stay whole, but for the player's face and their keys."""

    def erased_from(table: Table) -> Table:
        table = taken_off_lists(table, ids)
        for number, seat in enumerate(table.seats):
            if seat.owner in ids:
                table = table.with_seat(number, seat._replace(face=None, request=""))
        return _with_people(table, lambda person: person.without(ids))

    def delete_the_rest(connection: Connection) -> None:
        own = tables.c.id.in_(listed_on(ids)), tables.c.id.not_in(_kept_by_others(ids))
        connection.execute(delete(tables).where(*own))
        connection.execute(delete(players).filter_by(id=player))

    shared = await cache.store.read(lambda c: list(c.scalars(_kept_by_others(ids))))
    await _change_each(cache, load, shared, erased_from)
    await cache.store.write(player or "", delete_the_rest)


def _kept_by_others(ids: Collection[str]) -> Select[Any]:
    theirs = listings.alias()
    shared = theirs.c.table_id.in_(listed_on(ids)), theirs.c.device.not_in(ids)
    return select(theirs.c.table_id).where(*shared).distinct()


def _live_tables(connection: Connection, ids: Collection[str]) -> list[str]:
    live = tables.c.id.in_(listed_on(ids)), tables.c.status.in_(["waiting", "playing"])
    return list(connection.scalars(select(tables.c.id).where(*live)))


def _revoked(gone: Collection[str], table: Table) -> Table:
    return _with_people(table, lambda person: person.revoking(gone))


def _with_people(table: Table, change: Callable[[Person], Person]) -> Table:
    for number, seat in enumerate(table.seats):
        if seat.person:
            table = table.with_seat(number, seat._replace(person=change(seat.person)))
    host = change(table.host)
    return table if host == table.host else replace(table, host=host)


async def _change_each(cache: TableCache, load: Load, ids: list[str], command: Command) -> None:
    for table_id in ids:
        with suppress(TableError):  # deleted meanwhile
            await load(table_id)
            await cache.change(table_id, command)
