import json
import sqlite3
import time
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace

import psutil
import psycopg
import pytest

import bonepile
from bonepile.coach import parts, review
from bonepile.tables.coaching import reviews
from bonepile.web.limits import Limits, Rate
from bonepile.workers.pool import WorkerPool
from tests.support import played_by
from tests.web.client import Browser, Place, answer, mover_first, play_out, refusal, two_seated
from tests.web.server import wait_until

pytestmark = pytest.mark.slow

TIMEOUT = 240
BLOCK = "bonepile 1\ngame: draw\ntiles: 2\ndrawing: none\n"
ONE_MOVE = "hand\nA deal 6-6 5-1\nB deal 3-3 0-0\nA play 6-6\n"


def record_of(game="diominoes", **options):
    match = bonepile.new_match(game, seed=5, **{"players": 2, "hands": 1} | options)
    return bonepile.dumps(played_by(match, [bonepile.bot("random", 1)] * 8))


def imported(browser, record):
    return Place(browser, answer(browser.ask("POST", "/api/records", content=record))["id"], None)


def reviewed(place, until=lambda review: review["status"] == "done"):
    give_up = time.monotonic() + TIMEOUT
    while not until(latest := place.post("/review")):
        assert time.monotonic() < give_up
        time.sleep(0.2)  # the workers get only the time that the server leaves them
    return latest


def workers_of(server):
    return psutil.Process(server.process.pid).children()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module", autouse=True)
def expected():
    """Worked out here first, so that no request has to wait for the compiler."""
    review(bonepile.loads(record_of("draw")))
    return json.loads(json.dumps(review(bonepile.loads(record_of()))))


def test_a_lone_player_gets_hints_and_aids(ada, stranger):
    table = ada.create("human", "greedy", game="diominoes", options={"first": 0})
    assert refusal(table.ask("GET", "/hint")) == (403, "forbidden")
    player = ada.sit(table)
    state, hint, aid = player.turn(), player.get("/hint"), player.get("/aid")
    assert hint["version"] == state["version"]
    assert sorted(each["move"] for each in hint["moves"]) == state["legal"]
    assert (hint["moves"][0]["loss"], hint["moves"][0]["verdict"]) == (0, "best")
    assert hint["reason"]["code"].startswith("reason.")
    assert [each["outcomes"] for each in aid["throws"]] == [6, 36]
    for route in ("/hint", "/aid"):
        assert refusal(stranger.visit(table).ask("GET", route)) == (401, "bad_token")
    assert refusal(player.ask("POST", "/review")) == (409, "no_finished_hand")


def test_among_people_the_coach_is_off_until_the_match_is_over(ada, ben, stranger):
    table, *players = two_seated(ada, ben, game="diominoes", options={"hands": 2, "tiles": 3})
    play_out(*players, until=lambda state: state["hand_number"] == 2)
    for method, route in [
        ("GET", "/hint"),
        ("GET", "/aid"),
        ("POST", "/review"),
        ("GET", "/review"),
    ]:
        assert refusal(mover_first(*players)[0].ask(method, route)) == (403, "coach_off")
    play_out(*players)
    assert len(reviewed(stranger.visit(table))["lengths"]) == 2
    assert [each.get("/review")["story"]["details"]["seat"] for each in players] == [0, 1]
    assert refusal(players[0].ask("GET", "/hint")) == (409, "match_over")


def test_a_coached_table_hints_to_the_mover_and_reviews_only_finished_hands(host):
    with Browser(host()) as ada:
        _, *players = two_seated(ada, ada, coach=True, options={"hands": 2, "drawing": "needed"})
        play_out(*players, until=lambda state: state["hand_number"] == 2 and state["events"])
        mover, other = mover_first(*players)
        assert mover.get("/hint")["moves"][0]["move"] in mover.get()["legal"]
        assert refusal(other.ask("GET", "/hint")) == (422, "not_your_turn")
        assert set(other.get("/aid")["unseen"]) >= set(mover.get()["hand"])
        first = reviewed(mover)
        assert {each["hand"] for each in first["decisions"] + first["luck"]} == {1}
        play_out(*players)
        assert mover.get("/review")["done"] == first["done"]
        whole, lines = reviewed(mover), mover.record().splitlines()
        for each in whole["decisions"]:
            assert lines[each["line"] - 1].startswith(f"{'AB'[each['seat']]} {each['played']}")


def test_the_aid_of_an_earlier_version_is_as_it_was_then(ada, ben):
    options = {"hands": 2, "tiles": 3, "drawing": "none"}
    _, player, other = two_seated(ada, ben, coach=True, options=options)
    then = {}
    while not (state := player.get())["over"]:
        then[state["version"]] = player.get("/aid")
        play_out(player, other, until=lambda now: now["version"] > state["version"])
    assert {version: player.get(f"/aid?version={version}") for version in then} == then
    assert refusal(player.ask("GET", f"/aid?version={len(then)}")) == (409, "match_over")
    assert refusal(player.ask("GET", f"/aid?version={len(then) + 1}")) == (409, "stale_version")
    assert player.ask("GET", "/aid?version=-1").is_client_error


