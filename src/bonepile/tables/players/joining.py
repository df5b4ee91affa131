"""How a device comes to be a player's: as a new one, or by their private link."""

import secrets
from time import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.model.identity import THIS_COMPUTER, Device, digest, new_id
from bonepile.tables.model.player import Player
from bonepile.tables.storage import schema
from bonepile.tables.storage.players import Kind, devices_of, lock, player_with, recognised
from bonepile.tables.storage.practice_schema import puzzle_attempts
from bonepile.tables.storage.results import rate_again, ratings_of, results_of
from bonepile.tables.storage.schema import devices, links, players

LINK_SECONDS = 3600
MOST_DEVICES = 8
"""Signed in at once, which is as many as a seat has keys for."""
MOST_DEVICES_EVER = 200


def register(connection: Connection, device: Device, maker: str) -> None:
    """Give the device a player: a new one or, on a personal server, the computer's."""
    own = player_with(connection, device.id)
    computers = player_with(connection, THIS_COMPUTER) if device.is_local else None
    if known := computers or own:
        player = known.id
    else:
        player = new_id()
        connection.execute(insert(players).values(id=player, name="", made=time(), maker=maker))
    if own is None:
        _add_device(connection, player, device.id, "browser")
    elif own.id != player:
        _merge(connection, own.id, into=player)
    if device.is_local:
        connection.execute(update(devices).filter_by(id=device.id).values(kind="local"))
        if computers is None:
            _add_device(connection, player, THIS_COMPUTER, "computer")


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def set_link(connection: Connection, player: str, secret: str | None) -> None:
    """A player has one link at a time. With None, they have none."""
    connection.execute(delete(links).filter_by(player_id=player))
    if secret:
        expires = time() + LINK_SECONDS
        row = {"player_id": player, "digest": digest(secret), "expires": expires, "used": False}
        connection.execute(insert(links), row)


class Offer(NamedTuple):
    """Whom a link would bring, and whom the device has now."""

    linked: Player
    own: Player | None


def offer_of(connection: Connection, secret: str, device: Device) -> Offer:
    """A used link is good only on its player's devices, where a lost answer may be asked again."""
    own = recognised(connection, device).player
    valid = links.c.digest == digest(secret), links.c.expires > time()
    row = connection.execute(select(players, links.c.used).join(links).where(*valid)).first()
    if row is None or (row.used and (own is None or own.id != row.id)):
        raise TableError.of("not_found-link")
    return Offer(Player(row.id, row.name, row.face), own)


def follow_link(connection: Connection, secret: str, device: Device) -> None:
    """All that the device's own player has goes to the link's."""
    linked, own = offer_of(connection, secret, device)
    if own and own.id == linked.id:
        return
    lock(connection, [player.id for player in (linked, own) if player])
    unused = update(links).filter_by(digest=digest(secret), used=False)
    if not connection.execute(unused.values(used=True)).rowcount:
        raise TableError.of("not_found-link")
    if own:
        _merge(connection, own.id, into=linked.id)
    else:
        _add_device(connection, linked.id, device.id, "browser")
    if device.is_local:
        register(connection, device, maker="")
    kinds = list(devices_of(connection, linked.id).values())
    if kinds.count("browser") > MOST_DEVICES:
        raise TableError.of("over_quota-devices", limit=MOST_DEVICES)
    if len(kinds) - kinds.count("local") > MOST_DEVICES_EVER:
        raise TableError.of("over_quota-devices-ever", limit=MOST_DEVICES_EVER)


def _add_device(connection: Connection, player: str, device: str, kind: Kind) -> None:
    connection.execute(insert(devices).values(id=device, player_id=player, kind=kind))


def _merge(connection: Connection, player: str, into: str) -> None:
    """Where both have a row with one key, such as for the same puzzle, that of `into` is kept."""
    if len(lock(connection, [player, into])) < 2:
        raise Conflict
    theirs, ours = (
        {row.game: row.matches for row in ratings_of(connection, each)} for each in (player, into)
    )
    set_link(connection, player, None)
    _drop_unsolved(connection, into, solved_by=player)
    for table in schema.tables_of_players():
        moving = update(table).where(table.c.player_id == player)
        if table.c.player_id.primary_key:
            kept = table.alias()
            keys = [kept.c[c.name] == c for c in table.primary_key if c.name != "player_id"]
            moving = moving.where(~exists().where(kept.c.player_id == into, *keys))
        connection.execute(moving.values(player_id=into))
    for game in theirs.keys() & ours.keys():
        against_each_other = len(results_of(connection, player, game))  # those that did not move
        rate_again(connection, into, game, theirs[game] + ours[game] - against_each_other)
    old = connection.execute(select(players).filter_by(id=player)).one()
    connection.execute(update(players).filter_by(id=into, name="").values(name=old.name))
    connection.execute(update(players).filter_by(id=into, face=None).values(face=old.face))
    connection.execute(delete(players).filter_by(id=player))


def _drop_unsolved(connection: Connection, player: str, solved_by: str) -> None:
    """Or a single try on another device would break a streak."""
    own, other = puzzle_attempts, puzzle_attempts.alias()
    same = [other.c[name] == own.c[name] for name in ("game", "day", "number")]
    solved = exists().where(other.c.player_id == solved_by, other.c.outcome == "solved", *same)
    unsolved = own.c.player_id == player, own.c.outcome.is_distinct_from("solved")
    connection.execute(delete(own).where(*unsolved, solved))
