"""The limits refuse a flood, and leave a class and an honest program alone."""

import asyncio
from dataclasses import replace

import pytest

from bonepile.web import record_routes
from bonepile.web.addresses import client_key
from bonepile.web.limits import Allowance, Limits, Pace, Rate, TooFast
from tests.web.client import (
    Browser,
    Place,
    answer,
    mover_first,
    play_out,
    refusal,
    sockets,
    two_seated,
)
from tests.web.forked import hang_the_club_bot
from tests.web.server import wait_until

pytestmark = pytest.mark.slow

TABLE = {"game": "draw", "seats": ["human", "human"]}
NEVER = 1e-9
ELSEWHERE = {"X-Forwarded-For": "127.0.0.2"}


@pytest.fixture
def clock(monkeypatch):
    """Time stands still, but for what a test adds to `clock[0]`."""
    now = [0.0]
    monkeypatch.setattr("bonepile.web.limits.monotonic", lambda: now[0])
    return now


def test_a_class_of_35_behind_one_address_meets_no_limit(host):
    with Browser(host()) as pupil:
        tables = [pupil.create("human", "club") for _ in range(35)]
        for table in tables:
            assert pupil.ask("GET", "/api/codes/BBBBBB").status_code == 404  # a typo each
            answer(pupil.ask("GET", f"/api/codes/{table.get()['code']}"))
        players = [pupil.sit(table) for table in tables]
        with sockets(*players, *players) as lines:
            assert all(line.state(lambda state: state["legal"]) for line in lines)


def test_each_limit_gives_a_quick_refusal(host):
    twice = Rate(2, 1e-3)
    limits = Limits(new_tables=twice, wrong_codes=twice, uploads=twice)
    limits = replace(limits, frames=Rate(5, 1e-3), sockets=2, spectators=1)
    with Browser(host(limits=limits)) as ada:
        (table, player, _), code = two_seated(ada, ada), ada.create().get()["code"]
        refused = ada.ask("POST", "/api/tables", TABLE)
        assert refusal(refused) == (429, "too_fast") and int(refused.headers["retry-after"]) > 0
        guesses = [code, code, code, "BBBBBB", "BBBBBC", code]
        statuses = [ada.ask("GET", f"/api/codes/{guess}").status_code for guess in guesses]
        assert statuses == [200, 200, 200, 404, 404, 429]
        assert [ada.ask("POST", "/api/records").status_code for _ in range(3)] == [422, 422, 429]
        with table.socket() as spectator:
            spectator.state()
            with table.socket() as another:
                assert another.close_code() == 1013
            with player.socket() as seated:
                seated.state()
                with player.socket() as third:
                    assert third.close_code() == 4429
                for _ in range(5):
                    seated.send(type="ping")
                assert seated.close_code() == 4429
            spectator.send(type="ping", padding="x" * 5000)
            assert spectator.close_code() == 1009


def test_an_address_that_fills_the_bots_queue_is_alone_in_being_refused(host):
    settings = {"limits": Limits(bot_turns=2), "proxies": ("127.0.0.1",)}
    with Browser(host(**settings, prepare=hang_the_club_bot)) as ada:
        ada.create("club", "club").get()
        only_bots = TABLE | {"seats": ["club", "club"]}
        assert refusal(ada.ask("POST", "/api/tables", only_bots)) == (503, "busy")
        ada.sit(ada.create("club", "human", options={"lead": "rotate", "first": 0})).get()
        with_a_bot = TABLE | {"seats": ["human", "club"]}
        assert refusal(ada.ask("POST", "/api/tables", with_a_bot)) == (503, "busy")
        answer(ada.ask("POST", "/api/tables", with_a_bot, headers=ELSEWHERE))
        assert mover_first(*two_seated(ada, ada)[1:])[0].move()["version"] == 1


def test_tables_handed_over_to_bots_leave_room_for_those_who_play(host):
    with Browser(host(limits=Limits(bot_turns=2), prepare=hang_the_club_bot)) as ada:
        for table in [ada.create("club", "human") for _ in range(3)]:
            table.ask("PUT", "/seats/1", {"kind": "club"})
        player = ada.sit(ada.create("greedy", "human", options={"lead": "rotate", "first": 0}))
        assert player.turn()["version"] == 1


def test_costly_reading_is_rationed_by_the_time_that_it_takes(host):
    with Browser(host(limits=Limits(work=Rate(1e-9, 1e-9)))) as ada:
        table = ada.create()
        wait_until(lambda: table.ask("GET", "/proof").status_code == 429)
        assert table.get()["status"] == "waiting"


def one_move_hands(count):
    hand = "hand\nA deal 6-6 5-1\nB deal 3-3 0-0\nA play 6-6\n"
    return "bonepile 1\ngame: draw\ntiles: 2\ndrawing: none\n" + hand * count


def test_a_record_of_over_a_thousand_hands_is_refused_unread(host):
    with Browser(host()) as ada:
        answer(ada.ask("POST", "/api/records", content=one_move_hands(1000)))
        refused = ada.ask("POST", "/api/records", content=one_move_hands(1001) + "nonsense")
        assert refusal(refused) == (413, "too_large") and "1001 hands" in refused.text


def allow_long_imports():
    record_routes.MOST_IMPORTED_HANDS = 2000


