"""A class: its groups, its report, what the teacher sees, and what is left of it."""

import csv
from collections import Counter, defaultdict

import pytest
from sqlalchemy import select

from bonepile.tables.storage.database import open_database
from bonepile.tables.storage.schema import metadata
from tests.web.client import Browser, Place, answer, refusal
from tests.web.lessons import (
    FIGURES,
    doings,
    end_round,
    figures,
    mistake,
    new_class,
    teachers,
    wrong_lays,
)
from tests.web.server import wait_until

pytestmark = pytest.mark.slow


def play_badly(places, entrants):
    """Plays on with every kind of answer, and returns what each pupil's figures should be."""
    expected, state = defaultdict(Counter), places[0].get()
    while not state["over"] and state["version"] < 30:
        seat = state["to_move"]
        place, own = places[seat], expected[entrants[seat]]
        state = place.get()
        if state["table"]["phase"] != "answer":
            state = place.move(state)
            continue
        move, is_lazy = state["legal"][0], state["version"] % 3 == 0
        for tiles in wrong_lays(state)[:1]:
            for order in (tiles, tiles[::-1]):
                assert mistake(place, state, f"lay {' '.join(order)}").status_code == 204
            own["wrong"] += 1
        if move == "pass":
            own["passed"] += 1
        elif not is_lazy:
            own["found"] += 1
        else:
            own["missed"] += 1
            if "pass" in state["legal"]:
                move = "pass"
            else:
                assert mistake(place, state, "pass").status_code == 204
        answer(place.send(state["version"], move))
        state = answer(place.send(state["version"], move))
    return dict(expected)


def test_each_answer_counts_once_and_outlasts_a_kill_and_its_table(host):
    server = host()
    with Browser(server) as browser:
        lesson = new_class(browser, "Ana", "Ben")
        table = lesson.pair(1)["tables"][0]
        expected = play_badly(lesson.sit(table), table["entrants"])
        assert figures(lesson) == expected

        server.kill()
        server.start()
        for number in (1, 2):
            end_round(lesson, number)
            lesson.pair(number + 1)
        wait_until(lambda: lesson.spectator(table).ask("GET").status_code == 404)
        assert figures(lesson) == expected

        rows = list(csv.reader(teachers(lesson, "report.csv").content.decode().splitlines()))
        assert rows[0][:4] == ["\ufeffPupil", "Found", "Missed", "Wrong"]
        assert rows[1][:6] == ["Ana", *(str(expected[0][name]) for name in FIGURES)]


def test_a_mistake_is_checked_and_shows_nowhere_at_the_table(ada):
    lesson = new_class(ada, "Ana", "Ben")
    table = lesson.pair(1)["tables"][0]
    places = lesson.sit(table)
    first = places[places[0].get()["to_move"]]
    assert refusal(mistake(first, first.get(), "pass")) == (422, "bad_request")
    thrown = first.move()
    other = places[1 - thrown["seat"]]
    before = other.get()
    made = wrong_lays(before)
    for tiles in made:  # out of turn, as the board allows
        assert mistake(other, before, f"lay {' '.join(tiles)}").status_code == 204
    not_held = f"lay {' '.join(thrown['hand'][:2])}"
    for move in ("pass", "stop", not_held, *before["table"]["ways"][:1]):
        assert refusal(mistake(other, before, move)) == (422, "bad_request")
    assert refusal(mistake(other, before | {"hand_number": 2}, "pass")) == (422, "bad_request")
    assert mistake(lesson.spectator(table), before, "pass").status_code == 401
    moving = {"seconds_left": None, "seats": None, "hosting": None}
    assert first.get() | moving == thrown | moving

    entrant = table["entrants"][before["seat"]]
    assert figures(lesson)[entrant] == +Counter(wrong=len(made))
    assert len(made) < 3 or doings(lesson)[entrant] == "stuck"
    for path in ("report", "report.csv", "tables"):
        assert refusal(teachers(lesson, path, lesson.tokens[0])) == (403, "forbidden")
        assert refusal(teachers(lesson, path, "")) == (401, "bad_token")


