"""Bots named as `cmd:PROGRAM ARGUMENTS`."""

import json
import shutil
import sys
from dataclasses import replace

import pytest

import bonepile
from bonepile.lab.entrants import short_name
from bonepile.rules.games import GAMES
from bonepile.tables.states.snapshot import Snapshot
from tests.lab.commands import ROOT, eventually, gone, program, signed_in, untimed
from tests.tables.helpers import seated

pytestmark = pytest.mark.slow


def arena(command, bot, flags="", game="draw"):
    line = f"arena {game} --matches 2 --hands 1 --seed 1 --json {flags}"
    status, out, _ = command(line, bot, "greedy")
    assert status == 0
    return untimed(out)


@pytest.mark.skipif(shutil.which("node") is None, reason="needs Node")
@pytest.mark.parametrize("game", GAMES)
def test_the_example_plays_every_game(command, game):
    found = arena(command, "cmd:node examples/bot.js", game=game)
    assert (found["hands"], found["forfeits"]) == (2, [])


def test_it_is_told_what_the_http_state_tells_and_a_seed_repeats_it(command, tmp_path):
    notes = tmp_path / "my notes.jsonl"
    first = arena(command, program("notes", notes), f"--records {tmp_path / 'records'}")
    told = list(map(json.loads, notes.read_text().splitlines()))
    assert [state["seat"] for state in told if state["new_match"]] == [0, 1]

    match = bonepile.loads((tmp_path / "records" / "match-1.bones").read_bytes())
    turns = [before for before, event in match.history() if event.seat == 0]
    table = seated()
    for before, state in zip(turns, [each for each in told if each["seat"] == 0], strict=True):
        over_http = json.loads(json.dumps(Snapshot(replace(table, match=before)).state(0)))
        assert state.keys() - over_http.keys() == {"seed", "new_match"}
        assert all(state[key] == over_http[key] for key in state.keys() & over_http.keys())
    assert {"seat", "hand", "events", "scores", "legal"} <= told[0].keys()

    assert arena(command, program("notes", notes)) == first
    assert list(map(json.loads, notes.read_text().splitlines())) == told * 2


@pytest.mark.parametrize("habit", ["windows", "floods"])
def test_odd_habits_are_no_fault(command, habit):
    assert arena(command, program(habit))["forfeits"] == []


@pytest.mark.parametrize(
    ("habit", "reason"),
    [
        ("chatters", '"let me see"'),
        ("endless", "a line of more than 1000 bytes"),
        ("binary", "not UTF-8"),
        ("quotes", "write the move without quotes"),
        ("exits", "with status 3"),
    ],
)
def test_breaking_the_protocol_forfeits(command, habit, reason):
    forfeits = arena(command, program(habit))["forfeits"]
    assert [reason in forfeit["reason"] for forfeit in forfeits] == [True, True]


@pytest.mark.parametrize(
    ("habit", "flags", "reason"),
    [("late", "--time-limit 2", "flush its output"), ("late-illegal", "", 'chose "hmm"')],
)
def test_a_late_answer_does_not_reach_the_next_match(command, habit, flags, reason):
    (forfeit,) = arena(command, program(habit), flags)["forfeits"]
    assert forfeit["match"] == 1
    assert reason in forfeit["reason"]


@pytest.mark.skipif(sys.platform == "win32", reason="there they may outlive it")
def test_what_it_started_neither_hides_its_end_nor_outlives_it(command, tmp_path):
    assert "status 4" in arena(command, program("orphans", tmp_path))["forfeits"][0]["reason"]
    assert eventually(lambda: all(map(gone, signed_in(tmp_path, 2))))


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("cmd:", "name a program"),
        ("cmd:node 'bot.js", "no closing quotation"),
        ("cmd:no-such-program", 'there is no program "no-such-program"'),
        ("cmd:./my bot.js", "put quotes round a path with spaces"),
        ("cmd:'./my bot.js'", "interpreter"),
    ],
)
def test_a_command_that_cannot_run_is_refused(command, tmp_path, monkeypatch, bot, message):
    shutil.copyfile(ROOT / "examples" / "bot.js", tmp_path / "my bot.js")
    monkeypatch.chdir(tmp_path)
    status, out, err = command("arena draw club", bot)
    assert (status, out) == (1, "")
    assert message in err


@pytest.mark.parametrize("line", ["arena draw club {}", "serve --port 0 --bot Rex={}"])
def test_a_mistyped_script_is_refused(command, line):
    *words, last = line.split()
    bot = program("ok").replace("program.py", "typo.py")
    status, out, err = command(" ".join(words), last.format(bot))
    assert (status, out) == (1, "")
    assert "with status 2, before it was asked anything" in err


def test_a_command_goes_by_the_file_that_it_runs():
    names = ["cmd:python3.11 -u a/b.py 0.5", "cmd:./target/bot --depth 3", "cmd:./run.sh x.bin"]
    assert list(map(short_name, names)) == ["b.py", "bot", "run.sh"]
