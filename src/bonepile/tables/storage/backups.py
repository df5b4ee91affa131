"""Copying a database as it was at one moment, while servers go on writing to it."""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, MetaData, func, insert, select

from bonepile.tables.errors import StorageError
from bonepile.tables.storage import schema
from bonepile.tables.storage.backup_files import add_checksum
from bonepile.tables.storage.database import (
    disposing,
    engine_for,
    explaining,
    is_sqlite,
    migrate,
    place_of,
    reading,
    url_of,
)

_ROWS_AT_ONCE = 2000


def dated_path(folder: Path, stem: str) -> Path:
    """A name that is free, even for the second backup in one second."""
    name = f"{stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{name}{f'_{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(path for path in paths if not path.exists())


def write_backup(source: Connection, version: str, draft: Path, place: str) -> int:
    """Into an empty file, in the source's own version of the schema. Returns its count of games."""
    if is_sqlite(source.engine.url):
        if not is_sound(source):
            raise StorageError.of("refused-backup-of-damaged", place=place)
        source.exec_driver_sql("VACUUM INTO ?", (str(draft),))  # which leaves out what was erased
    else:
        _copy_from_postgres(source, version, draft)
    add_checksum(draft)
    with reading(url_of(str(draft))) as (copy, _):
        return count_games(copy)


def back_up(database: str | None, draft: Path) -> int:
    url = url_of(database)
    with reading(url) as (source, version), explaining("refused-backup-failed", url):
        return write_backup(source, version, draft, place_of(url))


def is_sound(sqlite: Connection) -> bool:
    return sqlite.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"


def count_games(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.tables)).scalar_one()


def our_tables(sqlite: Connection) -> MetaData:
    """As the migrations made them, which for an older version is not what `schema` says."""
    found = MetaData()
    found.reflect(sqlite, only=lambda name, _: name != "alembic_version")
    return found


def copy_rows(tables: MetaData, source: Connection, target: Connection) -> None:
    for table in tables.sorted_tables:
        rows = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


def _copy_from_postgres(source: Connection, version: str, draft: Path) -> None:
    with disposing(engine_for(url_of(str(draft)))) as engine:
        migrate(engine, version)
        with engine.connect() as copy:
            copy.exec_driver_sql("PRAGMA journal_mode = DELETE")
            source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            copy_rows(our_tables(copy), source, copy)
            copy.commit()
    source.rollback()
