"""Opening SQLite or PostgreSQL, and bringing it up to date."""

import sqlite3
import time
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from bonepile.home import data_folder
from bonepile.rules.words import quoted
from bonepile.tables.errors import StorageError

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = int.from_bytes(b"bonepile")
_TIMEOUT = 10
"""Seconds to wait for a lock or a connection."""
_POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
    "application_name": "bonepile",
    "client_encoding": "utf8",  # or an SQL_ASCII database would give its text as bytes
}


def open_database(given: str | None) -> Engine:
    """`given` is a URL or the path of an SQLite file. None is the file in the data folder."""
    url = _url_of(given)
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgres(url)
        try:
            _migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    except (SQLAlchemyError, OSError) as error:
        place = url.database if url.get_backend_name() == "sqlite" else url.set(query={})
        raise StorageError.of("refused-database", place=place, cause=cause_of(error)) from None
    return engine


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0]


def _url_of(given: str | None) -> URL:
    if given is None or "://" not in given:
        path = Path(given).expanduser() if given else data_folder() / "bonepile.sqlite3"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise StorageError.of("refused-database-url") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StorageError.of("refused-database-kind", given=quoted(url.drivername))
    if url.database in (None, "", ":memory:"):
        raise StorageError.of("refused-database-file")
    return url.set(drivername="sqlite")


def _sqlite(url: URL) -> Engine:
    if "uri" not in url.query and not (path := Path(str(url.database))).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it holds the secrets of matches in play
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _TIMEOUT})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = "IMMEDIATE"
        _use_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """Switching to WAL does not wait for another process as other statements do."""
    give_up = time.monotonic() + _TIMEOUT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_READONLY"):
                return
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _postgres(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise StorageError.of("refused-database-driver")
    url = url.set(query={**_POSTGRES_DEFAULTS, **url.query})
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # A server that freezes in mid-commit must not keep its tables locked.
        connection.execute(f"SET idle_in_transaction_session_timeout = '{3 * _TIMEOUT}s'")
        connection.commit()

    return engine


def _migrate(engine: Engine) -> None:
    known = sorted(path.name[1:5] for path in (_MIGRATIONS / "versions").glob("v*.py"))
    with engine.connect() as connection:
        found = _stored_version(connection)
    if found == known[-1]:
        return
    if found is not None and found not in known:
        raise StorageError.of("refused-database-newer")

    # Imported only now: most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    with engine.begin() as connection:
        # Of several servers that start together, one migrates and the others find it done.
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _stored_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
