"""The part of the database that holds a player's puzzles, graded matches and drills."""

import sqlalchemy as sql
from sqlalchemy import Column, Double, Index, Integer, Text

from bonepile.tables.storage.schema import metadata, owned_by_player, owned_by_table

puzzle_attempts = sql.Table(
    "puzzle_attempts",
    metadata,
    owned_by_player(),
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),  # empty unless it was that day's puzzle
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("tries", Text, nullable=False),  # a move on each line
    Column("outcome", Text),
)

graded_matches = sql.Table(
    "graded_matches",
    metadata,
    owned_by_player(),
    Column("table_id", Text, primary_key=True),  # no foreign key: a grade outlives its table
    Column("game", Text, nullable=False),
    Column("ended", Double, nullable=False),
    Column("decisions", Integer, nullable=False),  # none, if the match does not show their skill
    Column("lost", Double, nullable=False),
    Column("mistakes", Text, nullable=False),
)

drills = sql.Table(
    "drills",
    metadata,
    owned_by_player(),
    owned_by_table(),
    Column("hand", Integer, primary_key=True, autoincrement=False),
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("decision", Text, nullable=False),
    Column("passes", Integer, nullable=False),
    Column("due", Double),  # null once it is learned
    Index("drills_table", "table_id"),
)
