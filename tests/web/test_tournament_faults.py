"""A tournament whose server is killed, whose servers race, or that meets a limit."""

import os
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import psycopg
import pytest

from bonepile.tables.hosted.cache import TournamentCache
from bonepile.web.limits import Limits, Rate
from tests.web.client import Browser, answer, refusal
from tests.web.clubs import ONE_SHORT_HAND, Club
from tests.web.server import wait_until

pytestmark = pytest.mark.slow


class Insistent(Browser):
    """Sends a request again until it is answered."""

    def ask(self, *arguments, **more):
        def attempt():
            try:
                return [Browser.ask(self, *arguments, **more)]
            except httpx.TransportError:
                return None

        return wait_until(attempt, 120)[0]


def finish(club, number, table):
    """One table in four plays its match, and the host types the results of the others."""
    if table["number"] % 4 == 2:
        return club.play(table)
    scores = [table["number"], 16]
    entered = club.enter(number, table["number"], scores=scores)
    assert entered["scores"] == scores
    return entered


def test_64_entrants_play_five_rounds_through_kills(host):
    server = host()
    with Insistent(server) as browser, ThreadPoolExecutor(4) as threads:
        club = Club.made(browser, 64, options=ONE_SHORT_HAND, planned_rounds=5)
        wins, met = Counter(), set()
        for number in range(1, 6):
            tables = club.pair(number)["tables"]
            matches = [threads.submit(finish, club, number, table) for table in tables]
            if number % 2:
                matches[4 * number].result()
                server.restart()  # while other tables are in mid-move
            ends = [match.result() for match in matches]
            stored = club.pair(number)["tables"]
            assert [table["id"] for table in stored] == [table["id"] for table in tables]
            for table, end in zip(stored, ends, strict=True):
                assert (table["scores"], table["winners"]) == (end["scores"], end["winners"])
                met.add(frozenset(table["entrants"]))
                if len(end["winners"]) == 1:
                    wins[table["entrants"][end["winners"][0]]] += 1
        state = club.get()
        assert state["status"] == "finished" and len(met) == 5 * 32
        assert [row["played"] for row in state["standings"]] == [5] * 64
        assert club.wins() == {entrant: wins[entrant] for entrant in range(64)}


def die_before_following_a_forfeit():
    """For `prepare`: the host's change is committed, but no table has heard of it."""
    sync = TournamentCache._sync

    async def dying(cache, tournament):
        if any(table.entered for each in tournament.rounds for table in each.tables):
            os.kill(os.getpid(), signal.SIGKILL)
        await sync(cache, tournament)

    TournamentCache._sync = dying


def test_a_forfeit_closes_its_table_and_unseals_the_round_after_a_kill(host):
    server = host(prepare=die_before_following_a_forfeit)
    with Browser(server) as ada:
        club = Club.made(ada, 4, options=ONE_SHORT_HAND, duplicate=True)
        played, forfeited = club.pair(1)["tables"]
        club.play(played)
        club.sit(forfeited)
        with pytest.raises(httpx.TransportError):
            club.enter(1, 2, forfeit=[0])
        server.prepare = None
        server.restart()
        wait_until(lambda: club.spectator(played).ask("GET", "/record").status_code == 200)
        assert club.spectator(forfeited).get()["status"] == "abandoned"
        assert club.spectator(played).get("/proof")["fair"]
        assert club.table(1, 2)["winners"] == [1]


def test_two_servers_end_tables_while_the_host_corrects_them(host, postgres):
    database = postgres.new_database()
    servers = host(database=database), host(database=database)
    with Browser(*servers) as ada, ThreadPoolExecutor(12) as threads:
        club = Club.made(ada, options=ONE_SHORT_HAND, duplicate=True)
        joining = [{"name": f"Player {number}"} for number in range(16)]
        joined = map(answer, threads.map(partial(club.ask, "POST", "/entrants"), joining))
        tokens = {each["entrant"]: each["token"] for each in joined}
        club.tokens = [tokens[number] for number in range(16)]
        first, second = threads.map(club.pair, [1, 1])
        assert first == second
        seated = list(threads.map(club.sit, first["tables"]))
        jobs = []
        for number, places in enumerate(seated, 1):
            jobs.append(threads.submit(places[0].ask, "POST", "/resign"))
            if number % 2:
                jobs.append(threads.submit(club.enter, 1, number, scores=[number, 0]))
        for job in jobs:
            job.result()
        for number, table in enumerate(club.get()["rounds"][0]["tables"], 1):
            wanted = ("host", [0]) if number % 2 else ("play", [1])
            assert (table["source"], table["winners"]) == wanted
        assert Counter(club.wins().values()) == {0: 8, 1: 8}
        wait_until(lambda: seated[0][0].ask("GET", "/record").status_code == 200)
    assert [server.log for server in servers] == ["", ""]
    with psycopg.connect(database) as connection:
        held = "SELECT count(*) FROM listings WHERE device LIKE 'tournament%'"
        wait_until(lambda: connection.execute(held).fetchone() == (0,))


def test_an_address_meets_its_limits_with_a_refusal_that_loses_nothing(host):
    limits = Limits(stored_tournaments=1, round_tables=Rate(1, 0.001))
    with Browser(host(limits=limits)) as ada:
        club = Club.made(ada, 4)
        assert refusal(ada.ask("POST", "/api/tournaments", {"game": "draw"})) == (403, "over_quota")
        assert refusal(club.run("POST", "/rounds", {"number": 1})) == (429, "too_fast")
        assert club.do("PATCH", "", {"online": False})["rounds"] == []
        assert len(club.pair(1)["tables"]) == 2
        assert club.run("DELETE").status_code == 204
        Club.made(ada)
