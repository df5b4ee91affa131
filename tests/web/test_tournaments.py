"""Running a tournament over HTTP, on SQLite and across two servers on PostgreSQL."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from bonepile.rules.games import GAMES
from tests.web.client import Browser, Place, answer, mover_first, play_out, refusal
from tests.web.clubs import ONE_SHORT_HAND, Club, until
from tests.web.server import wait_until

REQUEST = "a request id that nobody could guess"
on_two_servers = pytest.mark.parametrize("servers", ["two servers on postgres"], indirect=True)
on_one_server = pytest.mark.parametrize("servers", ["sqlite"], indirect=True)


@on_one_server
@pytest.mark.parametrize("format_", ["swiss", "round-robin", "rotation"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_and_format_runs_with_the_plainest_bodies(ada, game, format_):
    club = Club.made(ada, 5, game=game, format=format_, online=game != "draw")
    first = club.pair(1)
    assert club.do("POST", "/rounds", {"number": 1}) == club.get()
    assert refusal(club.run("POST", "/rounds", {"number": 2})) == (409, "round_unfinished")
    seated = {entrant for table in first["tables"] for entrant in table["entrants"]}
    assert sorted([*seated, *first["byes"]]) == list(range(5))
    for table in first["tables"]:
        assert table["scores"] is None and (format_ == "rotation" or len(table["sides"]) == 2)
        tie = [30] * len(table["entrants"])
        assert club.enter(1, table["number"], scores=tie)["scores"] == tie
    assert club.wins() == {entrant: int(entrant in first["byes"]) for entrant in range(5)}
    assert club.pair(2)["number"] == 2


@on_one_server
def test_only_the_host_runs_it(ada, stranger):
    club, other = Club.made(ada, 2), Club.made(stranger)
    club.pair(1)
    before = club.get()
    table = "/rounds/1/tables/1"
    for method, path, body in [
        ("POST", "/rounds", {"number": 1}),
        ("DELETE", "/rounds/1", None),
        ("PUT", "/rounds/1/bell", {"seconds": 0}),
        ("POST", "/rounds/1/tables", None),
        ("PUT", table, {"scores": [1, 2]}),
        ("DELETE", table, None),
        ("PUT", f"{table}/seats/0/stand-in", None),
        ("PATCH", "", {"open": False}),
        ("PATCH", "/entrants/1", {"name": "Silly"}),
        ("DELETE", "/entrants/1", None),
        ("POST", "/evenings", {"number": 2}),
        ("DELETE", "", None),
    ]:
        tokens = None, other.host_token, club.tokens[0]
        assert [club.ask(method, path, body, each).status_code for each in tokens] == [
            401,
            401,
            403,
        ]
    assert club.get() == before


def test_double_taps_and_lost_answers_make_one_of_each(servers):
    def at_once(path, body, token=None):
        def ask(_):
            with Browser(*servers) as browser:  # with no cookie, as after a lost answer
                return answer(browser.ask("POST", path, body, token))

        with ThreadPoolExecutor(2) as threads:
            first, second = threads.map(ask, range(2))
        assert first == second
        return first

    made = at_once("/api/tournaments", {"game": "draw", "id": REQUEST})
    path = f"/api/tournaments/{made['id']}"
    assert at_once(f"{path}/entrants", {"name": "Ada", "id": REQUEST})["entrant"] == 0
    added = at_once(f"{path}/entrants", {"name": "Ben", "id": REQUEST * 2}, made["host_token"])
    assert added["entrant"] == 1
    assert len(at_once(f"{path}/rounds", {"number": 1}, made["host_token"])["rounds"]) == 1


@on_one_server
def test_bad_input_is_refused_with_its_cause(ada):
    for settings, code in [
        ({"game": "chess"}, "unknown_game"),
        ({"format": "knockout"}, "unknown_format"),
        ({"options": {"players": 3}, "format": "round-robin"}, "round_robin_sides"),
        ({"options": {"target": [1]}}, "bad_option"),
        ({"duplicate": True, "online": False}, "bad_request"),
        ({"name": "x" * 61}, "bad_name"),
        ({"minutes": 0}, "bad_request"),
        ({"minutes": True}, "bad_request"),
    ]:
        response = ada.ask("POST", "/api/tournaments", {"game": "draw", **settings})
        assert refusal(response) == (422, code)
    club = Club.made(ada, 1, game="partners")
    assert refusal(club.run("POST", "/rounds", {"number": 1})) == (409, "too_few_entrants")
    for name, wanted in [(" player  0", (409, "name_taken")), ("\u200b", (422, "bad_name"))]:
        assert refusal(club.ask("POST", "/entrants", {"name": name, "unique": True})) == wanted
    for name in (b"a\\u0000", b"a\\ud800"):
        body, kind = b'{"name": "%b"}' % name, {"content-type": "application/json"}
        url = f"{ada.next_url()}/api/tournaments/{club.id}/entrants"
        assert ada.http.post(url, content=body, headers=kind).status_code == 422
    assert club.join("Player 0")["entrant"] == 1
    assert refusal(club.run("POST", "/rounds", {"number": 2})) == (409, "round_order")
    club.pair(1)
    for scores in ([1, 2], [1, 2, 3, 4], None, *([x] * 4 for x in (1.5, True, "1", -1, 10**30))):
        assert club.run("PUT", "/rounds/1/tables/1", {"scores": scores}).status_code == 422
    assert club.run("PUT", "/rounds/1/tables/1", {"forfeit": [True, False]}).status_code == 422
    for path in ("/rounds/0/tables/1", "/rounds/1/tables/0", "/rounds/2/tables/1"):
        assert refusal(club.run("PUT", path, {"scores": [0] * 4})) == (404, "not_found")
    assert refusal(club.run("PATCH", "", {"game": "draw"})) == (409, "round_begun")
    assert club.table()["scores"] is None


def test_a_match_counts_once_outlives_its_table_and_yields_to_the_host(ada):
    club = Club.made(ada, 4, options=ONE_SHORT_HAND)
    played, corrected = club.pair(1)["tables"]
    own = club.get("/me", club.tokens[played["entrants"][1]])["table"]
    assert (own["id"], own["seat"]) == (played["id"], 1)
    places = club.sit(played)
    end = play_out(*places)
    assert [club.table()[key] for key in ("scores", "winners")] == [end["scores"], end["winners"]]
    assert places[0].ask("DELETE").status_code == 204
    wait_until(lambda: club.spectator(played).ask("GET").status_code == 404)
    assert club.table()["scores"] == end["scores"]

    mover, _ = mover_first(*club.sit(corrected))
    state = mover.get()
    assert club.get("/progress")["tables"][1]["seated"] == [True, True]
    assert club.enter(1, 2, scores=[0, 50])["winners"] == [1]
    assert refusal(mover.send(state["version"], state["legal"][0])) == (409, "match_over")

    club.pair(2)
    changed = club.enter(1, 1, scores=[0, 999])
    assert (changed["source"], changed["played"]) == ("host", end["scores"])
    assert club.wins() == {t["entrants"][s]: s for t in (played, corrected) for s in (0, 1)}
    assert club.do("DELETE", "/rounds/1/tables/1")["rounds"][0]["tables"][0]["scores"] is None


@on_one_server
def test_a_no_show_is_forfeited_and_a_mistaken_forfeit_is_played_after_all(ada):
    club = Club.made(ada, 2, options=ONE_SHORT_HAND, planned_rounds=1)
    [table] = club.pair(1)["tables"]
    assert club.enter(1, 1, forfeit=[0, 1])["winners"] == []
    assert club.enter(1, 1, forfeit=[0])["winners"] == [1]
    assert club.get()["status"] == "finished"
    assert refusal(club.run("POST", "/rounds", {"number": 2})) == (409, "evening_over")
    [again] = club.do("DELETE", "/rounds/1/tables/1")["rounds"][0]["tables"]
    assert club.do("DELETE", "/rounds/1/tables/1")["rounds"][0]["tables"] == [again]
    assert again["id"] != table["id"] and again["entrants"] == table["entrants"]
    assert club.play(again)["scores"] == club.table()["scores"]
    assert club.do("PATCH", "", {"finished": False})["status"] == "between"


def test_a_round_is_undone_only_until_a_person_moves(ada):
    club = Club.made(ada, 3, byes="bot", bot="greedy")
    first = club.pair(1)
    seated = [club.sit(table) for table in first["tables"]]
    for places in seated:
        wait_until(lambda places=places: any(place.get()["legal"] for place in places))
    with seated[0][0].socket() as socket:
        socket.state()
        assert club.do("DELETE", "/rounds/1")["rounds"] == []
        assert socket.close_code() == 4404
    second = club.pair(1)
    assert club.do("DELETE", f"/rounds/1?id={first['id']}")["rounds"] == [second]
    [alone] = club.sit(next(table for table in second["tables"] if None in table["entrants"]))
    alone.move(alone.turn())
    assert not club.get("/progress")["can_undo"]
    assert refusal(club.run("DELETE", "/rounds/1")) == (409, "round_begun")


@on_two_servers
def test_duplicate_deals_stay_sealed_until_no_table_can_play_them(ada):
    club = Club.made(ada, options=ONE_SHORT_HAND, duplicate=True)
    club.tokens = [club.do("POST", "/entrants", {"name": name})["token"] for name in "ABCD"]
    undone = club.sit(club.pair(1)["tables"][0])[0].get()["commitment"]
    club.do("DELETE", "/rounds/1")
    fast, slow = map(club.sit, club.pair(1)["tables"])
    assert [place.get()["hand"] for place in fast] == [place.get()["hand"] for place in slow]
    assert fast[0].get()["commitment"] != undone
    play_out(*fast)
    assert fast[0].ask("GET", "/record").status_code == 403
    exported = answer(ada.ask("GET", "/api/me/export"))
    assert not any(game["record"] for game in exported["games"] if game["id"] == fast[0].id)
    assert fast[1].ask("DELETE").status_code == 204
    club.enter(1, 2, forfeit=[0])
    assert fast[0].get("/proof")["fair"]
    # Its deals are out now, so a table that plays after all gets others.
    again = club.do("DELETE", "/rounds/1/tables/2")["rounds"][0]["tables"][1]
    assert club.sit(again)[0].get()["commitment"] != fast[0].get()["commitment"]


@on_one_server
def test_the_bell_ends_matches_and_forfeits_those_who_never_came(ada):
    club = Club.made(ada, 4, options={"target": 250}, minutes=30)
    paired = club.pair(1)
    assert 1700 < paired["ends"] - club.get()["now"] <= 1800
    playing, waiting = paired["tables"]
    places = club.sit(playing)
    Place(ada, waiting["id"], club.tokens[waiting["entrants"][1]]).post("/seats")
    club.do("PUT", "/rounds/1/bell", {"seconds": 0})
    wait_until(lambda: club.table(1, 2)["forfeit"] == [0])
    wait_until(lambda: places[0].get()["seconds_left"])
    assert play_out(*places)["scores"] == club.table()["scores"]
    assert club.table(1, 2)["winners"] == [1] and club.get()["status"] == "between"


@on_one_server
def test_a_table_with_real_tiles_reports_its_own_result(ada):
    club = Club.made(ada, 4, online=False)
    first = club.pair(1)
    here, there = (table["entrants"] for table in first["tables"])

    def report(entrant, scores, **more):
        body = {"scores": scores, **more}
        return club.ask("POST", "/rounds/1/tables/1/report", body, club.tokens[entrant])

    assert refusal(report(there[0], [100, 0])) == (403, "forbidden")
    assert refusal(report(here[0], [100, 0], round_id="undone")) == (409, "round_order")
    assert answer(report(here[0], [100, 62])) == answer(report(here[1], [100, 62]))
    assert refusal(report(here[1], [62, 100])) == (409, "reported")
    answer(report(here[1], [62, 100], replaces=[100, 62]))
    assert (club.table()["winners"], club.table()["source"]) == ([1], "report")
    club.enter(1, 1, scores=[101, 5])
    assert refusal(report(here[1], [62, 100], replaces=[101, 5])) == (409, "host_result")


@on_one_server
def test_people_come_late_leave_and_are_renamed(ada, ben):
    club = Club.made(ada, 3)
    club.do("PATCH", "", {"open": False})
    assert refusal(club.ask("POST", "/entrants", {"name": "Ben"})) == (409, "entry_closed")
    club.do("PATCH", "/entrants/2", {"status": "withdrawn"})
    back = club.ask("PATCH", "/entrants/2", {"status": "playing"}, club.tokens[2])
    assert refusal(back) == (403, "forbidden")
    [table] = club.pair(1)["tables"]
    club.do("PATCH", "/entrants/0", {"name": "Zoë"})
    assert "Zoë" in [seat["name"] for seat in club.spectator(table).get()["seats"]]
    assert refusal(club.run("DELETE", "/entrants/0")) == (409, "has_played")
    assert len(club.do("DELETE", "/entrants/2")["entrants"]) == 2
    assert club.do("POST", "/entrants", {"name": "Player 2"})["entrant"] == 3
    assert club.do("POST", "/rounds/1/tables")["rounds"][0]["tables"][1]["entrants"] in (
        [3, None],
        [None, 3],
    )
    for seat in (0, 1):
        club.do("PUT", f"/rounds/1/tables/1/seats/{seat}/stand-in")
    assert club.spectator(table).get()["status"] != "waiting"
    assert club.ask("DELETE", "/me", token=club.tokens[1]).status_code == 204
    for number in (1, 2):
        club.enter(1, number, scores=[1, 0])
    assert sorted(club.pair(2)["tables"][0]["entrants"]) == [0, 3]
    assert answer(ben.ask("GET", f"/api/codes/{club.code.lower()}")) == {
        "id": club.id,
        "kind": "tournament",
    }


@on_two_servers
def test_a_lost_phones_place_moves_only_with_the_hosts_consent(ada, ben, stranger):
    club = Club.made(ada, 2)
    [table] = club.pair(1)["tables"]
    lost = Place(ada, table["id"], club.tokens[0])
    club.sit(table)
    hand = lost.get()["hand"]
    mine, theirs = (
        answer(club.ask("POST", "/claims", {"entrant": 0}, browser=b)) for b in (ben, stranger)
    )
    assert club.get("/me", mine["token"])["claim"]["number"] == mine["number"]
    assert Place(ben, table["id"], mine["token"]).ask("GET").status_code == 401
    granting = "PUT", f"/claims/{mine['number']}"
    assert club.ask(*granting, token=mine["token"]).status_code == 403
    assert club.do(*granting) == club.do(*granting)
    assert Place(ben, table["id"], mine["token"]).get()["hand"] == hand
    assert lost.ask("GET").status_code == 401
    assert [club.ask("GET", "/me", token=t).status_code for t in (lost.token, theirs["token"])] == [
        401
    ] * 2

    second = answer(club.ask("POST", "/access", {"token": club.host_token}, browser=stranger))
    assert club.get("/me", second["host_token"])["host"] and second["entrants"] == []
    lists = [answer(each.ask("GET", "/api/tournaments"))["tournaments"] for each in (ben, stranger)]
    assert [(found["id"], found["host"]) for [found] in lists] == [
        (club.id, False),
        (club.id, True),
    ]


@on_one_server
def test_the_second_of_a_pair_joins_on_their_own_phone(ada, ben, stranger):
    club = Club.made(ada, game="partners")
    handover = {"token": club.join("Ada")["partner_token"], "name": "Ben"}
    [own] = answer(club.ask("POST", "/access", handover, browser=ben))["entrants"]
    assert answer(club.ask("POST", "/access", handover, browser=ben))["entrants"] == [own]
    assert club.ask("POST", "/access", handover, browser=stranger).status_code == 401
    others = club.join("Cy", partner="Di")
    [table] = club.pair(1)["tables"]
    assert [entrant["name"] for entrant in club.get()["entrants"]] == ["Ada & Ben", "Cy & Di"]
    for token in (club.tokens[0], own["token"], others["token"], others["partner_token"]):
        seat = Place(stranger, table["id"], token).post("/seats")["seat"]
        view = club.get("/me", token)
        assert (view["table"]["seat"], table["names"][seat]) == (seat, view["name"])
    assert club.spectator(table).get()["status"] == "playing"


def test_the_socket_follows_changes_made_through_any_server(ada):
    club = Club.made(ada, 2)
    with club.socket(club.tokens[0], "wrong") as phone, club.socket(progress=True) as projector:
        own, wrong = phone.frame("me")["views"]
        assert (own["name"], own["table"], wrong) == ("Player 0", None, None)
        [table] = club.pair(1)["tables"]
        until(
            phone, "me", "views", lambda views: (views[0]["table"] or {}).get("id") == table["id"]
        )
        until(projector, "tournament", "tournament", lambda state: state["rounds"])
        club.sit(table)
        seen = until(
            projector,
            "progress",
            "progress",
            lambda p: p["tables"] and all(p["tables"][0]["seated"]),
        )
        assert seen["tables"][0]["hand_number"] == 1
        assert club.run("DELETE").status_code == 204
        assert phone.close_code() == projector.close_code() == 4404
    assert refusal(ada.ask("GET", f"/api/codes/{club.code}")) == (404, "not_found")
    assert club.spectator(table).get()["status"] == "abandoned"


@on_one_server
def test_the_next_evening_keeps_the_code_and_the_people(ada):
    club = Club.made(ada, 3, online=False)
    club.do("PATCH", "/entrants/2", {"status": "left"})
    for evening in (1, 2):
        [table] = club.pair(1)["tables"]
        club.enter(1, 1, scores=[100 * (entrant == 0) for entrant in table["entrants"]])
        assert [row["matches"] for row in club.get("/ladder")["ladder"]] == [evening] * 2
        over = club.get()
        body = {"number": evening + 1, "present": evening == 1}
        new = club.do("POST", "/evenings", body)
        assert new == club.do("POST", "/evenings", body) and new["code"] == club.code
        earlier = club.get(f"?evening={evening}")
        assert all(earlier[key] == over[key] for key in ("rounds", "standings"))
    assert club.wins() == {}
    answer(club.ask("PATCH", "/entrants/2", {"status": "playing"}, club.tokens[2]))
    assert club.wins() == {2: 0}
    best, worst = club.get("/ladder")["ladder"]
    assert (best["entrant"], best["evenings"]) == (0, 2) and best["rating"] > worst["rating"]
    assert refusal(club.ask("GET", "?evening=4")) == (404, "not_found")


@on_one_server
def test_names_stay_text_in_a_spreadsheet(ada):
    plain = ['Zoë "Z", jr', "Ada 2", "May", "O'Neil", "'t Hooft", "Maria 2", "#7"]
    risky = ["=1+1", "+34 600", "-Ben", "@Cy", "007", "1e5", "3/4", "Mar 1", "1-ene", "TRUE", "5%"]
    club = Club.made(ada)
    for name in (*plain, *risky, "a;=1+1"):
        club.join(name)
    response = club.ask("GET", "/standings.csv?language=es")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert [row["Nombre"] for row in rows] == [*plain, *(f"'{name}" for name in risky), "a;'=1+1"]


@on_one_server
def test_erasing_a_player_keeps_their_results_but_not_their_name(ada, ben):
    club = Club.made(ada, 1, online=False)
    club.join("Benedict", ben)
    club.pair(1)
    club.enter(1, 1, scores=[1, 0])
    wins = club.wins()
    [exported] = answer(ben.ask("GET", "/api/me/export"))["tournaments"]
    assert [(p["name"], p["standing"]["wins"]) for p in exported["places"]] == [
        ("Benedict", wins[1])
    ]
    assert ben.ask("DELETE", "/api/me").status_code == 204
    assert "Benedict" not in club.ask("GET").text and club.wins() == wins
    assert club.ask("GET", "/me", token=club.tokens[1]).status_code == 401
    assert ada.ask("DELETE", "/api/me").status_code == 204
    assert club.ask("GET").status_code == 404


@on_one_server
def test_a_players_other_device_hosts_too_until_it_is_signed_out(ada, ben):
    club = Club.made(ada, 1)
    secret = answer(ada.ask("POST", "/api/me/link"))["secret"]
    answer(ben.ask("POST", "/api/me/link/accept", {"secret": secret}))
    own = answer(club.ask("POST", "/access", browser=ben))
    tokens = own["host_token"], own["entrants"][0]["token"]
    assert [club.get("/me", token)["host"] for token in tokens] == [True, False]
    answer(ada.ask("DELETE", "/api/me/devices"))
    assert [club.ask("GET", "/me", token=token).status_code for token in tokens] == [401, 401]
    assert answer(club.ask("POST", "/access", browser=ben)) == {"host_token": None, "entrants": []}
    assert club.get("/me", club.host_token)["host"]
