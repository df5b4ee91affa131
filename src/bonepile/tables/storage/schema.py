"""The database as it is today. A change here needs a migration, and a test holds the two equal.

Whatever belongs to a table refers to it with `owned_by_table`, and so is deleted with it.
Whatever is a player's has a `player_id`, and so is exported, merged and erased with them.
"""

import sqlalchemy as sql
from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Text, UniqueConstraint

metadata = sql.MetaData()


def owned_by_table() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def owned_by_player(primary_key: bool = True) -> Column[str]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Text, player, primary_key=primary_key, nullable=False)


tables = sql.Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text),  # only while the code leads here: a rematch takes it over
    Column("terms", Text, nullable=False),
    Column("seating", Text, nullable=False),
    Column("standing", Text, nullable=False),  # the scores, so that a list needs no replay
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("turn_began", Double, nullable=False),
    Column("due", Double),
    Column("maker", Text, nullable=False, server_default=""),
    UniqueConstraint("code", name="tables_code"),
    Index("tables_due", "due"),
    Index("tables_maker", "maker"),
)

moves = sql.Table(
    "moves",
    metadata,
    owned_by_table(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("command", Text, nullable=False),
    Column("line", Text, nullable=False),  # as in a record, with what chance gave
    UniqueConstraint("table_id", "command", name="moves_command"),
    sqlite_with_rowid=False,
)

deals = sql.Table(
    "deals",
    metadata,
    owned_by_table(),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("tiles", Text, nullable=False),  # a line for each seat
    sqlite_with_rowid=False,
)

imports = sql.Table(
    "imports", metadata, owned_by_table(), Column("record", sql.LargeBinary, nullable=False)
)

listings = sql.Table(
    "listings",
    metadata,
    owned_by_table(),
    Column("device", Text, primary_key=True),
    Index("listings_device", "device"),
    sqlite_with_rowid=False,
)

reviews = sql.Table(
    "reviews",
    metadata,
    owned_by_table(),
    Column("edition", Integer, primary_key=True, autoincrement=False),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("step", Integer, primary_key=True, autoincrement=False),  # the first of a part
    Column("findings", Text, nullable=False),
)

review_claims = sql.Table(
    "review_claims",
    metadata,
    owned_by_table(),
    Column("server", Text, nullable=False),
    Column("expires", Double, nullable=False),
)

presence = sql.Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("people", Text, nullable=False),
    Column("watchers", Integer, nullable=False),
    Column("expires", Double, nullable=False),
)

players = sql.Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("face", Text),
    Column("made", Double, nullable=False),
    Column("maker", Text, nullable=False),
    Index("players_maker", "maker"),
)

devices = sql.Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    owned_by_player(primary_key=False),
    # One that is signed out stays, because the player's games are still listed under it.
    Column("kind", Text, nullable=False),
    Index("devices_player", "player_id"),
)

links = sql.Table(
    "links",
    metadata,
    owned_by_player(),
    Column("digest", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Column("used", sql.Boolean, nullable=False),
    UniqueConstraint("digest", name="links_digest"),
)

ratings = sql.Table(
    "ratings",
    metadata,
    owned_by_player(),
    Column("game", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("doubt", Double, nullable=False),
    Column("matches", Integer, nullable=False),
)

results = sql.Table(
    "results",
    metadata,
    owned_by_player(),
    Column("match", Text, primary_key=True),
    Column("table_id", Text, nullable=False),  # no foreign key: a result outlives its table
    Column("game", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("time", Double, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("level", Text),
    Column("score", Double, nullable=False),
    Column("contests", Text, nullable=False),  # enough to rate it again, after a merge
    Column("rating_before", Double, nullable=False),
    Column("rating", Double, nullable=False),
    Column("doubt", Double, nullable=False),
    Index("results_in_order", "player_id", "game", "number"),
)

invitation = sql.Table(  # one row while the server is for members only
    "invitation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("key", Text, nullable=False),
    Column("cookie", Text, nullable=False),
    Column("address", Text, nullable=False),
)


def tables_of_players() -> list[sql.Table]:
    return [table for table in metadata.sorted_tables if "player_id" in table.c]
