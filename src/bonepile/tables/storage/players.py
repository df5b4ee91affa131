"""Players and their devices, as the database holds them."""

from dataclasses import replace
from time import time
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from bonepile.tables.model.identity import Device, new_id
from bonepile.tables.model.player import Player
from bonepile.tables.model.table import Table
from bonepile.tables.storage.schema import devices, players


class Recognised(NamedTuple):
    device: Device
    player: Player | None
    is_stored: bool
    """Whether the device is on record as that player's."""


def recognised(connection: Connection, device: Device) -> Recognised:
    player = _player_with(connection, device.id)
    return Recognised(replace(device), player, player is not None)


def register(connection: Connection, device: Device, maker: str) -> None:
    player = new_id()
    connection.execute(insert(players).values(id=player, name="", made=time(), maker=maker))
    connection.execute(insert(devices).values(id=device.id, player_id=player, kind="browser"))


def made_by(connection: Connection, maker: str, since: float) -> int:
    recent = players.c.maker == maker, players.c.made > since
    return connection.execute(select(func.count()).where(*recent)).scalar_one()


def player_at(connection: Connection, table: Table, number: int) -> str | None:
    """The id of the player who sat down in a seat, unless they have been erased."""
    person = table.seats[number].sitter
    player = _player_with(connection, person.keys[0].device) if person and person.keys else None
    return player.id if player else None


def _player_with(connection: Connection, device: str) -> Player | None:
    query = select(players.c.id, players.c.name, players.c.face).join(devices)
    row = connection.execute(query.where(devices.c.id == device)).first()
    return Player(*row) if row else None
