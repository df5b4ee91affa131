"""`bonepile backup` and `bonepile restore`, with real servers before and after."""

import errno
import io
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect, text

from bonepile.records.proof import verify
from bonepile.tables.storage import backups
from bonepile.tables.storage.database import disposing, open_database
from bonepile.tables.storage.schema import metadata
from tests.lab.commands import command  # noqa: F401
from tests.web.client import Browser, but_for_presence, mover_first, play_out, two_seated
from tests.web.clubs import ONE_SHORT_HAND, Club
from tests.web.members import enter, key_in
from tests.web.server import wait_until

# ruff: noqa: F811

SAMPLES = Path(__file__).parents[1] / "tables"
LATEST = max(int(path.stem.partition("_")[2]) for path in SAMPLES.glob("version_*.sql"))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.executescript(script)


def sample(path, version=LATEST):
    run_sql(path, (SAMPLES / f"version_{version}.sql").read_text(encoding="utf-8"))
    return path


def rows_in(database):
    with disposing(open_database(str(database))) as engine, engine.connect() as connection:
        names = inspect(connection).get_table_names()
        return {name: set(connection.execute(text(f'SELECT * FROM "{name}"'))) for name in names}


@pytest.fixture
def new_database(request, tmp_path_factory):
    def make(kind):
        if kind == "sqlite":
            return str(tmp_path_factory.mktemp("database") / "games.sqlite3")
        return request.getfixturevalue("postgres").new_database()

    return make


@pytest.fixture
def done(command):
    def run(line, *more):
        status, out, err = command(line, *more)
        assert (status, err) == (0, "")
        return out

    return run


@pytest.fixture
def refused(command):
    def run(line, *more):
        status, out, err = command(line, *more)
        assert (status, out) == (1, "")
        return err

    return run


@pytest.fixture
def backup(tmp_path, done):
    done("backup --database", sample(tmp_path / "sample.sqlite3"), tmp_path / "backup")
    return tmp_path / "backup"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_match_and_a_tournament_go_on_from_a_backup_of_a_running_server(
    kind, new_database, host, done, refused, tmp_path
):
    server, file = host(database=new_database(kind)), tmp_path / "backup"
    with Browser(server) as ada, Browser(server) as ben:
        key = key_in(done("members on --database", server.database))
        enter(ada, key)
        enter(ben, key)
        _, *players = two_seated(ada, ben, options={"hands": 2})
        for _ in range(3):
            mover_first(*players)[0].move()
        club = Club.made(ada, 4, options=ONE_SHORT_HAND)
        finished, unfinished = club.pair(1)["tables"]
        club.enter(1, finished["number"], scores=[30, 0])
        entrants = club.sit(unfinished)
        mover_first(*entrants)[0].move()
        evening = club.get()
        before = [but_for_presence(player.get()) for player in players]
        assert "Backed up 2 games" in done("backup --database", server.database, file)
        mover_first(*players)[0].move()
        assert "stop every server" in refused("restore --replace --database", server.database, file)

        server.kill()
        server.database = new_database(kind)
        assert "for members only" in done("restore --database", server.database, file)
        server.start()
        assert [but_for_presence(player.get()) for player in players] == before
        play_out(*players)
        assert "2 hands" in str(verify(players[0].record()))
        assert club.get() == evening
        scores = play_out(*entrants)["scores"]
        assert wait_until(lambda: club.table(1, unfinished["number"])["scores"]) == scores
        assert len(club.pair(2)["tables"]) == 2
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_every_row_survives_the_way_to_postgres_and_back(backup, postgres, done, tmp_path):
    database = postgres.new_database()
    done("restore --database", database, backup)
    done("backup --database", database, tmp_path / "second")
    done("restore", tmp_path / "second")
    original = rows_in(tmp_path / "sample.sqlite3")
    assert rows_in(database) == rows_in(tmp_path / "bonepile.sqlite3") == original
    with disposing(open_database(database)) as engine, engine.connect() as connection:
        # Copying rows would not move a sequence on.
        assert connection.execute(text("SELECT * FROM pg_sequences")).all() == []


@pytest.mark.slow
def test_a_backup_of_postgres_is_of_one_moment(backup, postgres, done, tmp_path, monkeypatch):
    database, copy_rows = postgres.new_database(), backups.copy_rows
    done("restore --database", database, backup)

    def copy_while_deleting(tables, source, target):
        source.execute(text("SELECT 1"))
        with disposing(open_database(database)) as engine, engine.begin() as other:
            other.execute(metadata.tables["tables"].delete())
        copy_rows(tables, source, target)

    monkeypatch.setattr(backups, "copy_rows", copy_while_deleting)
    done("backup --database", database, tmp_path / "second")
    assert rows_in(tmp_path / "second") == rows_in(backup) != rows_in(database)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_data_is_replaced_only_on_request_and_is_then_kept(
    kind, new_database, backup, done, refused, tmp_path
):
    database, older = new_database(kind), sample(tmp_path / "older", 2)
    done("restore --database", database, older)
    key = key_in(done("members new --database", database))
    before = rows_in(database)
    assert "--replace" in refused("restore --database", database, backup)
    assert rows_in(database) == before

    told = done("restore --replace --database", database, backup)
    assert rows_in(database) == rows_in(backup) | {"invitation": before["invitation"]} != before
    assert key_in(done("members --database", database)) == key
    assert rows_in(told.splitlines()[1].partition(" is in ")[2]) == before