def test_the_computers_answers_are_not_the_pupils(ada):
    lesson = new_class(ada, "Ana", "Ben")
    lesson.pair(1)
    for seat in (0, 1):
        lesson.do("PUT", f"/rounds/1/tables/1/seats/{seat}/stand-in")
    assert set(doings(lesson).values()) <= {"away", "done"}
    wait_until(lambda: all(figures(lesson).values()))
    assert [list(each) for each in figures(lesson).values()] == [["computer"]] * 2
    end_round(lesson, 1)


def test_nobody_sits_out_and_a_round_ends_within_ten_minutes(ada):
    lesson = new_class(ada, *["Ana García"] * 7)
    assert [each["name"] for each in lesson.get()["entrants"]][:3] == ["Ana", "Ana 2", "Ana 3"]
    first = lesson.pair(1)
    assert sorted(len(table["entrants"]) for table in first["tables"]) == [2, 2, 3]
    state = lesson.get()
    assert first["ends"] + state["overtime"] <= state["now"] + 600

    lesson.join("Late")
    late = lesson.do("POST", "/rounds/1/tables")["rounds"][0]["tables"][-1]
    assert late["entrants"] == [7, None]
    playing = lesson.sit(first["tables"][0])[0]
    end_round(lesson, 1)
    assert lesson.get()["status"] == "between"
    assert playing.get()["over"]

    def groups(paired):
        return {frozenset(table["entrants"]) for table in paired["tables"]}

    second = groups(lesson.pair(2))
    assert set().union(*second) == set(range(8))
    assert second.isdisjoint(groups(first))


def test_no_surname_is_stored_and_erasing_leaves_no_name(servers, ada, ben):
    def stored():
        engine = open_database(servers[0].database)
        with engine.connect() as connection:
            rows = [connection.execute(select(each)).all() for each in metadata.sorted_tables]
        engine.dispose()
        return "\n".join(str(value) for each in rows for row in each for value in row)

    lesson = new_class(ada)
    for name in ("Wilhelmina Featherstone", "Poopyhead"):
        lesson.join(name, browser=ben)
    table = lesson.pair(1)["tables"][0]
    places = [Place(ben, table["id"], lesson.tokens[each]) for each in table["entrants"]]
    for place in places:
        place.post("/seats", {"name": "Wilhelmina Featherstone"})
    lesson.do("PATCH", "/entrants/1", {"name": "Bartholomew Quill"})
    answer(lesson.ask("POST", "/claims", {"entrant": 0, "name": "Wilhelmina Featherstone"}))
    mover = places[places[0].get()["to_move"]]
    mover.move(mover.move())
    assert {seat["name"] for seat in mover.get()["seats"]} == {"Wilhelmina", "Bartholomew"}
    end_round(lesson, 1)
    lesson.pair(2)
    text = stored()
    assert "Wilhelmina" in text
    assert [name for name in ("Featherstone", "Quill", "Poopyhead") if name in text] == []
    assert ben.games() == {}

    assert lesson.run("DELETE").status_code == 204
    text = stored()
    assert [each for each in ("Wilhelmina", "Bartholomew", lesson.id) if each in text] == []
    assert refusal(teachers(lesson, "report")) == refusal(mover.ask("GET")) == (404, "not_found")


def test_an_erased_name_is_in_no_file(host):
    def is_on_disk():
        return any(b"Wilhelmina" in each.read_bytes() for each in server.home.glob("*.sqlite3*"))

    server = host()
    with Browser(server) as browser:
        lesson = new_class(browser, "Wilhelmina", "Ben")
        lesson.sit(lesson.pair(1)["tables"][0])
        assert is_on_disk()
        assert lesson.run("DELETE").status_code == 204
        assert not is_on_disk()