@pytest.mark.parametrize("moves", [0, 1])
def test_an_abandoned_match_keeps_the_aid_of_every_version(ada, moves):
    table, *players = two_seated(ada, ada, coach=True)
    then = [players[0].get("/aid")]
    if moves:
        play_out(*players, until=lambda state: state["version"])
        then.append(players[0].get("/aid"))
    assert table.post("/abandon")["status"] == "abandoned"
    assert [players[0].get(f"/aid?version={each}") for each in range(len(then))] == then
    assert refusal(players[0].ask("GET", "/aid")) == (409, "match_over")


def test_an_earlier_aid_is_no_way_around_the_coach_being_off(ada, ben):
    _, *players = two_seated(ada, ben)
    play_out(*players, until=lambda state: state["version"])
    assert refusal(players[0].ask("GET", "/aid?version=0")) == (403, "coach_off")


def test_a_file_is_told_for_its_person_and_an_old_edition_is_redone(host, tmp_path, expected):
    winner = bonepile.loads(record_of()).winners[0]
    bot = "BA"[winner]
    with Browser(host()) as ada:
        table = imported(
            ada, record_of().replace("players: 2", f"players: 2\nname {bot}: Club {bot}")
        )
        with closing(sqlite3.connect(tmp_path / "bonepile.sqlite3")) as database, database:
            columns = "table_id, hand, step, edition, findings"
            row = table.id, 1, parts.DEAL, 1, '{"decisions": [], "luck": []}'
            database.execute(f"INSERT INTO reviews ({columns}) VALUES (?, ?, ?, ?, ?)", row)
        found = reviewed(table)
    assert (found["luck"], found["story"]["details"]["seat"]) == (expected["luck"], winner)


def test_any_server_gives_the_review_that_python_does(ada, expected):
    table = imported(ada, record_of())
    unstarted = table.get("/review")
    assert (unstarted["status"], unstarted["done"], unstarted["story"]) == ("queued", 0, None)
    assert reviewed(table) == expected == table.get("/review")


def test_a_review_outlives_its_server_and_goes_with_its_table(host, tmp_path):
    server = host()
    with Browser(server) as ada:
        table = imported(ada, record_of(hands=2, tiles=4))
        reviewed(table, until=lambda review: review["done"])
        workers = workers_of(server)
        assert workers
        server.restart()
        assert table.get("/review")["done"] > 0
        done = reviewed(table)
        wait_until(lambda: all(map(has_ended, workers)))
        server.restart()
        assert table.post("/review") == done
        assert not workers_of(server)

        token = answer(table.ask("POST", "/access", {}))["host_token"]
        assert replace(table, token=token).ask("DELETE").status_code == 204
    with closing(sqlite3.connect(tmp_path / "bonepile.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM reviews").fetchone() == (0,)


def hold_reviews_for_ever():
    WorkerPool.submit = lambda *_: Future()
    reviews._CLAIM_SECONDS = 600


def test_another_server_finishes_the_review_of_one_that_died(host, postgres, expected):
    database = postgres.new_database()
    first, second = host(database=database, prepare=hold_reviews_for_ever), host(database=database)
    with Browser(first) as ada, Browser(second) as ben:
        table = imported(ada, record_of())
        table.post("/review")
        assert ben.visit(table).post("/review")["status"] == "queued" and not workers_of(second)
        first.kill()
        with psycopg.connect(database) as connection:  # in place of waiting for the claim to lapse
            connection.execute("UPDATE review_claims SET expires = expires - 600")
        assert reviewed(ben.visit(table)) == expected


def review_only_short_matches_and_never_finish():
    parts.MOST_MOVES = 300
    reviews._MOST_HANDS = 30
    hold_reviews_for_ever()


def test_an_address_that_fills_the_queue_of_reviews_shuts_out_no_other(host):
    settings = {"limits": Limits(waiting_reviews=1), "proxies": ("127.0.0.1",)}
    with Browser(host(**settings, prepare=review_only_short_matches_and_never_finish)) as ada:
        one, two = (imported(ada, record_of("draw", hands=hands)) for hands in (1, 2))
        one.post("/review")
        assert refusal(two.ask("POST", "/review")) == (503, "busy")
        assert two.ask("POST", "/review", headers={"X-Forwarded-For": "127.0.0.2"}).is_success


def test_limits_are_refused_at_once(host):
    limits = Limits(waiting_reviews=1, reviewed=Rate(100, 0.001), hints=Rate(0, 0.001))
    with Browser(host(limits=limits, prepare=review_only_short_matches_and_never_finish)) as ada:
        one, two, costly, endless = (
            imported(ada, record_of("draw", hands=hands)) for hands in (1, 2, 6, 20)
        )
        assert refusal(endless.ask("POST", "/review")) == (413, "too_large")
        assert refusal(costly.ask("POST", "/review")) == (429, "too_fast")
        for hands, refused in (12, (429, "too_fast")), (31, (413, "too_large")):
            assert (
                refusal(imported(ada, BLOCK + ONE_MOVE * hands).ask("POST", "/review")) == refused
            )
        assert one.post("/review")["status"] == "queued"
        assert refusal(two.ask("POST", "/review")) == (503, "busy")
        player = ada.sit(ada.create("human", "greedy"))
        assert refusal(player.ask("GET", "/aid")) == (429, "too_fast")
