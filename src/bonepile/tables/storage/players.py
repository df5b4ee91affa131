"""Players and their devices, as the database holds them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select, update

from bonepile.tables.model.identity import THIS_COMPUTER, Device
from bonepile.tables.model.player import Player
from bonepile.tables.model.table import Table
from bonepile.tables.storage.schema import devices, players

Kind = Literal["browser", "local", "computer", "signed out"]
"""Each `local` browser is on a personal server's `computer`, and shares its player."""


class Recognised(NamedTuple):
    device: Device
    player: Player | None
    is_stored: bool
    """Whether the device is on record as that player's."""


def recognised(connection: Connection, device: Device) -> Recognised:
    while (own := _row_of(connection, device.id)) and own[1] == "signed out":
        device = device.successor()
    found = (_row_of(connection, THIS_COMPUTER) if device.is_local else None) or own
    if found is None:
        return Recognised(device, None, is_stored=False)
    player = found[0]
    known = devices_of(connection, player.id)
    local = frozenset(each for each in known if device.is_local and known[each] == "local")
    device = replace(device, others=frozenset(known) - local, apart=local - {device.id})
    is_stored = not device.is_local or own == (player, "local")
    return Recognised(device, player, is_stored)


def devices_of(connection: Connection, player: str) -> dict[str, Kind]:
    rows = connection.execute(select(devices.c.id, devices.c.kind).filter_by(player_id=player))
    return {row.id: row.kind for row in rows}


def signed_out_among(connection: Connection, ids: Iterable[str]) -> list[str]:
    query = select(devices.c.id).filter_by(kind="signed out").where(devices.c.id.in_(list(ids)))
    return list(connection.scalars(query))


def player_with(connection: Connection, device: str) -> Player | None:
    found = _row_of(connection, device)
    return found[0] if found else None


def made_by(connection: Connection, maker: str, since: float) -> int:
    recent = players.c.maker == maker, players.c.made > since
    return connection.execute(select(func.count()).where(*recent)).scalar_one()


def change_profile(connection: Connection, player: str, changes: dict[str, str | None]) -> None:
    connection.execute(update(players).filter_by(id=player), changes)


def lock(connection: Connection, player_ids: Iterable[str]) -> list[str]:
    """Keeps other servers off these players until the commit. Gives those that still exist."""
    own = players.c.id.in_(list(player_ids))
    if connection.dialect.name == "sqlite":  # where only a write takes the lock
        connection.execute(update(players).where(own).values(name=players.c.name))
    query = select(players.c.id).where(own).order_by(players.c.id)
    return list(connection.scalars(query.with_for_update()))


def players_at(connection: Connection, table: Table) -> dict[int, str]:
    """The id of the player who sat down in each seat, unless they have been erased."""
    # Seats from before there were players know only their devices.
    sat_with = {
        number: seat.owner or seat.sitter.keys[0].device
        for number, seat in enumerate(table.seats)
        if seat.sitter and (seat.owner or seat.sitter.keys)
    }
    query = select(devices).where(devices.c.id.in_(list(sat_with.values())))
    owners = {row.id: row.player_id for row in connection.execute(query)}
    return {number: owners[device] for number, device in sat_with.items() if device in owners}


def player_at(connection: Connection, table: Table, number: int) -> str | None:
    return players_at(connection, table).get(number)


def _row_of(connection: Connection, device: str) -> tuple[Player, Kind] | None:
    query = select(players.c.id, players.c.name, players.c.face, devices.c.kind).join(devices)
    row = connection.execute(query.where(devices.c.id == device)).first()
    return (Player(row.id, row.name, row.face), row.kind) if row else None
