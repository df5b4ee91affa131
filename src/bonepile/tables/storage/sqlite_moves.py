"""Ordinary moves at many tables, stored in SQLite by two statements in all.

The writing thread lets go of Python's lock at each statement, and getting it back from a busy event
loop costs more than the statement does. PostgreSQL has no part in this: a statement that changed
several rows would lock them in an order of its own.
"""

import sqlite3
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Engine

from bonepile.tables.errors import Conflict
from bonepile.tables.model.table import Table
from bonepile.tables.storage.rows import (
    PROGRESS_COLUMNS,
    keeps_standing,
    last_line,
    progress_values,
    standing_of,
)

_FIRST_WITH_UPDATE_FROM = 3, 33


class OrdinaryMove(NamedTuple):
    """A change that adds a move and alters the table's progress, and writes nothing else."""

    progress: tuple[object, ...]
    move: tuple[object, ...]


def can_store_together(engine: Engine) -> bool:
    is_sqlite = engine.dialect.name == "sqlite"
    return is_sqlite and sqlite3.sqlite_version_info >= _FIRST_WITH_UPDATE_FROM


def as_ordinary_move(before: Table, after: Table) -> OrdinaryMove | None:
    if (
        after.version == before.version
        or after.seats is not before.seats
        or after.listed is not before.listed
        or after.hands_dealt != before.hands_dealt
        or after.hosting
    ):
        return None
    standing = None if keeps_standing(before, after) else standing_of(after)
    return OrdinaryMove(
        (before.id, before.revision, *progress_values(after, standing)),
        (after.id, after.version, after.last_command, last_line(after)),
    )


def save_ordinary_moves(connection: Connection, moves: Sequence[OrdinaryMove]) -> None:
    """Raises Conflict, or IntegrityError, if another write came first at any of the tables."""
    progress = tuple(chain.from_iterable(each.progress for each in moves))
    if connection.exec_driver_sql(_update(len(moves)), progress).rowcount != len(moves):
        raise Conflict
    rows = tuple(chain.from_iterable(each.move for each in moves))
    connection.exec_driver_sql(_insert(len(moves)), rows)


@cache
def _update(rows: int) -> str:
    given = {name: f"column{number}" for number, name in enumerate(PROGRESS_COLUMNS, start=3)}
    given["standing"] = f"coalesce({given['standing']}, standing)"
    changes = ", ".join(f"{name} = {value}" for name, value in given.items())
    return (
        f"UPDATE tables SET {changes} FROM ({_values(rows, 2 + len(given))}) "
        "WHERE id = column1 AND revision = column2"
    )


@cache
def _insert(rows: int) -> str:
    return f"INSERT INTO moves (table_id, version, command, line) {_values(rows, 4)}"


def _values(rows: int, columns: int) -> str:
    return "VALUES " + ", ".join([f"({', '.join('?' * columns)})"] * rows)
