"""Lasting players, with their devices, links, ratings and results. Each device becomes a player."""

import json
import secrets
from time import time

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"
_THIS_COMPUTER = "local"


def _owner(primary_key: bool = True) -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text, player, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    players = op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("face", sa.Text),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("maker", sa.Text, nullable=False),
    )
    op.create_index("players_maker", "players", ["maker"])
    devices = op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        _owner(primary_key=False),
        sa.Column("kind", sa.Text, nullable=False),
    )
    op.create_index("devices_player", "devices", ["player_id"])
    op.create_table(
        "links",
        _owner(),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("used", sa.Boolean, nullable=False),
        sa.UniqueConstraint("digest", name="links_digest"),
    )
    op.create_table(
        "ratings",
        _owner(),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("doubt", sa.Double, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
    )
    op.create_table(
        "results",
        _owner(),
        sa.Column("match", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("level", sa.Text),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("contests", sa.Text, nullable=False),
        sa.Column("rating_before", sa.Double, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("doubt", sa.Double, nullable=False),
    )
    op.create_index("results_in_order", "results", ["player_id", "game", "number"])
    _make_players(players, devices)


def _make_players(players: sa.Table, devices: sa.Table) -> None:
    """One for each device, but the browsers of a personal server's computer share theirs."""
    listed, local, names = _read_tables()
    player_rows: dict[str, dict[str, object]] = {}
    device_rows, now = [], time()
    for device in listed:
        is_local = device in local or device == _THIS_COMPUTER
        row = {"id": secrets.token_hex(12), "name": "", "made": now, "maker": ""}
        player = player_rows.setdefault(_THIS_COMPUTER if is_local else device, row)
        player["name"] = player["name"] or names.get(device, "")
        kind = "computer" if device == _THIS_COMPUTER else "local" if is_local else "browser"
        device_rows.append({"id": device, "player_id": player["id"], "kind": kind})
    op.bulk_insert(players, list(player_rows.values()))
    op.bulk_insert(devices, device_rows)


def _read_tables() -> tuple[list[str], set[str], dict[str, str]]:
    """Every device with a game, those on this computer, and the name that each last sat under."""
    listed: set[str] = set()
    local, names = set(), {}
    query = sa.text("SELECT seating FROM tables ORDER BY updated")
    for text in op.get_bind().scalars(query, execution_options={"yield_per": 1000}):
        seating = json.loads(text)
        listed.update(seating["listed"])
        host_keys = seating["host"][1]
        if _THIS_COMPUTER in seating["listed"] and host_keys:
            local.add(host_keys[0][0])
        people = [seat for seat in seating["seats"] if seat["person"] and seat["person"][1]]
        sat_with = [seat["person"][1][0][0] for seat in people]
        for seat, device in zip(people, sat_with, strict=True):
            if seat["name"] and sat_with.count(device) == 1:  # or several people shared the device
                names[device] = seat["name"]
    return sorted(listed), local, names
