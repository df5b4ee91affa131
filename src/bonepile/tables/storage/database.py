"""Opening SQLite or PostgreSQL, and bringing it up to date."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from bonepile.home import data_folder
from bonepile.rules.words import quoted
from bonepile.tables.errors import StorageError

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = int.from_bytes(b"bonepile")
_USE_LOCK = f"{int.from_bytes(b'bone')}, oid::int"
"""Of a row of `pg_namespace`. Every connection shares it, so that a restore can tell of them."""
_OF_OUR_SCHEMA = "FROM pg_namespace WHERE nspname = current_schema()"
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
    url = url_of(given)
    with explaining("refused-database", url):
        engine = engine_for(url)
        try:
            migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def reading(url: URL) -> Iterator[tuple[Connection, str]]:
    """A database of ours that is already there, and its version. Nothing is made or migrated."""
    with explaining("refused-database", url):
        if is_sqlite(url) and "uri" not in url.query:
            path = Path(str(url.database)).absolute()
            if not path.is_file():
                raise StorageError.of("refused-database-missing", place=place_of(url))
            engine = _read_only_sqlite(path)
        else:
            engine = engine_for(url)
        with disposing(engine), engine.connect() as connection:
            if (version := stored_version(connection)) is None:
                raise StorageError.of("refused-database-missing", place=place_of(url))
            connection.rollback()
            yield connection, version


def take_sole_use(engine: Engine) -> bool:
    """False if a server or another command has the database. Else they wait until `dispose`.

    The lock belongs to the pool's one connection, so never check out two at once.
    """
    with engine.connect() as connection:
        if not is_sqlite(engine.url):
            locking = f"SELECT pg_try_advisory_lock({_USE_LOCK}) {_OF_OUR_SCHEMA}"
            return connection.exec_driver_sql(locking).scalar() is not False
        # In WAL mode even an idle connection holds a shared lock on the file.
        connection.exec_driver_sql("PRAGMA busy_timeout = 500")
        connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        try:
            connection.exec_driver_sql("BEGIN EXCLUSIVE")
        except OperationalError as error:
            if getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                return False
            raise
        connection.commit()
        return True


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def explaining(name: str, url: URL) -> Iterator[None]:
    """Turns a failure of the database or the disk into the refusal of that name."""
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        raise StorageError.of(name, place=place_of(url), cause=cause_of(error)) from None


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def place_of(url: URL) -> str:
    """For a message: it has no password."""
    return str(url.database if is_sqlite(url) else url.set(drivername="postgresql", query={}))


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0]


def url_of(given: str | None) -> URL:
    if given is None or "://" not in given:
        path = Path(given).expanduser() if given else data_folder() / "bonepile.sqlite3"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise StorageError.of("refused-database-url") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if not is_sqlite(url):
        raise StorageError.of("refused-database-kind", given=quoted(url.drivername))
    if url.database in (None, "", ":memory:"):
        raise StorageError.of("refused-database-file")
    return url.set(drivername="sqlite")


def engine_for(url: URL) -> Engine:
    """Makes a missing SQLite file, but migrates nothing."""
    return _sqlite(url) if is_sqlite(url) else _postgres(url)


def _sqlite(url: URL) -> Engine:
    if "uri" not in url.query and not (path := Path(str(url.database))).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it holds the secrets of matches in play
    # Last in, first out: a connection must read every page again after another has written.
    engine = create_engine(
        url, hide_parameters=True, pool_use_lifo=True, connect_args={"timeout": _TIMEOUT}
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = "IMMEDIATE"
        _use_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # or erased names would stay in free pages

    return engine


def _read_only_sqlite(path: Path) -> Engine:
    # A reader makes a -wal file if there is none, which a read-only disk refuses. With none, no
    # server has the database open.
    path = path.resolve()
    is_immutable = not (os.access(path.parent, os.W_OK) or Path(f"{path}-wal").exists())
    # Not `as_uri` as it is: SQLite refuses the host that it finds in a Windows network path.
    place = re.sub("^file://(?!/)", "file:////", path.as_uri())
    uri = f"{place}?mode=ro&immutable={int(is_immutable)}"
    return create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, timeout=_TIMEOUT, uri=True)
    )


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
        connection.execute(f"SELECT pg_advisory_lock_shared({_USE_LOCK}) {_OF_OUR_SCHEMA}")
        connection.commit()

    return engine


def known_versions() -> list[str]:
    return sorted(path.name[1:5] for path in (_MIGRATIONS / "versions").glob("v*.py"))


def migrate(engine: Engine, version: str | None = None) -> None:
    """To that version of the schema, or else the latest."""
    version = version or known_versions()[-1]
    with engine.connect() as connection:
        if stored_version(connection) == version:
            return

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
        command.upgrade(config, version)


def stored_version(connection: Connection) -> str | None:
    """Refuses one that this release does not know."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if found is not None and found not in known_versions():
        raise StorageError.of("refused-database-newer")
    return found