def test_a_stored_long_record_still_opens_at_the_cost_of_whoever_asks(host):
    limits = Limits(loads=Rate(NEVER, NEVER))
    server = host(limits=limits, proxies=("127.0.0.1",), prepare=allow_long_imports)
    with Browser(server) as ada:
        records = [one_move_hands(1500), one_move_hands(1)]
        ids = [answer(ada.ask("POST", "/api/records", content=text))["id"] for text in records]
        server.prepare = None
        server.restart()
        long, short = (Place(ada, table_id, None) for table_id in ids)
        assert long.get()["hand_number"] == 1500
        for path in ("", "/hands"):
            assert refusal(short.ask("GET", path)) == (429, "too_fast")
        with short.socket() as socket:
            assert socket.close_code() == 4429
        answer(short.ask("GET", headers=ELSEWHERE))


@pytest.mark.parametrize("quota", ["stored_games", "stored_moves", "imported_bytes"])
def test_stored_games_have_a_quota_for_each_address(host, quota):
    most = {"stored_games": 1, "stored_moves": 2, "imported_bytes": 250}[quota]
    with Browser(host(limits=Limits(**{quota: most}), proxies=("127.0.0.1",))) as ada:

        def upload(hands, **more):
            return ada.ask("POST", "/api/records", content=one_move_hands(hands), **more)

        kept = Place(ada, answer(upload(2))["id"], None)
        assert refusal(upload(1)) == (403, "over_quota")
        assert ada.ask("POST", "/api/tables", TABLE).is_success == (quota == "imported_bytes")
        answer(upload(3, headers=ELSEWHERE))
        replace(kept, token=kept.post("/access")["host_token"]).ask("DELETE")
        answer(upload(1))


def test_a_program_that_outruns_the_pace_is_slowed_but_never_refused(host):
    slow = Rate(1, 50)
    with Browser(host(limits=Limits(moves=slow, reads=slow, polls=slow))) as ada:
        _, *players = two_seated(ada, ada, options={"hands": 1, "drawing": "none"})
        assert play_out(*players)["over"]


def test_moves_and_reads_have_a_pace_each(host):
    with Browser(host(limits=Limits(moves=Rate(1, NEVER), reads=Rate(2, NEVER)))) as ada:
        _, player, _ = two_seated(ada, ada, game="diominoes", options={"first": 0})
        assert [player.ask("GET").status_code for _ in range(3)] == [200, 200, 429]
        thrown = answer(player.send(0, "throw 1"))
        assert refusal(player.send(1, thrown["legal"][0])) == (429, "too_fast")


def test_reads_of_an_unchanged_table_count_against_their_seat_alone(host):
    with Browser(host(limits=Limits(polls=Rate(3, NEVER)))) as ada:
        _, thrower, poller = two_seated(ada, ada, game="diominoes", options={"first": 0})
        assert [poller.ask("GET").status_code for _ in range(4)] == [200, 200, 200, 429]
        thrower.move()
        assert poller.get()["version"] == 1


def test_a_flood_of_refusals_shuts_out_its_sender_but_not_the_class(host):
    with Browser(host(limits=Limits(refusals=Rate(3, NEVER)))) as ada:
        mover, waiter = mover_first(*two_seated(ada, ada)[1:])
        nowhere, forged = replace(mover, id="0" * 24), replace(mover, token="forged")
        flood = [nowhere.ask("GET"), forged.send(0, "draw"), forged.ask("POST", "/moves", [])]
        assert [response.status_code for response in flood] == [404, 401, 422]
        assert refusal(nowhere.ask("GET")) == (429, "too_fast")
        assert [waiter.send(0, "draw").status_code for _ in range(4)] == [422, 422, 422, 429]

        mover.move()

        assert waiter.move()["version"] == 2
        assert ada.sit(ada.create()).get()["seat"] == 0


def test_long_records_and_long_states_count_for_more(host):
    record = "bonepile 1\ngame: draw\ncommit: " + "0" * 60_000
    with Browser(host(limits=Limits(uploads=Rate(3, NEVER), reads=Rate(4, NEVER)))) as ada:
        table_id = answer(ada.ask("POST", "/api/records", content=record))["id"]
        assert refusal(ada.ask("POST", "/api/records", content=record)) == (429, "too_fast")
        reads = [ada.ask("GET", f"/api/tables/{table_id}").status_code for _ in range(2)]
        assert reads == [200, 429]


def test_a_crowd_from_one_caller_is_refused_at_once_while_others_wait_their_turn(clock):
    async def outcomes(callers):
        pace = Pace(Rate(2, 1000))
        turns = [pace.wait_for_turn("school", caller) for caller in callers]
        return [outcome is None for outcome in await asyncio.gather(*turns, return_exceptions=True)]

    flood, pupils = ["flood"] * 100, [f"pupil {number}" for number in range(35)]
    assert asyncio.run(outcomes(flood + pupils)) == [True] * 10 + [False] * 90 + [True] * 35


def test_an_allowance_refills_and_is_kept_by_client_key(clock):
    allowance = Allowance(Rate(1, 5))
    allowance.spend(client_key("2001:db8::1"))
    allowance.spend(client_key("::ffff:192.0.2.1"))
    clock[0] += 0.1
    for same in ("2001:db8::2", "192.0.2.1"):
        with pytest.raises(TooFast):
            allowance.spend(client_key(same))
    clock[0] += 0.15
    allowance.spend("192.0.2.1")
