"""Putting a backup's rows into SQLite or PostgreSQL: all of them, or none."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Engine, MetaData, delete, inspect, literal, select, table
from sqlalchemy.exc import DatabaseError

from bonepile.home import data_folder
from bonepile.tables.errors import StorageError
from bonepile.tables.storage import schema
from bonepile.tables.storage.backup_files import check_file, draft_file, publish
from bonepile.tables.storage.backups import (
    copy_rows,
    count_games,
    dated_path,
    is_sound,
    our_tables,
    write_backup,
)
from bonepile.tables.storage.database import (
    disposing,
    engine_for,
    explaining,
    is_sqlite,
    migrate,
    place_of,
    stored_version,
    take_sole_use,
    url_of,
)
from bonepile.tables.storage.invitations import read_invitation

_NOT_DATA = {"alembic_version", schema.invitation.name, schema.presence.name}
"""A server that nobody has played on may have rows in these."""


class Restored(NamedTuple):
    place: str
    games: int
    replaced: Path | None
    """The backup of what the database held before."""
    is_for_members: bool
    kept_invitation: bool


@contextmanager
def opened_backup(copy: Path) -> Iterator[Connection]:
    """Checks a backup and brings it up to date, so give it a copy."""
    check_file(copy)
    with disposing(engine_for(url := url_of(str(copy)))) as engine:
        damaged = StorageError.of("refused-restore-damaged")
        with explaining("refused-restore-unprepared", url), _refusing_damage(damaged):
            with engine.connect() as connection:
                _check_contents(connection)
            migrate(engine)
        with engine.connect() as connection:
            if not _has_our_columns(connection):
                raise StorageError.of("refused-restore-wrong")
            yield connection


def restore(backup: Connection, database: str | None, replace: bool) -> Restored:
    url = url_of(database)
    place = place_of(url)
    with explaining("refused-restore-failed", url), disposing(engine_for(url)) as engine:
        with _refusing_damage(StorageError.of("refused-restore-over-damaged", place=place)):
            if not take_sole_use(engine):
                raise StorageError.of("refused-restore-in-use", place=place)
            replaced = _save_any_data(engine, replace)
        migrate(engine)
        with engine.begin() as target:
            tables = our_tables(backup)
            # Or restoring would open the server, or let in a link that was changed for a reason.
            kept = read_invitation(target) is not None
            if kept:
                tables.remove(tables.tables[schema.invitation.name])
            _replace_rows(tables, backup, target)
            is_for_members = read_invitation(target) is not None
            return Restored(place, count_games(target), replaced, is_for_members, kept)


def _check_contents(backup: Connection) -> None:
    if not is_sound(backup) or backup.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError.of("refused-restore-damaged")
    if not all(map(inspect(backup).has_table, ["alembic_version", "tables", "moves"])):
        raise StorageError.of("refused-restore-wrong")
    try:
        version = stored_version(backup)
    except StorageError:
        raise StorageError.of("refused-restore-newer") from None
    if version is None:
        raise StorageError.of("refused-restore-wrong")


def _has_our_columns(backup: Connection) -> bool:
    found = inspect(backup).get_multi_columns()
    return all(
        {column["name"] for column in found.get((None, name), [])} == set(ours.c.keys())
        for name, ours in schema.metadata.tables.items()
    )


@contextmanager
def _refusing_damage(refusal: StorageError) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        name = getattr(error.orig, "sqlite_errorname", "")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise refusal from None
        raise


def _save_any_data(engine: Engine, replace: bool) -> Path | None:
    url, place = engine.url, place_of(engine.url)
    with engine.connect() as target:
        if is_sqlite(url) and not is_sound(target):
            raise StorageError.of("refused-restore-over-damaged", place=place)
        version = stored_version(target)
        names = set(inspect(target).get_table_names()) - _NOT_DATA
        if version is None or not any(_has_rows(target, name) for name in names):
            return None
        if not replace:
            raise StorageError.of("refused-restore-not-empty", place=place)
        target.rollback()
        folder = Path(place).parent if is_sqlite(url) else data_folder()
        folder.mkdir(parents=True, exist_ok=True)
        with draft_file(folder) as draft:
            write_backup(target, version, draft, place)
            publish(draft, path := dated_path(folder, "replaced"))
        return path


def _has_rows(connection: Connection, name: str) -> bool:
    return connection.scalar(select(literal(1)).select_from(table(name)).limit(1)) is not None


def _replace_rows(tables: MetaData, backup: Connection, target: Connection) -> None:
    for each in reversed(tables.sorted_tables):
        target.execute(delete(each))
    copy_rows(tables, backup, target)
