"""A lasting player: their profile, ratings, devices and data."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, text

import bonepile
from bonepile.bots.ladder import LADDER
from bonepile.records.proof import verify
from bonepile.tables.coaching.hints import HintQueue
from bonepile.tables.model.identity import Device
from bonepile.tables.model.player import COLOURS, LOOKS
from bonepile.tables.players import joining
from bonepile.tables.storage.schema import tables_of_players
from bonepile.web.limits import Limits, Rate
from tests.web.client import Browser, Place, answer, column, play_out, refusal, two_seated

PACKAGE = Path(bonepile.__file__).parent
SHORT = {"hands": 1, "tiles": 2, "drawing": "none"}


def me(browser):
    return answer(browser.ask("GET", "/api/me"))


def history(browser):
    return answer(browser.ask("GET", "/api/me/ratings/draw"))["results"]


def alone(browser, level="greedy", **options):
    table = browser.create("human", level, online=False, options=options)
    token = answer(browser.visit(table).ask("POST", "/seats"))["token"]
    return Place(browser, table.id, token)


def resigned(browser, level="greedy"):
    place = alone(browser, level)
    place.post("/resign")
    return place


def own_place(browser, place):
    (seat,) = browser.visit(place).post("/access")["seats"]
    return Place(browser, place.id, seat["token"])


def new_link(browser):
    return {"secret": answer(browser.ask("POST", "/api/me/link"))["secret"]}


def join(browser, other):
    return answer(browser.ask("POST", "/api/me/link/accept", new_link(other)))


def test_the_browser_knows_the_faces_and_levels_that_the_server_does():
    static = PACKAGE / "web" / "static"
    drawn = re.findall(r"^  (\w+): ", (static / "pieces" / "face.js").read_text("utf-8"), re.M)
    assert drawn == [*LOOKS, *COLOURS]
    assert str(list(LADDER)).replace("'", '"') in (static / "parts/levels.js").read_text("utf-8")


def test_a_name_and_a_face_go_to_the_table(ada, ben):
    assert me(ada)["devices"] == 0
    assert not ada.http.cookies
    answer(ada.ask("PATCH", "/api/me", {"name": " Ada ", "face": "cap-sky"}))
    assert refusal(ada.ask("PATCH", "/api/me", {"name": "a\nb"})) == (422, "bad_name")
    assert refusal(ada.ask("PATCH", "/api/me", {"face": "cap-<b>"})) == (422, "bad_request")
    table = ada.create()
    ada.visit(table).post("/seats")
    state = ben.sit(table, "Ben").get()
    assert (column(state, "name"), column(state, "face")) == (["Ada", "Ben"], ["cap-sky", None])
    assert me(ben)["name"] == "Ben"
    answer(ada.ask("PATCH", "/api/me", {"face": "cat-mint"}))
    assert column(own_place(ada, table).get(), "face") == ["cat-mint", None]
    assert me(ada)["name"] == "Ada"


def test_a_result_counts_once_and_outlives_its_table(ada, ben):
    _, first, second = two_seated(ada, ben, options=SHORT)
    state = play_out(first, second)
    changes = [place.get("/rating")["result"]["change"] for place in (first, second)]
    assert changes[0] == -changes[1]
    assert (changes[0] > 0) == (state["winners"] == [0])
    assert refusal(first.ask("POST", "/resign")) == (409, "match_over")
    for place in (first, second):
        assert place.ask("DELETE").status_code == 204
    rated = {"rating": 1000 + changes[0], "provisional": True, "matches": 1, "suggested": None}
    assert me(ada)["ratings"] == {"draw": rated}
    assert [result["table"] for result in history(ada)] == [first.id]


def test_matches_that_end_together_each_count_in_turn(ada):
    places = [alone(ada, "club") for _ in range(4)]
    with ThreadPoolExecutor(8) as threads:
        states = list(threads.map(lambda place: place.post("/resign"), places * 2))
    assert {(state["over"], *state["winners"]) for state in states} == {(True, 1)}
    results = history(ada)
    assert len(results) == 4
    assert results[-1]["rating"] == 1000 + sum(result["change"] for result in results) < 1000
    assert me(ada)["ratings"]["draw"]["suggested"] == "casual"
    (latest,) = (place for place in places if place.id == results[-1]["table"])
    assert latest.get("/rating")["suggested"] == "casual"
    listed = ada.games()[latest.id]
    assert (listed["conceded"], column(listed, "resigned")) == (True, [True, False])
    verify(latest.record())


def test_a_link_brings_everything_and_loses_nothing(servers, ada, ben, stranger):
    answer(ada.ask("PATCH", "/api/me", {"name": "Ada"}))
    answer(ben.ask("PATCH", "/api/me", {"name": "Phone", "face": "bow-pink"}))
    played = [resigned(ada), resigned(ben), resigned(ada)]
    _, live, _ = two_seated(ada, stranger)
    link = new_link(ada)
    offer = answer(ben.ask("POST", "/api/me/link/offer", link))
    assert [(each["name"], each["games"]) for each in offer.values()] == [("Ada", 3), ("Phone", 1)]
    assert me(ben)["name"] == "Phone"
    for _ in range(2):
        joined = answer(ben.ask("POST", "/api/me/link/accept", link))
    assert (joined["name"], joined["face"], joined["devices"]) == ("Ada", "bow-pink", 2)
    assert joined == me(ada)
    assert refusal(stranger.ask("POST", "/api/me/link/accept", link)) == (404, "not_found")
    assert ada.games().keys() == ben.games().keys() == {place.id for place in (*played, live)}
    assert own_place(ben, live).get()["hand"] == live.get()["hand"]

    with Browser(*servers) as one:
        for _ in played:
            resigned(one)
        assert me(one)["ratings"] == joined["ratings"]
    assert [result["table"] for result in history(ben)] == [place.id for place in played]

    assert own_place(ben, played[0]).ask("DELETE").status_code == 204
    assert played[0].id not in ada.games()


def test_a_match_between_two_who_become_one_is_counted_once(ada, ben):
    _, first, _ = two_seated(ada, ben)
    first.post("/resign")
    before = me(ada)["ratings"]
    assert join(ben, ada)["ratings"] == before


def test_a_device_that_is_signed_out_has_nothing_and_its_games_stay(ada, ben, stranger):
    join(ben, ada)
    _, on_phone, _ = two_seated(ben, stranger)
    link = new_link(ben)
    with on_phone.socket() as socket:
        socket.state()
        assert answer(ada.ask("DELETE", "/api/me/devices"))["devices"] == 1
        assert socket.close_code() == 4401
    assert refusal(on_phone.ask("GET")) == (401, "bad_token")
    assert (me(ben)["name"], ben.games()) == ("", {})
    assert refusal(ben.ask("POST", "/api/me/link/accept", link)) == (404, "not_found")
    assert ben.visit(on_phone).post("/access")["seats"] == []
    own_place(ada, on_phone).post("/resign")
    assert me(ada)["ratings"]["draw"]["matches"] == 1
    assert join(ben, ada)["games"] == 1


def test_a_signed_out_page_can_do_nothing_with_a_finished_match(ada, ben, stranger):
    join(ben, ada)
    own, handed = resigned(ben), resigned(ben)
    _, on_phone, opponent = two_seated(ben, stranger)
    opponent.post("/resign")
    rematch = Place(ben, opponent.post("/rematch")["id"], on_phone.token)
    answer(ada.ask("DELETE", "/api/me/devices"))
    for refused in (
        own.ask("DELETE"),
        on_phone.ask("POST", "/rematch"),
        ben.visit(handed).ask("POST", "/access", {"token": handed.token}),
    ):
        assert refusal(refused) == (401, "bad_token")
    assert own.id in ada.games()
    assert refusal(rematch.ask("POST", "/seats")) == (409, "table_full")
    ada.sit(rematch)
    assert stranger.sit(rematch).get()["hand"]
    assert refusal(rematch.ask("GET")) == (401, "bad_token")


def test_an_export_has_everything_but_hidden_tiles_and_erasing_spares_the_others(ada, ben):
    answer(ada.ask("PATCH", "/api/me", {"face": "cap-sky"}))
    own = resigned(ada)
    _, first, second = two_seated(ada, ben, options=SHORT)
    play_out(first, second)
    _, live, opponent = two_seated(ada, ben)
    exported = answer(ada.ask("GET", "/api/me/export"))
    records = {game["id"]: game["record"] for game in exported["games"]}
    assert records == {place.id: place.record() for place in (own, first, live)}
    assert " deal " not in records[live.id]
    assert exported["tables"].keys() == {table.name for table in tables_of_players()}
    assert (exported["name"], exported["complete"]) == ("Ada", True)
    assert len(exported["tables"]["results"]) == 2

    cookie, before = dict(ada.http.cookies), history(ben)
    assert ada.ask("DELETE", "/api/me").status_code == 204
    assert not ada.http.cookies
    ada.http.cookies.update(cookie)
    assert not any(me(ada).values())
    assert not any(answer(ada.ask("GET", "/api/me/export"))["tables"].values())
    assert refusal(own.ask("GET")) == (404, "not_found")
    assert refusal(live.ask("GET")) == (401, "bad_token")
    assert second.record() == records[first.id]
    assert column(second.get(), "face") == [None, None]
    assert column(opponent.get(), "left") == [True, False]
    assert history(ben)[:-1] == before
    assert history(ben)[-1]["outcome"] == "walkover"


def test_a_rating_survives_a_kill_and_a_visit_stores_nothing(host):
    server = host()
    with Browser(server) as ada, Browser(server) as visitor:
        place = resigned(ada)
        server.restart()
        assert place.post("/resign")["conceded"]
        assert len(history(ada)) == 1
        visitor.visit(place).post("/access")
        assert (me(visitor)["devices"], history(visitor), visitor.games()) == (0, [], {})
        secret = new_link(ada)["secret"]
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("SELECT count(*) FROM players").fetchone() == (1,)
        assert secret not in "".join(database.iterdump())


def answer_without_thinking():
    async def ask(queue, advise, view, address):
        return {"plan": {}} if view.game == "train" else {}

    HintQueue.ask = ask


def test_a_hint_or_a_plan_unrates_a_match_and_counting_does_not(host):
    with Browser(host(prepare=answer_without_thinking)) as ada:
        for game, help_asked, outcome in (
            ("draw", "/hint", "hints"),
            ("train", "/aid", "hints"),
            ("draw", "/aid", "resigned"),
        ):
            place = ada.sit(ada.create("human", "greedy", game=game))
            assert place.turn()["seats"][0]["rated"]
            place.get(help_asked)
            place.post("/resign")
            assert place.get("/rating")["outcome"] == outcome
        assert [rated["matches"] for rated in me(ada)["ratings"].values()] == [1]


def shorten_links():
    joining.LINK_SECONDS = -1


def test_players_are_bounded_and_links_expire(host):
    limits = Limits(stored_players=1, new_players=Rate(2, 0.001))
    server = host(limits=limits, prepare=shorten_links)
    with Browser(server) as ada, Browser(server) as ben:
        assert refusal(ben.ask("POST", "/api/me/link/offer", new_link(ada))) == (404, "not_found")
        assert refusal(ben.ask("PATCH", "/api/me", {})) == (403, "over_quota")
        assert refusal(ben.ask("PATCH", "/api/me", {})) == (429, "too_fast")
        assert resigned(ben).get("/rating")["outcome"] == "no_player"


def test_a_personal_servers_computer_is_one_player(host):
    server = host(personal=True)
    with Browser(server) as one, Browser(server) as other, Browser(server) as phone:
        phone.http.headers["Via"] = "the network"
        solo = resigned(one)
        assert me(other)["ratings"] == me(one)["ratings"] != {}
        _, first, _ = two_seated(one, other)
        assert own_place(one, first).get()["seat"] == 0  # and not the other browser's too
        assert phone.games() == {}
        assert join(phone, one)["devices"] == 2
        assert own_place(phone, solo).get()["conceded"]
        assert resigned(phone).id in other.games()
        assert answer(phone.ask("DELETE", "/api/me/devices"))["devices"] == 2
        assert answer(other.ask("DELETE", "/api/me/devices"))["devices"] == 1
        assert me(one)["ratings"]["draw"]["matches"] == 2


def test_a_linked_phone_shows_no_browser_the_tiles_of_the_one_opposite(host):
    server = host(personal=True)
    with Browser(server) as one, Browser(server) as other, Browser(server) as phone:
        phone.http.headers["Via"] = "the network"
        join(phone, one)
        answer(other.ask("PATCH", "/api/me", {}))
        _, first, _ = two_seated(one, other)
        phone.visit(first).post("/access")
        assert [own_place(each, first).get()["seat"] for each in (one, other)] == [0, 1]


def test_an_export_has_the_games_of_every_browser_on_the_computer(host):
    server = host(personal=True)
    with Browser(server) as one, Browser(server) as other:
        online = one.sit(one.create())
        exported = answer(other.ask("GET", "/api/me/export"))
        assert ([game["id"] for game in exported["games"]], exported["complete"]) == (
            [online.id],
            True,
        )
        other.ask("DELETE", "/api/me")
        assert refusal(online.ask("GET")) == (404, "not_found")


def test_a_program_without_cookies_is_not_the_computers_player(host):
    server = host(personal=True)
    with Browser(server) as person, Browser(server) as program:
        answer(person.ask("PATCH", "/api/me", {"face": "cap-sky"}))
        before, table = me(person), program.create("human", "greedy")
        program.http.cookies.clear()
        place = program.sit(table, "Script")
        assert column(place.post("/resign"), "face") == [None, None]
        assert (place.get("/rating")["outcome"], me(person)) == ("no_player", before)


def fill_with_version_3(url, cookies):
    """The sample, as a personal server's, with one game of a browser that has lost its cookie."""
    own, lost = (Device(cookie).id for cookie in cookies)
    script = (Path(__file__).parents[1] / "tables" / "version_3.sql").read_text("utf-8")
    with closing(sqlite3.connect(":memory:")) as sample:
        sample.executescript(script.replace("DOUBLE NOT NULL", "REAL"))
        sample.row_factory = sqlite3.Row
        for table, old, new in (("b21728", own, lost), ("52ce1c", own, own)):
            listed = f'"listed": ["{new}"]', f'"listed": ["{new}", "local"]'
            seating = "replace(replace(seating, ?, ?), ?, ?)"
            some = f"LIKE '{table}%'"
            sample.execute(
                f"UPDATE tables SET seating = {seating} WHERE id {some}", (old, new, *listed)
            )
            sample.execute(f"UPDATE listings SET device = ? WHERE table_id {some}", [new])
            sample.execute(f"INSERT INTO listings SELECT id, 'local' FROM tables WHERE id {some}")
        engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(PACKAGE / "tables/storage/migrations"))
            command.upgrade(config, "0003")
            for name in ("tables", "listings", "deals", "moves", "imports"):
                rows = list(map(dict, sample.execute(f"SELECT * FROM {name}")))
                columns, values = ", ".join(rows[0]), ", ".join(f":{key}" for key in rows[0])
                connection.execute(text(f"INSERT INTO {name} ({columns}) VALUES ({values})"), rows)
        engine.dispose()


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_earlier_cookies_become_players_with_their_games(host, tmp_path, request, kind):
    is_sqlite, cookies = kind == "sqlite", ["d" * 43, "e" * 43]
    postgres = None if is_sqlite else request.getfixturevalue("postgres")
    url = postgres.new_database() if postgres else f"sqlite:///{tmp_path}/old.sqlite3"
    fill_with_version_3(url, cookies)
    server = host(database=url, personal=True)
    with Browser(server) as old, Browser(server) as cleared, Browser(server) as phone:
        old.http.headers["Cookie"] = f"bonepile={cookies[0]}"
        phone.http.headers["Via"] = "the network"
        assert (me(old)["devices"], me(old)["games"], me(old)["ratings"]) == (1, 5, {})
        assert len(cleared.games()) == 2
        join(phone, cleared)
        assert phone.games().keys() == old.games().keys()
        (live,) = (game for game in phone.games().values() if game["status"] == "playing")
        assert len(Place(phone, live["id"], None).post("/access")["seats"]) == 2
