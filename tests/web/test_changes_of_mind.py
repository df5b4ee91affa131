"""A seat stays its person's through repeats, corrections, other devices and rematches."""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import bonepile
from tests.web.client import Browser, answer, column, play_out, refusal, two_seated
from tests.web.server import wait_until

SHORT = {"hands": 1, "tiles": 2, "drawing": "none"}


def as_host(place):
    return replace(place, token=place.post("/access")["host_token"])


def on_another_device(player, browser):
    visitor = browser.visit(player)
    moved = visitor.post("/access", {"token": player.token})
    return replace(visitor, token=moved["seats"][0]["token"])


def test_a_repeated_id_gets_the_same_seat_even_when_the_cookie_was_lost_too(ada, ben):
    table, wish = ada.create("human", "human", "human"), {"id": secrets.token_hex(16)}
    first = ben.visit(table).post("/seats", wish | {"name": "Ben"})
    ben.http.cookies.clear()
    assert ben.visit(table).post("/seats", wish | {"name": "Benjamin"}) == first
    assert column(table.get(), "name") == ["Ben", "", ""]
    answer(table.ask("PUT", "/seats/0", {"swap": 2}))
    ada.sit(table), ada.sit(table)
    assert ben.visit(table).post("/seats", wish) == first | {"seat": 2}


def test_strangers_who_send_the_same_short_id_get_a_seat_each(ada, ben):
    table = ada.create(id=7)
    assert [each.visit(table).post("/seats", {"id": "1"})["seat"] for each in (ada, ben)] == [0, 1]


def test_repeats_that_race_take_one_seat_and_make_one_table(ada, servers):
    def at_once(path, body):
        def ask(server):
            with Browser(server) as tab:
                return answer(tab.ask("POST", path, body | {"id": request_id}))

        request_id = secrets.token_hex(16)
        with ThreadPoolExecutor(4) as pool:
            first, *others = pool.map(ask, (servers * 4)[:4])
        assert others == [first] * 3
        return first

    table = "/api/tables/" + at_once("/api/tables", {"game": "draw", "seats": ["human"] * 3})["id"]
    at_once(f"{table}/seats", {})
    assert column(answer(ada.ask("GET", table)), "taken") == [True, False, False]


def test_one_devices_id_never_leads_to_anothers_table(ada, ben):
    ada.create(), ben.create()
    assert ada.create(id="x" * 16) == ada.create(id="x" * 16)
    assert ben.create(id="x" * 16).id not in ada.games()


def test_the_host_frees_a_seat(ada, ben):
    table = ada.create("human", "human", "human")
    guest = ben.sit(table, "Ben")
    assert refusal(guest.ask("DELETE", "/seats/0")) == (403, "forbidden")
    with guest.socket() as socket:
        socket.state()
        assert not any(column(answer(table.ask("DELETE", "/seats/0")), "taken"))
        socket.state(lambda state: state["seat"] is None)
    assert refusal(guest.ask("GET")) == (401, "bad_token") and ben.games() == {}
    for _ in range(3):
        ben.sit(table)
    assert refusal(table.ask("DELETE", "/seats/0")) == (409, "already_started")


def test_a_name_is_corrected_in_the_lobby_or_in_play(ada, ben):
    table = ada.create(options=SHORT)
    first = ada.sit(table, "Ado")
    answer(first.ask("PUT", "/seats/0/name", {"name": "Ada"}))
    second = ben.sit(table, "Bne")
    table.get(), table.get()
    assert refusal(first.ask("PUT", "/seats/1/name", {"name": "Loser"})) == (403, "forbidden")
    assert refusal(second.ask("PUT", "/seats/1/name", {"name": "a\nb"})) == (422, "bad_name")
    answer(second.ask("PUT", "/seats/1/name", {"name": "Ben"}))
    play_out(first, second)
    assert [bonepile.loads(table.record()).names for _ in range(2)] == [("Ada", "Ben")] * 2
    assert table.get("/proof")["fair"]


def test_partners_can_be_arranged_at_a_full_table_that_waits(ada, ben, stranger):
    table = ada.create("human", "human", "club", "club", options={"teams": True}, auto_start=False)
    ada.sit(table, "Ada")
    assert refusal(table.ask("POST", "/start")) == (409, "seat_free")
    guest = ben.sit(table, "Ben")
    assert answer(table.ask("PUT", "/seats/1", {"swap": 2}))["status"] == "waiting"
    assert refusal(stranger.visit(table).ask("POST", "/start")) == (401, "bad_token")
    assert table.post("/start")["status"] == guest.post("/start")["status"] == "playing"
    assert column(guest.get(), "name") == ["Ada", "", "Ben", ""]