@pytest.mark.slow
def test_a_restore_that_fails_half_way_changes_nothing(backup, postgres, done, refused, tmp_path):
    database, unfit = postgres.new_database(), sample(tmp_path / "unfit")
    done("restore --database", database, backup)
    run_sql(unfit, "UPDATE moves SET line = char(0)")  # which PostgreSQL cannot store
    assert "as it was" in refused("restore --replace --database", database, unfit)
    assert rows_in(database) == rows_in(backup)


def test_damaged_and_wrong_files_are_refused_before_any_database_is_made(backup, refused, tmp_path):
    whole = backup.read_bytes()
    run_sql(tmp_path / "other", "CREATE TABLE notes (text)")
    run_sql(sample(tmp_path / "newer"), "UPDATE alembic_version SET version_num = '9999'")
    run_sql(sample(tmp_path / "unversioned", 2), "DELETE FROM alembic_version")
    files = [
        (whole[: len(whole) // 2], "damaged"),
        (whole[:50], "damaged"),
        (whole.replace(b" play ", b" plax ", 1), "damaged"),
        ((tmp_path / "sample.sqlite3").read_bytes()[:-8192], "damaged"),
        (b"", "not a Bonepile backup"),
        (b"bonepile 1\ngame: draw\n", "not a Bonepile backup"),
        ((tmp_path / "other").read_bytes(), "not a Bonepile backup"),
        ((tmp_path / "unversioned").read_bytes(), "not a Bonepile backup"),
        (b"PGDMP\1\16", "pg_restore"),
        ((tmp_path / "newer").read_bytes(), "newer Bonepile"),
    ]
    for content, words in files:
        backup.write_bytes(content)
        message = refused("restore", backup)
        assert words in message and str(backup) in message
    assert "No such file" in refused("restore", tmp_path / "missing")
    assert not (tmp_path / "bonepile.sqlite3").exists()


def test_a_damaged_database_is_neither_backed_up_nor_written_over(backup, refused, tmp_path):
    database = tmp_path / "bonepile.sqlite3"
    database.write_bytes(damaged := backup.read_bytes()[:-8192] + b"\1" * 8192)
    assert "damaged" in refused("backup", tmp_path / "second")
    assert "move it away" in refused("restore --replace", backup)
    assert database.read_bytes()[100:] == damaged[100:] and not (tmp_path / "second").exists()


def test_a_backup_leaves_its_source_and_other_files_as_they_are(done, refused, tmp_path):
    assert "no Bonepile database" in refused("backup", tmp_path)
    assert list(tmp_path.iterdir()) == []
    database = sample(tmp_path / "bonepile.sqlite3", 2)
    before = database.read_bytes()
    assert "already exists" in refused("backup", database)
    assert "No such file" in refused("backup", f"{tmp_path}/missing/")
    assert "no Bonepile database" in refused("backup --database", tmp_path, tmp_path)
    told = "".join(done("backup", tmp_path) for _ in range(3))  # some in the same second
    files = set(tmp_path.iterdir()) - {database}
    assert [str(file) in told for file in files] == [True] * 3 and database.read_bytes() == before


def test_a_database_on_a_read_only_disk_is_read_with_no_file_made_beside_it(
    done, tmp_path, monkeypatch
):
    (disk := tmp_path / "disk").mkdir()
    run_sql(database := sample(disk / "games"), "PRAGMA journal_mode = WAL")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no permission would stop root
    done("backup --database", database, tmp_path / "backup")
    assert list(disk.iterdir()) == [database]


def test_a_full_temporary_folder_is_not_blamed_on_the_backup(refused, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(shutil, "copyfileobj", fail)
    assert f"temporary folder {tempfile.gettempdir()}" in refused("restore", __file__)


def test_a_backup_needs_no_hard_links(backup, done, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.EPERM, "not on this disk")

    monkeypatch.setattr(os, "link", fail)
    done("backup --database", tmp_path / "sample.sqlite3", tmp_path / "second")
    assert (tmp_path / "second").read_bytes() == backup.read_bytes()


def test_a_backup_can_go_through_pipes(command, tmp_path, monkeypatch):
    database, piped = sample(tmp_path / "sample.sqlite3"), io.TextIOWrapper(io.BytesIO())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", piped)
        assert command("backup - --database", database)[0] == 0
    piped.seek(0)
    monkeypatch.setattr(sys, "stdin", piped)
    assert command("restore -")[0] == 0
    assert rows_in(tmp_path / "bonepile.sqlite3") == rows_in(database)


def test_a_wal_file_is_restored_with_its_own_database_and_not_with_a_backup(backup, done, tmp_path):
    with closing(sqlite3.connect(database := sample(tmp_path / "live"))) as live:
        live.executescript("PRAGMA journal_mode = WAL; UPDATE players SET name = 'Zoe'")
        done("restore", database)
        shutil.copyfile(f"{database}-wal", f"{backup}-wal")
    done("restore --database", tmp_path / "second", backup)
    assert rows_in(tmp_path / "second") == rows_in(tmp_path / "sample.sqlite3")
    assert {row.name for row in rows_in(tmp_path / "bonepile.sqlite3")["players"]} == {"Zoe"}
