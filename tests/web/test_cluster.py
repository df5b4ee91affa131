"""Several servers on a real PostgreSQL, and what can go wrong between them."""

import time
from contextlib import ExitStack
from dataclasses import replace

import psycopg
import pytest

from tests.web.client import Browser, answer, mover_first, play_out, refusal, two_seated
from tests.web.forked import BRISK, ForkedServer, hang_the_club_bot
from tests.web.postgres import wait_for_listeners
from tests.web.server import wait_until


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_servers_that_start_together_migrate_once(request, tmp_path, kind):
    database = request.getfixturevalue("database") if kind == "postgres" else None
    servers = [ForkedServer(tmp_path, database) for _ in range(4)]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        with Browser(*(server.wait() for server in servers)) as ada:
            assert two_seated(ada, ada)[0].get()["status"] == "playing"


def test_a_table_split_between_two_servers_outlives_one_of_them(host, database):
    first, second = host(database=database), host(database=database)
    with Browser(first) as ada, Browser(second) as ben:
        table = ada.create("human", "human", "club", options={"hands": 2})
        players = [ada.sit(table), ben.sit(table)]
        with players[0].socket(), players[1].socket() as socket:
            state = play_out(*players, until=lambda state: state["version"] > 5)
            socket.state(lambda seen: seen["version"] >= state["version"])
            wait_until(lambda: players[1].get()["seats"][0]["connected"])
            first.kill()
            socket.state(lambda seen: not seen["seats"][0]["connected"])
            end = play_out(*(replace(player, browser=ben) for player in players))
            assert socket.state(lambda seen: seen["over"])["scores"] == end["scores"]
        assert players[1].get("/proof")["fair"]


def test_a_dead_servers_bot_turn_is_taken_over(host, database):
    doomed = host(database=database, prepare=hang_the_club_bot)
    with Browser(doomed) as ada:
        table = ada.create("club", "club", options={"hands": 1})
    survivor = host(database=database)
    doomed.kill()
    with Browser(survivor) as ben:
        ben.http.cookies = ada.http.cookies
        wait_until(lambda: ben.games()[table.id]["status"] == "over")


def test_servers_that_race_for_every_bot_turn_make_each_once(host, database):
    eager = replace(BRISK, takeover=0)
    servers = [host(database=database, timing=eager) for _ in range(2)]
    with Browser(*servers) as ada:
        table = ada.create("human", "club", "random", options={"hands": 3})
        with table.socket() as one, table.socket() as other:
            one.state(), other.state()
            answer(table.ask("PUT", "/seats/0", {"kind": "greedy"}))
            ends = [socket.state(lambda state: state["over"]) for socket in (one, other)]
        assert ends[0]["events"] == ends[1]["events"] and table.get("/proof")["fair"]
    with psycopg.connect(database) as connection:
        stored = connection.execute("SELECT count(*), max(version) FROM moves").fetchone()
    assert stored == (ends[0]["version"], ends[1]["version"])


def test_play_goes_on_after_the_database_restarts(host, postgres, database):
    first, second = host(database=database), host(database=database)
    with Browser(first) as ada, Browser(second) as ben:
        _, *players = two_seated(ada, ben, options={"hands": 1})
        mover, waiter = mover_first(*players)
        with waiter.socket() as socket:
            socket.state()
            before = mover.get()
            postgres.crash()
            try:
                assert refusal(mover.send(0, before["legal"][0])) == (503, "storage")
                for player in players:  # neither server can know that its copy is the newest
                    assert refusal(player.ask("GET")) == (503, "storage")
                    assert refusal(player.ask("POST", "/access")) == (503, "storage")
                    assert refusal(player.browser.ask("GET", "/healthz")) == (503, "storage")
            finally:
                postgres.start()
            assert mover.get()["hand"] == before["hand"]
            answer(ben.ask("GET", "/healthz"))
            end = play_out(*players)
            assert socket.state(lambda state: state["over"])["scores"] == end["scores"]


def lose_every_notice():
    from bonepile.tables.live.cache import TableCache

    TableCache.on_notice = lambda cache, notice: None


@pytest.mark.parametrize(
    "listener",
    [{"prepare": lose_every_notice}, {"timing": replace(BRISK, rounds=600)}],
    ids=["versions without notices", "notices without rounds"],
)
def test_either_way_of_hearing_is_enough(host, database, listener):
    second, first = host(database=database, **listener), host(database=database)
    wait_for_listeners(database, 2)
    with Browser(first) as ada, Browser(second) as ben:
        mover, waiter = mover_first(*two_seated(ada, ada)[1:])
        with replace(waiter, browser=ben).socket() as socket:
            socket.state()
            mover.move()
            assert socket.state(lambda state: state["version"] == 1)["legal"]


def test_a_clock_runs_out_on_another_server(host, database):
    first, second = host(database=database), host(database=database)
    with Browser(first) as ada, Browser(second) as ben:
        table, *_ = two_seated(ada, ada, clock=30)
        assert 0 < table.get()["seconds_left"] <= 30
        first.kill()
        with psycopg.connect(database) as connection:  # in place of waiting for half a minute
            connection.execute(
                "UPDATE tables SET turn_began = %s, due = %s, revision = revision + 1",
                [time.time() - 30, time.time()],
            )
        with ben.visit(table).socket() as socket:
            assert socket.state(lambda state: state["version"] == 1)["seconds_left"] > 0
        assert "x-stand-in: club for" in ben.visit(table).record()
