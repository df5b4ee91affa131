"""The host arranges the seats, and play starts."""

from collections.abc import Callable, Collection
from dataclasses import replace
from time import time

from bonepile.bots.ladder import level_named
from bonepile.tables.errors import TableError
from bonepile.tables.model.recording import first_deal
from bonepile.tables.model.table import Seat, Table
from bonepile.tables.seating.absence import vacated

HUMAN = "human"


def seat_for(kind: str, custom_bots: Collection[str] = ()) -> Seat:
    if named := [name for name in custom_bots if name.lower() == kind.strip().lower()]:
        return Seat(level=named[0])
    return Seat() if kind == HUMAN else Seat(level=level_named(kind))


def free(table: Table, token: str | None, number: int) -> Table:
    """Open a seat to anyone, whoever has it."""
    _require_arranging(table, token)
    return table if table.seat_numbered(number) == Seat() else vacated(table, number)


def assign(
    table: Table, token: str | None, number: int, kind: str, custom_bots: Collection[str] = ()
) -> Table:
    """Give a seat where nobody sits to a bot, or open it to anyone."""
    _require_arranging(table, token)
    if table.seat_numbered(number).sitter:
        raise TableError.of("seat_taken")
    return started_if_full(table.with_seat(number, seat_for(kind, custom_bots)))


def swap(table: Table, token: str | None, one: int, other: int) -> Table:
    _require_arranging(table, token)
    first, second = table.seat_numbered(one), table.seat_numbered(other)
    return table.with_seat(one, second).with_seat(other, first)


def start(
    table: Table, token: str | None, fill: str | None, is_present: Callable[[str], bool]
) -> Table:
    """For any player too, so that nobody waits for a host who has gone.

    `fill` is the level for the free seats. A guest may give it only while the host is away.
    """
    table.require_unhosted()
    is_host = table.role_of(token).is_host
    if not is_host:
        table.player(token)
    if table.status != "waiting":
        return table
    if all(seat.taken for seat in table.seats):
        return _started(table)
    if fill is None:
        raise TableError.of("seat_free")
    hosts = {seat.sitter.id for seat in table.seats if seat.sitter and table.is_hosts(seat)}
    if not is_host and (not hosts or any(map(is_present, hosts))):
        raise TableError.of("forbidden-fill")
    bot = Seat(level=level_named(fill))
    return _started(replace(table, seats=tuple(s if s.taken else bot for s in table.seats)))


def started_if_full(table: Table) -> Table:
    is_full = all(seat.taken for seat in table.seats)
    return _started(table) if is_full and table.terms.auto_start else table


def _started(table: Table) -> Table:
    return replace(table, status="playing", match=first_deal(table), turn_began=time())


def _require_arranging(table: Table, token: str | None) -> None:
    table.require_host(token)
    if table.status != "waiting":
        raise TableError.of("already_started")
