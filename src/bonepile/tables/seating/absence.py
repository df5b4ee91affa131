"""People who go away, come back, leave or forget a table. None of it erases a result."""

from collections.abc import Callable, Set
from dataclasses import replace
from time import time

from bonepile.bots.ladder import level_named
from bonepile.tables.errors import TableError
from bonepile.tables.model.clock import Clock
from bonepile.tables.model.identity import THIS_COMPUTER, Device
from bonepile.tables.model.table import Forfeit, Seat, Table


def add_stand_in(
    table: Table, token: str | None, number: int, level: str, is_present: Callable[[str], bool]
) -> Table:
    table.player(token)
    table.require_not_a_class()
    table.require_playing()
    seat = table.seat_numbered(number)
    if seat.person is None or is_present(seat.person.id):
        raise TableError.of("seat_present")
    level = level_named(level)
    if table.hosting:  # an opponent must not choose how well the seat is played
        level = seat.stand_in or table.stand_in_level
    return table.with_seat(number, seat._replace(stand_in=level))


def come_back(table: Table, token: str | None) -> Table:
    role = table.role_of(token)
    if role.seat is None or table.status != "playing" or not table.seats[role.seat].stand_in:
        return table
    if table.seats[role.seat].resigned:
        raise TableError.of("forbidden-resigned")
    seat = table.seats[role.seat]._replace(stand_in=None, left=False)
    table = table.with_seat(role.seat, seat).listed_on(role.device)
    return replace(table, turn_began=time()) if table.to_move == role.seat else table


def take_seat_back(table: Table, token: str | None, number: int) -> Table:
    if table.player(token) != number:
        raise TableError.of("forbidden-take-back")
    table.require_playing()
    return come_back(table, token)


def end_stand_in(table: Table, token: str | None) -> Table:
    """For someone who was only away. Looking at a table does not undo leaving it."""
    seat = table.viewer(token)
    return table if seat is None or table.seats[seat].left else come_back(table, token)


def may_rest(table: Table) -> bool:
    """Whether everyone has let a turn run out. If nobody is there, the clock then stops."""
    if table.last_hand:  # the round waits for this hand
        return False
    people = sum(not seat.level and not seat.stand_in for seat in table.seats)
    return table.clock.missed >= people and table.to_move not in table.clock.late


def resting(table: Table) -> Table:
    return replace(table, clock=table.clock._replace(resting=True))


def woken(table: Table) -> Table:
    if not table.clock.resting:
        return table
    return replace(table, clock=Clock(), turn_began=time())


def leave(table: Table, token: str | None) -> Table:
    number = table.player(token)
    _require_free_to_go(table)
    return _without(table, number)


def abandon(table: Table, token: str | None) -> Table:
    table.require_host(token)
    if table.status == "abandoned":
        return table
    if table.status != "waiting":
        table.require_playing()
        device = table.role_of(token).device  # not every host's: a rematch can have several
        for seat in table.seats:
            if seat.person and not seat.left and device not in seat.person.devices:
                raise TableError.of("forbidden-others-playing")
        for number in range(len(table.seats)):
            table = _forfeited(table, number, "left")
    return abandoned(table)


def abandoned(table: Table) -> Table:
    return replace(table, status="abandoned")


def expired(table: Table) -> Table:
    """Nothing has happened for a week. A game on one device can still be played on, unrated."""
    if table.hosting:
        return replace(abandoned(table), ending="idle")
    if table.stalling is not None:
        table = _forfeited(table, table.stalling, "idle")
    return abandoned(table) if table.terms.online else table


def forget(table: Table, token: str | None, caller: Device) -> Table:
    """Take the table off the list of the token's device, and of its player's other devices."""
    device = table.role_of(token).device
    _require_free_to_go(table)
    if THIS_COMPUTER in caller.ids & table.listed:
        return replace(table, listed=frozenset())
    return taken_off_lists(table, caller.others | {device} if device in caller.ids else {device})


def taken_off_lists(table: Table, devices: Set[str]) -> Table:
    """These devices leave any seat that no other device holds."""
    others = table.listed - {*devices, THIS_COMPUTER}
    for number, seat in enumerate(table.seats):
        if seat.person is None or devices.isdisjoint(seat.person.devices):
            continue
        if seat.person.devices.isdisjoint(others):
            table = _without(table.with_seat(number, seat._replace(face=None)), number)
        else:
            table = table.with_seat(number, seat._replace(person=seat.person.without(devices)))
    if table.status == "waiting" and not devices.isdisjoint(table.host.devices):
        table = with_a_host(replace(table, needs_host=True))
    return replace(table, listed=table.listed.difference(devices) if others else others)


def with_a_host(table: Table) -> Table:
    """Once the host has left the lobby, somebody who sits there must be able to arrange it."""
    sitter = next((seat.sitter for seat in table.seats if seat.sitter), None)
    if not table.needs_host or sitter is None:
        return table
    if not any(map(table.is_hosts, table.seats)):
        table = replace(table, host=table.host.including(sitter.devices))
    return replace(table, needs_host=False)


def vacated(table: Table, number: int) -> Table:
    """Someone who only passed through the lobby keeps no trace of it."""
    person, table = table.seats[number].person, table.with_seat(number, Seat())
    passing = person.devices if person else set()
    for other in filter(None, (table.host, *(seat.person for seat in table.seats))):
        passing -= other.devices
    return replace(table, listed=table.listed - passing or table.listed)


def _require_free_to_go(table: Table) -> None:
    if table.hosting and table.is_live:
        table.require_not_a_class()  # where resigning is no way out either
        raise TableError.of("forbidden-hosted-leave")


def _without(table: Table, number: int) -> Table:
    """A tournament's table keeps the seat for its entrant, and is played out whoever has gone."""
    if table.status == "waiting" and not table.hosting:
        needs_host = table.needs_host or table.is_hosts(table.seats[number])
        return with_a_host(replace(vacated(table, number), needs_host=needs_host))
    seat = table.seats[number]
    if table.status == "waiting" and not seat.stand_in:  # it waits as if they had never come
        return table.with_seat(number, Seat(name=seat.name, person=seat.person, reserved=True))
    if table.status != "playing":
        return table
    table = table.with_seat(
        number, seat._replace(left=True, stand_in=seat.stand_in or table.stand_in_level)
    )
    is_deserted = not table.hosting and all(s.left for s in table.seats if s.person)
    return abandoned(table) if is_deserted else table


def _forfeited(table: Table, number: int, how: Forfeit) -> Table:
    seat = table.seats[number]
    if seat.person is None or seat.forfeit:
        return table
    return table.with_seat(number, seat._replace(forfeit=how))
