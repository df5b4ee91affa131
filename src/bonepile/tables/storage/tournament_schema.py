"""The part of the database that holds tournaments and classes.

A table's transaction writes only rows that are that table's own, and never the tournament's. So the
host's result cannot be overwritten, and tables that end together wait for no common lock.
"""

import sqlalchemy as sql
from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Text, UniqueConstraint

from bonepile.tables.storage.schema import metadata


def _owned_by_tournament() -> Column[str]:
    tournament = ForeignKey("tournaments.id", ondelete="CASCADE")
    return Column("tournament_id", Text, tournament, primary_key=True)


def _counter(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


tournaments = sql.Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("summary", Text, nullable=False),  # so that a list need not read the state
    Column("evening", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("due", Double),  # when its tables must next be brought in line with it
    Column("maker", Text, nullable=False),
    UniqueConstraint("code", name="tournaments_code"),
    Index("tournaments_due", "due"),
    Index("tournaments_maker", "maker"),
)

rounds = sql.Table(
    "rounds",
    metadata,
    _owned_by_tournament(),
    _counter("evening"),
    _counter("number"),
    Column("state", Text, nullable=False),
)

round_matches = sql.Table(
    "round_matches",
    metadata,
    _owned_by_tournament(),
    Column("table_id", Text, primary_key=True),  # no foreign key: a result outlives its table
    Column("evening", Integer, nullable=False),
    Column("result", Text),
    Index("round_matches_evening", "tournament_id", "evening"),
)

tournament_listings = sql.Table(
    "tournament_listings",
    metadata,
    _owned_by_tournament(),
    Column("device", Text, primary_key=True),
    Column("is_host", sql.Boolean, nullable=False),
    Index("tournament_listings_device", "device"),
)

sums = sql.Table(
    "sums",
    metadata,
    _owned_by_tournament(),
    Column("table_id", Text, primary_key=True),  # no foreign key: a report outlives its tables
    _counter("hand"),
    _counter("throw"),
    _counter("entrant"),
    Column("offered", Text, primary_key=True),
    Column("total", Integer, nullable=False),
    Column("kind", Text, nullable=False),
)
