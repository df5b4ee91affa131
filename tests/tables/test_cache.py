"""The cache of tables: what it keeps in memory, what it does unasked, and how it commits."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from time import time

import pytest
from sqlalchemy import event

from bonepile.records.proof import verify
from bonepile.rules.games import GAMES
from bonepile.tables import maintenance
from bonepile.tables.coaching.reviews import Reviews
from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.live.cached_table import LONGEST_BACKLOG, Reaction, Subscriber
from bonepile.tables.model.recording import record_of
from bonepile.tables.model.table import IDLE_SECONDS
from bonepile.tables.seating import absence, creation
from bonepile.tables.states.snapshot import Snapshot
from bonepile.tables.storage import schema
from bonepile.tables.storage.rows import whole_row
from tests.support import dealt, seats_for
from tests.tables.helpers import (
    DEVICE,
    cache_in,
    eventually,
    first_legal_move,
    in_a_loop,
    seated,
    token,
)


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_the_same(tmp_path, game):
    async with cache_in(tmp_path, idle=0.05) as cache:
        watched = await cache.add(seated())
        watched.subscribers.add(Subscriber([]))
        table = (
            await cache.add(seated(game, ["human"] * seats_for(game, 2), tiles=3, hands=100))
        ).table
        for _ in range(60):
            table = await first_legal_move(cache, table)
        await eventually(lambda: list(cache.loaded) == [watched.table.id])
        assert (await cache.get(table.id)).table == replace(table, last_command="")


@in_a_loop
async def test_a_forgotten_online_match_is_abandoned_but_never_an_offline_one(tmp_path):
    long_ago = time() - IDLE_SECONDS - 1
    async with cache_in(tmp_path) as cache:
        offline = await cache.add(replace(seated(online=False), updated=long_ago))
        online = await cache.add(replace(seated(), updated=long_ago))
        await eventually(lambda: online.table.status == "abandoned")
        assert "1 hand" in str(verify(record_of(online.table)))
        assert (offline.table.status, offline.table.due) == ("playing", None)


@in_a_loop
async def test_the_clock_makes_one_move_and_stops_while_the_server_is_down(tmp_path):
    async with cache_in(tmp_path) as cache:
        cached = await cache.add(replace(seated(clock=100), turn_began=time() - 99.9))
        await eventually(lambda: cached.table.version == 1)
        assert cached.snapshot.state(None)["seconds_left"] > 50
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database, database:
        database.execute("UPDATE tables SET turn_began = turn_began - 500, due = due - 500")
    async with cache_in(tmp_path) as cache:
        state = (await cache.get(cached.table.id)).snapshot.state(None)
        assert state["version"] == 1 and state["seconds_left"] > 50


@in_a_loop
async def test_bot_turns_beyond_the_queue_wait_and_are_made_later(tmp_path):
    async with cache_in(tmp_path, most_bot_turns=1) as cache:
        tables = [seated(kinds=["greedy"] * 2, hands=1) for _ in range(4)]
        loaded = await asyncio.gather(*map(cache.add, tables))
        await eventually(lambda: all(cached.table.status == "over" for cached in loaded))
        assert all("1 hand" in str(verify(record_of(cached.table))) for cached in loaded)


@in_a_loop
async def test_writes_share_a_commit_and_a_loser_fails_alone(tmp_path):
    async with cache_in(tmp_path) as cache:
        commits, tables = [], [seated() for _ in range(20)]
        event.listen(cache.store.engine, "commit", commits.append)
        await asyncio.gather(*map(cache.add, tables))
        assert len(commits) == 1
        same_code = replace(seated(), terms=tables[0].terms)
        moves = [first_legal_move(cache, table) for table in tables]
        lost, *made = await asyncio.gather(cache.add(same_code), *moves, return_exceptions=True)
        assert isinstance(lost, Conflict) and [table.version for table in made] == [1] * 20
        assert len(commits) <= 3


@in_a_loop
async def test_moves_share_their_statements_and_a_stale_one_fails_alone(tmp_path):
    async with cache_in(tmp_path, rounds=600) as cache, cache_in(tmp_path, rounds=600) as other:
        tables, statements = [(await cache.add(seated())).table for _ in range(9)], []
        event.listen(
            cache.store.engine, "before_cursor_execute", lambda *a: statements.append(a[2])
        )
        tables = await asyncio.gather(*(first_legal_move(cache, table) for table in tables))
        assert [statement.split()[0] for statement in statements] == ["UPDATE", "INSERT"]

        await other.change(tables[4].id, absence.abandoned)
        moves = [first_legal_move(cache, table) for table in tables]
        made = await asyncio.gather(*moves, return_exceptions=True)
        assert isinstance(made.pop(4), TableError)
        for table in made:
            stored = (await other.current(table.id)).table
            assert table.version == 2 and stored == replace(table, last_command="")
        assert (await other.current(tables[4].id)).table.version == 1


@pytest.mark.parametrize(("game", "clock"), [("draw", 100), ("fives", None)])
@in_a_loop
async def test_each_move_leaves_the_whole_row_up_to_date(tmp_path, game, clock):
    async with cache_in(tmp_path) as cache:
        table = (await cache.add(seated(game, clock=clock, hands=2))).table
        while not table.match.over:
            table = await first_legal_move(cache, table)
            row = await cache.store.read(lambda c: c.execute(schema.tables.select()).one())
            assert row._asdict() == whole_row(table)


@in_a_loop
async def test_watchers_hear_of_another_servers_change_or_deletion(tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "_CHECKED_AT_ONCE", 2)
    async with cache_in(tmp_path) as cache, cache_in(tmp_path) as other:
        quiet, deleted, moved = watched = [await cache.add(seated()) for _ in range(3)]
        for cached in watched:
            cached.subscribers.add(Subscriber([]))
        await first_legal_move(other, moved.table)
        await other.change(deleted.table.id, lambda now: absence.forget(now, token(now, 0), DEVICE))
        await eventually(lambda: moved.table.version and deleted.table.id not in cache.loaded)
        assert list(cache.loaded.values()) == [quiet, moved]


@in_a_loop
async def test_watched_tables_do_not_crowd_the_others_out_of_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "MOST_CACHED", 2)
    async with cache_in(tmp_path) as cache:
        for _ in range(3):
            (await cache.add(seated())).subscribers.add(Subscriber([]))
        oldest, *others = [(await cache.add(seated())).table.id for _ in range(3)]
        await eventually(lambda: oldest not in cache.loaded)
        assert list(cache.loaded)[3:] == others


@in_a_loop
async def test_no_move_slips_in_after_another_server_has_revealed_the_secret(tmp_path):
    async with cache_in(tmp_path) as one, cache_in(tmp_path) as other:
        table = (await one.add(seated())).table
        await other.change(table.id, absence.abandoned)
        with pytest.raises(TableError, match="over"):
            await first_legal_move(one, table)
        assert (await one.current(table.id)).table.version == 0


@in_a_loop
async def test_a_move_runs_the_same_statements_however_long_the_match(tmp_path):
    async with cache_in(tmp_path, rounds=600) as cache:
        table, statements = (await cache.add(seated(hands=8))).table, []

        @event.listens_for(cache.store.engine, "before_cursor_execute")
        def note(connection, cursor, statement, *_):
            if "due <=" not in statement:  # the first round of maintenance
                statements.append(statement.split()[0])

        while not table.match.over:
            table = await first_legal_move(cache, table)
    assert set(statements) == {"INSERT", "UPDATE"} and len(statements) == 2 * table.version + 7


@in_a_loop
async def test_deleting_a_table_leaves_none_of_its_rows(tmp_path):
    async with cache_in(tmp_path) as cache:
        table = await first_legal_move(cache, (await cache.add(seated())).table)
        await cache.change(table.id, lambda now: absence.forget(now, token(now, 0), DEVICE))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
        assert table.id not in "".join(database.iterdump())


@in_a_loop
async def test_a_review_is_planned_once_for_each_finished_hand(tmp_path):
    planned = []

    async def run_metered(work):
        planned.append(work())
        return planned[-1]

    async with cache_in(tmp_path) as cache:
        table = seated(hands=3)
        cached = await cache.add(replace(table, terms=replace(table.terms, coach=True)))
        with closing(Reviews(cache, 1)) as reviews:
            while not cached.table.match.over:
                if finished := (await first_legal_move(cache, cached.table)).match.finished:
                    plan = await reviews.plan(cached, run_metered)
                    assert (plan.record, plan.match.finished) == (record_of(cached.table), finished)
    assert len(planned) == 3


@in_a_loop
async def test_a_subscriber_who_falls_far_behind_skips_to_the_newest():
    subscriber, table = Subscriber([]), seated()
    for version in range(LONGEST_BACKLOG):
        subscriber.push(Snapshot(replace(table, version=version)))
    subscriber.push(Reaction(0, "hurry"))
    subscriber.push(Snapshot(replace(table, version=LONGEST_BACKLOG)))
    assert (await subscriber.next()).table.version == LONGEST_BACKLOG


def test_a_record_with_an_endless_hand_is_not_imported(monkeypatch):
    monkeypatch.setattr("bonepile.tables.states.open_hands.LONGEST_HAND", 1)
    match = dealt("draw", "6-6 1-0", "6-4 2-2", moves="A play 6-6; B play 6-4")
    with pytest.raises(TableError, match="too long"):
        creation.imported_table(match, "", DEVICE)
