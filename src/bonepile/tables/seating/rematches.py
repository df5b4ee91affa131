"""Another match for the same people."""

from collections.abc import Collection
from dataclasses import replace
from time import time

from bonepile.records.proof import new_secret
from bonepile.tables.errors import TableError
from bonepile.tables.model.identity import THIS_COMPUTER, new_code, new_id
from bonepile.tables.model.table import STAND_IN_LEVEL, Seat, Table


def call_rematch(table: Table, token: str | None, lapsed: str | None) -> Table:
    """`lapsed` is the id of an earlier rematch that can no longer be played."""
    table.player(token)
    table.require_unhosted()
    if table.is_live:
        raise TableError.of("not_over")
    return replace(table, rematch=new_id()) if table.rematch in (None, lapsed) else table


def was_called_off(rematch: Table) -> bool:
    return rematch.status == "abandoned" and rematch.match is None


def rematch_of(
    table: Table, token: str | None, maker: str, is_first: bool, custom_bots: Collection[str] = ()
) -> Table:
    """The table that `table.rematch` names. One that was called off may still hold the code."""
    assert table.rematch
    caller = table.role_of(token).device
    # Whoever calls it must be able to give away the seats of those who do not come back.
    host = table.host.including([caller])
    seats = tuple(_kept(seat, custom_bots) for seat in table.seats)
    listed = (table.listed & {THIS_COMPUTER}) | {caller}
    code = table.terms.code if is_first else new_code()
    terms = replace(table.terms, secret=new_secret(), code=code, made=time())
    return Table(table.rematch, terms, host, seats, listed, time(), maker=maker)


def _kept(seat: Seat, custom_bots: Collection[str]) -> Seat:
    if seat.is_custom and seat.level not in custom_bots:  # the server has restarted without it
        return Seat(STAND_IN_LEVEL)
    return Seat(seat.level, seat.name, seat.person, seat.person is not None)
