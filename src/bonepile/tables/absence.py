"""People who go away, come back, leave or forget a table. None of it erases a result."""

from collections.abc import Set
from dataclasses import replace

from bonepile.bots.ladder import level_named
from bonepile.tables.errors import TableError
from bonepile.tables.keys import THIS_COMPUTER
from bonepile.tables.table import Seat, Table

DEPUTY = "club"
"""The level that plays for someone who has left, or whose clock has run out."""


def seat_stand_in(
    table: Table, token: str | None, number: int, level: str, connected: Set[str]
) -> Table:
    table.player(token)
    table.require_playing()
    seat = table.seat_numbered(number)
    if seat.person is None or seat.person.id in connected:
        raise TableError("that player is still here", "seat_present")
    return table.with_seat(number, seat._replace(stand_in=level_named(level)))


def come_back(table: Table, token: str | None) -> Table:
    role = table.role_of(token)
    if role.seat is None or table.status != "playing" or not table.seats[role.seat].stand_in:
        return table
    seat = table.seats[role.seat]._replace(stand_in=None, left=False)
    return table.with_seat(role.seat, seat).listed_on(role.device)


def end_stand_in(table: Table, token: str | None) -> Table:
    """For someone who was only away. Looking at a table does not undo leaving it."""
    return table if table.seats[table.player(token)].left else come_back(table, token)


def leave(table: Table, token: str | None) -> Table:
    number, device = table.player(token), table.role_of(token).device
    table = _without(table, number)
    has_a_part = any(
        person and device in person.devices
        for person in (table.host, *(seat.person for seat in table.seats))
    )
    # Someone who only passed through the lobby keeps no trace of it.
    return table if has_a_part else replace(table, listed=table.listed - {device} or table.listed)


def abandon(table: Table, token: str | None) -> Table:
    table.require_host(token)
    if table.status == "abandoned":
        return table
    if table.status != "waiting":
        table.require_playing()
        device = table.role_of(token).device  # not every host's: a rematch can have several
        for seat in table.seats:
            if seat.person and not seat.left and device not in seat.person.devices:
                raise TableError("others are still playing: leave the table instead", "forbidden")
    return abandoned(table)


def abandoned(table: Table) -> Table:
    return replace(table, status="abandoned")


def forget(table: Table, token: str | None, at_home: bool) -> Table:
    """Take the table off a device's list, leaving any seat that no other device holds."""
    device = table.role_of(token).device
    if at_home and THIS_COMPUTER in table.listed:
        return replace(table, listed=frozenset())
    others = table.listed - {device, THIS_COMPUTER}
    for number, seat in enumerate(table.seats):
        if seat.person and device in seat.person.devices and seat.person.devices.isdisjoint(others):
            table = _without(table, number)
    return replace(table, listed=table.listed - {device} if others else others)


def _without(table: Table, number: int) -> Table:
    if table.status == "waiting":
        return table.with_seat(number, Seat())
    if table.status != "playing":
        return table
    seat = table.seats[number]
    table = table.with_seat(number, seat._replace(left=True, stand_in=seat.stand_in or DEPUTY))
    return abandoned(table) if all(s.left for s in table.seats if s.person) else table
