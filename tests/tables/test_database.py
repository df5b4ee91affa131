"""Opening a database: new, old, newer or broken."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bonepile.records.proof import verify
from bonepile.tables.errors import StorageError
from bonepile.tables.hosted import results, rounds
from bonepile.tables.hosted.cache import TournamentCache
from bonepile.tables.hosted.states import standings_of
from bonepile.tables.hosted.storage import listed_on, load_evening
from bonepile.tables.model.identity import Device
from bonepile.tables.model.recording import record_of
from bonepile.tables.practice import drills, grades
from bonepile.tables.practice.exercises import drill_solution
from bonepile.tables.storage.database import open_database
from bonepile.tables.storage.players import recognised
from bonepile.tables.storage.queries import games_of
from bonepile.tables.storage.schema import metadata
from tests.tables.helpers import DEVICE, cache_in, first_legal_move, in_a_loop

SAMPLES = sorted(Path(__file__).parent.glob("version_*.sql"))
"""One for each schema version, for `DEVICE`. They must open for ever, so never make one again."""
HOST = Device("h" * 43)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_the_migrations_build_the_schema(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/new folder/games.sqlite3")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        assert f"version_{int(version)}" in [sample.stem for sample in SAMPLES]
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
@in_a_loop
async def test_a_database_of_each_version_opens_whole(tmp_path, sample):
    script = sample.read_text(encoding="utf-8")
    run_sql(tmp_path / "games.sqlite3", script)
    async with cache_in(tmp_path) as cache:
        for name in metadata.tables.keys() - {"players", "devices"}:  # a migration makes those
            query = metadata.tables[name].select()
            kept = await cache.store.read(lambda connection, q: connection.execute(q).all(), query)
            assert len(kept) == script.count(f'INSERT INTO "{name}"')
        player = (await cache.store.read(recognised, DEVICE)).player
        for each in await cache.store.read(drills.waiting, player.id):
            key = drills.DrillKey(player.id, each["table"], each["hand"], each["step"])
            solution = drill_solution(await cache.store.read(drills.decision_of, key))
            assert solution["best"] in solution["answers"]
        progress = await cache.store.read(grades.progress, player.id, "draw")
        assert len(progress["matches"]) == script.count('INSERT INTO "graded_matches"')
        tables = {}
        for game in await cache.store.read(games_of, DEVICE):
            cached = await cache.get(game["id"])
            state = cached.snapshot.state(None)
            assert all(state[key] == game[key] for key in ("scores", "sides", "ranking"))
            tables[game["status"]] = cached.table
        assert set(tables) == {"waiting", "playing", "over", "abandoned", "imported"}
        for status in ("over", "abandoned", "imported"):
            verify(record_of(tables[status]))
        assert tables["over"].rematch == tables["waiting"].id
        table = tables["playing"]
        while not table.match.over:
            table = await first_legal_move(cache, table)
        assert "2 hands" in str(verify(record_of(table)))


def test_a_newer_database_is_left_alone(tmp_path):
    path = tmp_path / "games.sqlite3"
    open_database(str(path)).dispose()
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Bonepile"):
        open_database(str(path))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("{folder}/notes.txt", "not a database"),
        ("{folder}/notes.txt/games.sqlite3", "cannot open"),
        ("mysql://ada:hunter2@127.0.0.1/games", "postgresql://"),
        ("postgresql://ada:hunter2@/games?host={folder}", "cannot open"),
        ("postgresql://ada:hunter2@127.0.0.1:port/games", "cannot be read"),
        ("sqlite://", "needs a file"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(tmp_path, given, words):
    (tmp_path / "notes.txt").write_text("shopping list\n" * 100)
    with pytest.raises(StorageError, match=words) as refusal:
        open_database(given.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)
    assert (tmp_path / "notes.txt").read_text() == "shopping list\n" * 100


@in_a_loop
async def test_a_tournament_of_the_sixth_version_goes_on(tmp_path):
    script = Path(__file__).with_name("version_6.sql").read_text(encoding="utf-8")
    run_sql(tmp_path / "games.sqlite3", script)
    async with cache_in(tmp_path) as cache:
        tournaments = TournamentCache(cache)
        listed = await cache.store.read(listed_on, HOST.ids)
        assert [each["kind"] for each in listed] == ["class", "tournament"]
        club = await tournaments.current(listed[1]["id"])
        first = await cache.store.read(load_evening, club, 1)
        assert sorted(row["wins"] for row in standings_of(first)) == [0, 0, 1, 1, 1]
        played, _ = club.rounds[0].tables
        assert (await cache.get(played.table_id)).table.is_sealed
        token = HOST.token_for(club.host)
        await tournaments.apply(club.id, lambda now: results.forfeit(now, token, 1, 2, [0]))
        verify(record_of((await cache.get(played.table_id)).table))
        assert len((await tournaments.apply(club.id, rounds.with_next_round)).rounds) == 2
