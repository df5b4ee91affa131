"""Bots that are named on the server's command line."""

from dataclasses import replace

import pytest

import bonepile
from bonepile.lab.entrants import Entrant
from bonepile.tables.playing.custom_bots import PROCESSES
from tests.lab.commands import PLAYERS, ROOT, gone, program, signed_in
from tests.web.client import Browser, answer, refusal
from tests.web.server import Server, wait_until

pytestmark = pytest.mark.slow

BOT_OPENS = {"hands": 1, "lead": "rotate", "first": 1}


def against(browser, *bots):
    return browser.sit(browser.create("human", *bots, options=BOT_OPENS))


def played_out(place):
    while not (state := place.turn())["over"]:
        place.move(state)
    return state


def test_it_plays_unrated_and_only_its_name_leaves_the_server(tmp_path):
    spec = program("notes", tmp_path / "notes")
    with Server(tmp_path, "--bot", f"McBot={spec}") as server, Browser(server) as ada:
        catalog = ada.ask("GET", "/api/catalog")
        assert answer(catalog)["bots"] == ["McBot"]
        for kind in (spec, f"{PLAYERS}:Seeded"):
            wish = {"game": "draw", "seats": ["human", kind]}
            assert refusal(ada.ask("POST", "/api/tables", wish)) == (422, "unknown_bot")
        host = ada.create(options=BOT_OPENS)
        assert refusal(host.ask("PUT", "/seats/1", {"kind": spec})) == (422, "unknown_bot")
        answer(host.ask("PUT", "/seats/1", {"kind": "mcbot"}))
        place = ada.sit(host)
        state = played_out(place)
        seat = state["seats"][1]
        assert (seat["level"], seat["custom"], seat["fault"]) == ("McBot", True, None)
        assert place.get("/rating")["outcome"] == "custom"
        match = bonepile.loads(place.record())
        assert match.names[1] == "McBot B"
        moves = sum(event.seat == 1 for _, event in match.history())
        assert len((tmp_path / "notes").read_text().splitlines()) == moves
        assert "program" not in catalog.text + str(state) + place.record() + str(ada.games())
        again = replace(place, id=place.post("/rematch")["id"], token=None)
        assert again.get()["seats"][1]["level"] == "McBot"


def test_a_stand_in_takes_over_from_one_that_fails_or_is_gone(host):
    specs = {"crashed": f"{PLAYERS}:Raises", "illegal": program("binary"), "missing": program("ok")}
    bots = {name: Entrant(spec, str(ROOT)) for name, spec in specs.items()}
    bots["slow"] = Entrant(f"{PLAYERS}:Stuck", str(ROOT), time_limit=0.5)
    server = host(bots=bots)
    with Browser(server) as ada:
        places = {name: against(ada, name) for name in bots}
        faults = {name: place.turn()["seats"][1]["fault"] for name, place in places.items()}
        assert faults == {name: None if name == "missing" else name for name in bots}
        assert "raised ValueError" in server.log and "\x1b" not in server.log
        assert "failed at a table of draw" in server.log
        assert not any(place.id in server.log for place in places.values())
        server.log_file.unlink()  # it has the bot's traceback

        server.settings = replace(server.settings, bots={})
        server.restart()
        for name, place in places.items():
            seat = played_out(place)["seats"][1]
            assert (seat["level"], seat["fault"], seat["stand_in"]) == (name, name, "club")
            assert "x-stand-in: club for B" in place.record()
        seat = replace(place, id=place.post("/rematch")["id"], token=None).get()["seats"][1]
        assert (seat["level"], seat["custom"]) == ("club", False)
        assert "is missing at a table of draw" in server.log


def test_a_stalled_one_holds_up_no_other_table_and_has_few_processes(host, tmp_path):
    (tmp_path / "hold").touch()
    server = host(bots={"Ada": Entrant(program("held", tmp_path), str(ROOT), time_limit=300)})
    with Browser(server) as ada:
        stalled = against(ada, "Ada", "club")
        signed_in(tmp_path, 1)
        for place in [against(ada, "Ada") for _ in range(PROCESSES + 2)]:
            assert place.turn()["seats"][1]["fault"] is None
        assert stalled.get()["version"] == 0
        programs = signed_in(tmp_path, 1).values()
        assert len(programs) == PROCESSES

        server.process.terminate()
        wait_until(lambda: all(map(gone, programs)))
        (tmp_path / "hold").unlink()
        server.restart()
        assert stalled.turn()["seats"][1]["fault"] is None