def test_a_host_who_leaves_the_lobby_hands_it_to_a_guest(ada, ben, stranger):
    table = ada.create(*["human"] * 3)
    host, guest = ada.sit(table), ben.sit(table)
    assert column(guest.get(), "host") == [True, False, False]
    assert column(host.post("/leave"), "host") == [False, True, False]
    answer(as_host(guest).ask("PUT", "/seats/2", {"kind": "club"}))
    guest.post("/leave")
    assert column(stranger.sit(table).get(), "host") == [True, False, False]


def test_a_guest_can_start_with_bots_only_while_the_host_is_away(ada, ben):
    table, fill = ada.create(*["human"] * 3), {"fill": "greedy"}
    guest = ben.sit(table)
    assert refusal(guest.ask("POST", "/start", fill)) == (403, "forbidden")
    with ada.sit(table).socket():
        wait_until(lambda: all(table.get()["seats"][1]["connected"] for _ in range(2)))
        assert refusal(guest.ask("POST", "/start", fill)) == (403, "forbidden")
    wait_until(lambda: guest.ask("POST", "/start", fill).is_success)
    assert column(guest.get(), "level") == [None, None, "greedy"]


def test_a_host_who_never_sat_keeps_the_lobby_until_deleting_it(ada, ben):
    table = ada.create(*["human"] * 3)
    guest = ben.sit(table)
    assert guest.post("/access")["host_token"] is None
    table.ask("DELETE")
    answer(as_host(guest).ask("PUT", "/seats/2", {"kind": "club"}))


def test_the_old_device_can_let_go_of_a_moved_seat(ada, ben, stranger):
    _, _, old = two_seated(ada, ben)
    new = on_another_device(old, stranger)
    assert column(new.get(), "devices") == [1, 2]
    old.ask("DELETE")
    state = new.get()
    assert (column(state, "devices"), column(state, "stand_in")) == ([1, 1], [None, None])
    assert refusal(old.ask("GET")) == (401, "bad_token") and not old.post("/access")["seats"]


def test_only_asking_for_the_seat_undoes_a_leave(ada, ben, stranger):
    _, other, old = two_seated(ada, ben, options={"lead": "rotate", "first": 0})
    new = on_another_device(old, stranger)
    new.post("/leave")
    with old.socket() as socket:
        socket.send(type="ping")
        socket.frame("pong")
        assert column(old.get(), "left") == [False, True]
    assert refusal(other.ask("DELETE", "/seats/1/stand-in")) == (403, "forbidden")
    state = answer(old.ask("DELETE", "/seats/1/stand-in"))
    assert (column(state, "left"), column(state, "stand_in")) == ([False] * 2, [None] * 2)


def test_kept_seats_follow_a_swap_and_can_be_given_to_a_new_friend(ada, ben, stranger):
    table = ada.create("human", "human", "human", options=SHORT)
    players = [ada.sit(table, "Ada"), ben.sit(table, "Ben"), ben.sit(table, "Cy")]
    play_out(*players)
    again = as_host(replace(players[0], id=players[0].post("/rematch")["id"], token=None))
    assert column(again.get(), "kept") == [True] * 3
    answer(again.ask("DELETE", "/seats/2"))
    answer(again.ask("PUT", "/seats/0", {"swap": 1}))
    taken = [browser.visit(again).post("/seats")["seat"] for browser in (stranger, ada, ben)]
    assert taken == [2, 1, 0] and column(again.get(), "name") == ["Ben", "Ada", ""]


def test_a_rematch_that_was_deleted_or_called_off_can_be_called_again(ada, ben):
    _, first, second = two_seated(ada, ben, options=SHORT)
    play_out(first, second)
    called = []
    for method, path in [("DELETE", ""), ("POST", "/abandon"), ("DELETE", "")]:
        called.append(first.post("/rematch")["id"])
        assert as_host(replace(first, id=called[-1], token=None)).ask(method, path).is_success
    again = replace(second, id=second.post("/rematch")["id"], token=None)
    assert again.id not in called and first.post("/rematch")["id"] == again.id
    ada.sit(again)
    assert ben.sit(again).get()["status"] == "playing"


def test_a_record_carries_its_date(ada):
    headers = dict(bonepile.loads(ada.create().record()).setup.headers)
    assert re.fullmatch(r"20\d\d-\d\d-\d\dT\d\d:\d\d:\d\dZ", headers["x-date"])


def test_the_hosts_seat_takes_the_lobby_with_it_to_another_device(ada, stranger):
    moved = on_another_device(ada.sit(ada.create()), stranger)
    assert answer(as_host(moved).ask("PUT", "/seats/1", {"kind": "club"}))["status"] == "playing"
