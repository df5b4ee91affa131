"""Sitting down, going away and coming back, on one SQLite server and on two with PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import bonepile
from tests.web.client import (
    Browser,
    answer,
    but_for_presence,
    column,
    mover_first,
    play_out,
    refusal,
    two_seated,
)
from tests.web.forked import BRISK
from tests.web.server import wait_until

NOTHING = {"host_token": None, "seats": []}


def test_two_people_race_for_the_last_seat(ada, ben):
    for _ in range(5):
        table = ada.create("club", "human")
        guests = [ada.visit(table), ben.visit(table)]
        with ThreadPoolExecutor(2) as pool:
            answers = list(pool.map(lambda guest: guest.ask("POST", "/seats", {}), guests))
        won, lost = sorted(answers, key=lambda response: response.status_code)
        assert answer(won)["seat"] == 1 and refusal(lost) == (409, "table_full")


def test_the_host_arranges_partners_and_fills_the_table(ada, ben):
    table = ada.create(*["human"] * 4, options={"teams": True})
    ada.sit(table, "Ada")
    guest = ben.sit(table, "Ben")
    assert "first" not in table.get()["options"]
    assert refusal(ben.visit(table).ask("POST", "/seats", {"seat": 0})) == (409, "seat_taken")
    assert refusal(guest.ask("PUT", "/seats/1", {"swap": 2})) == (403, "forbidden")
    assert refusal(table.ask("PUT", "/seats/1", {"kind": "club"})) == (409, "seat_taken")
    assert refusal(table.ask("PUT", "/seats/-1", {"kind": "club"})) == (404, "not_found")
    assert refusal(table.ask("PUT", "/seats/2", {"kind": "clubs"})) == (422, "unknown_bot")
    with guest.socket() as socket:
        assert socket.state()["seat"] == 1
        answer(table.ask("PUT", "/seats/1", {"swap": 2}))
        socket.state(lambda state: state["seat"] == 2)
        answer(table.ask("PUT", "/seats/1", {"kind": "club"}))
        answer(table.ask("PUT", "/seats/3", {"kind": "greedy"}))
        state = socket.state(lambda state: state["status"] == "playing")
    assert column(state, "name") == ["Ada", "", "Ben", ""]
    assert column(state, "level") == [None, "club", None, "greedy"]
    assert refusal(table.ask("PUT", "/seats/0", {"swap": 2})) == (409, "already_started")


@pytest.mark.parametrize("name", ["x" * 25, "two\nlines", "\x1b[2J", "nul\0", "\u202eflipped"])
def test_a_name_is_one_short_line(ada, name):
    assert refusal(ada.create().ask("POST", "/seats", {"name": name})) == (422, "bad_name")


def test_a_name_stays_text(ada):
    name, table = "<b>'; # {0} 王 🁣", ada.create()
    ada.sit(table, name)
    assert table.get()["seats"][0]["name"] == bonepile.loads(table.record()).names[0] == name


def test_a_seat_survives_a_reload_and_moves_to_another_device(ada, ben, stranger):
    table, first, second = two_seated(ada, ben)
    own = {"host_token": table.token, "seats": [{"seat": 0, "token": first.token}]}
    assert ada.visit(table).post("/access") == own
    phone = stranger.visit(table)
    assert phone.post("/access") == NOTHING and stranger.games() == {}
    assert refusal(phone.ask("POST", "/access", {"token": "guess"})) == (401, "bad_token")

    moved = phone.post("/access", {"token": second.token})

    assert moved["host_token"] is None and phone.post("/access") == moved
    on_the_phone = replace(phone, token=moved["seats"][0]["token"]).get()
    assert but_for_presence(on_the_phone) == but_for_presence(second.get())
    assert stranger.games()[table.id]["mine"] == [1]


def test_presence_shows_players_and_counts_watchers(ada, ben, stranger):
    table, first, second = two_seated(ada, ben)
    with first.socket() as socket:
        assert column(socket.state(), "connected") == [True, False]
        with replace(second, browser=ada).socket(), stranger.visit(table).socket():
            socket.state(lambda s: all(column(s, "connected")) and s["watchers"] == 1)
        socket.state(lambda s: column(s, "connected") == [True, False] and not s["watchers"])


def test_a_player_who_only_polls_is_here_until_they_leave(ada, ben):
    table, first, second = two_seated(ada, ben)
    with table.socket() as spectator:
        assert column(second.get(), "connected") == [False, True]
        spectator.state(lambda state: column(state, "connected") == [False, True])
        wait_until(lambda: all(table.get()["seats"][1]["connected"] for _ in range(2)))
        assert refusal(first.ask("PUT", "/seats/1/stand-in")) == (409, "seat_present")
        second.post("/leave")
        spectator.state(lambda state: column(state, "connected") == [False, False])
        assert column(second.get(), "stand_in") == [None, "club"]


def test_a_poller_who_falls_silent_is_away_and_takes_the_seat_back_by_asking(host):
    with Browser(host(timing=replace(BRISK, polling=0.2))) as ada:
        _, first, second = two_seated(ada, ada)
        assert second.get()["seats"][1]["connected"]
        wait_until(lambda: first.ask("PUT", "/seats/1/stand-in").is_success)
        assert column(first.get(), "stand_in") == [None, "club"]
        assert column(second.get(), "stand_in") == [None, None]


def test_closing_a_socket_counts_at_once_whatever_was_asked_beside_it(host):
    with Browser(host()) as ada:
        table, player, _ = two_seated(ada, ada)
        player.get()
        with player.socket() as socket:
            socket.state(), player.get()
        wait_until(lambda: not table.get()["seats"][0]["connected"])


def test_a_labelled_bot_stands_in_until_the_player_returns(ada, ben):
    table = ada.create(*["human"] * 4)
    here, away = [ada.sit(table) for _ in range(3)], ben.sit(table, "Ben")
    with away.socket():
        wait_until(lambda: all(table.get()["seats"][3]["connected"] for _ in range(2)))
        assert refusal(here[0].ask("PUT", "/seats/3/stand-in", {})) == (409, "seat_present")
    assert refusal(table.ask("PUT", "/seats/3/stand-in", {})) == (403, "forbidden")
    wait_until(lambda: here[0].ask("PUT", "/seats/3/stand-in", {"level": "greedy"}).is_success)
    assert column(table.get(), "stand_in") == [None, None, None, "greedy"]

    play_out(*here, until=lambda state: state["hand_number"] == 2)

    match = bonepile.loads(table.record())
    assert match.names[3] == "Ben" and ("x-stand-in", "greedy for D") in match.setup.headers
    assert list(match.scores) == table.get()["scores"]
    if not match.over:
        with away.socket() as socket:
            socket.state(lambda state: not any(column(state, "stand_in")))


def test_leaving_the_lobby_frees_the_seat(ada, ben):
    table = ada.create()
    guest = ben.sit(table, "Ben")
    assert column(guest.post("/leave"), "taken") == [False, False]
    assert refusal(guest.ask("GET")) == (401, "bad_token") and ben.games() == {}


def test_the_last_to_leave_abandons_the_match_and_reveals_the_secret(ada, ben):
    table, *players = two_seated(ada, ben, options={"set": 9})
    mover, waiter = mover_first(*players)
    assert refusal(table.ask("POST", "/abandon")) == (403, "forbidden")
    assert mover.post("/leave")["status"] == "playing"
    assert waiter.turn()["version"] == 1
    state = waiter.post("/leave")
    assert (state["status"], state["legal"], state["winners"]) == ("abandoned", [], [])
    assert table.get("/proof")["fair"] and table.get("/hands/1")["end"] is None
    assert refusal(waiter.send(1, "draw")) == (409, "match_over")


def test_deleting_never_takes_a_game_from_someone_else(ada, ben, stranger):
    table, first, second = two_seated(ada, ben)
    assert refusal(stranger.visit(table).ask("DELETE")) == (401, "bad_token")
    assert first.ask("DELETE").status_code == 204
    assert table.id not in ada.games() and table.id in ben.games()
    assert column(second.get(), "stand_in") == ["club", None]
    assert second.ask("DELETE").status_code == 204
    assert refusal(second.ask("GET")) == refusal(second.ask("GET")) == (404, "not_found")


def test_a_rematch_keeps_the_rules_the_code_and_the_seats(ada, ben, stranger):
    table, first, second = two_seated(ada, ben, options={"target": 150}, clock=600)
    assert refusal(first.ask("POST", "/rematch")) == (409, "not_over")
    second.post("/leave")
    old = table.post("/abandon")

    new_id = first.post("/rematch")["id"]

    assert second.post("/rematch")["id"] == table.get()["rematch"] == new_id
    again = replace(table, id=new_id)
    new = again.get()
    assert (new["options"]["target"], new["clock"], new["code"]) == (150, 600, old["code"])
    assert new["commitment"] != old["commitment"]
    assert (column(new, "name"), column(new, "taken")) == (["Ada", "Ben"], [False, False])
    spaced = " ".join(old["code"].lower())
    assert answer(stranger.ask("GET", f"/api/codes/{spaced}")) == {"id": new_id}
    assert refusal(stranger.visit(again).ask("POST", "/seats", {})) == (409, "table_full")
    assert ben.visit(again).post("/access") == NOTHING
    assert ben.sit(again, "Ben").get()["seat"] == 1
    by_token = replace(first, browser=stranger, id=new_id)
    assert by_token.post("/seats", {"name": "Ada"})["seat"] == 0
    assert again.get()["status"] == "playing"


def test_whoever_calls_a_rematch_hosts_it_if_the_host_has_left(ada, ben):
    _, first, second = two_seated(ada, ben, options={"hands": 1})
    first.post("/leave")
    play_out(second)
    again = replace(second, id=second.post("/rematch")["id"])
    new_host = replace(again, token=again.post("/access")["host_token"])
    answer(new_host.ask("PUT", "/seats/0", {"kind": "club"}))
    assert ben.sit(again).get()["status"] == "playing"


def test_neither_host_of_a_rematch_can_abandon_it_under_the_other(ada, ben):
    _, first, second = two_seated(ada, ben, options={"hands": 1, "drawing": "none"})
    play_out(first, second)
    again = replace(second, id=second.post("/rematch")["id"], token=None)
    players = [ada.sit(again), ben.sit(again)]
    for player in players:
        as_host = replace(player, token=player.post("/access")["host_token"])
        assert refusal(as_host.ask("POST", "/abandon")) == (403, "forbidden")


def test_my_games_has_the_newest_first_with_their_scores(ada):
    done = ada.sit(ada.create("club", "human", options={"hands": 1}, online=False), "Ada")
    end, waiting = play_out(done), ada.create()
    games = ada.games()
    assert list(games) == [waiting.id, done.id]
    assert games[done.id]["mine"] == [1]
    for key in ("status", "scores", "winners", "hand_number", "seats", "online"):
        assert but_for_presence(games[done.id])[key] == but_for_presence(end)[key]
    assert refusal(ada.ask("GET", f"/api/codes/{end['code']}")) == (404, "not_found")
