import json
from pathlib import Path

import pytest

import bonepile
from tests.lab.commands import PLAYERS, command, started, untimed  # noqa: F401

pytestmark = pytest.mark.slow

# ruff: noqa: F811


def result(command, line):
    status, out, _ = command(f"arena {line} --seed 1 --json")
    assert status == 0
    return json.loads(out)


def test_the_better_player_wins_and_the_table_fits_a_terminal(command):
    club, random = result(command, "draw club random --matches 40")["players"]
    assert club["wins"]["low"] > 0.5 > random["wins"]["high"]
    assert club["net_points"]["value"] == pytest.approx(
        club["points"]["value"] - random["points"]["value"]
    )
    assert 0 < club["mean_ms"] < club["longest_ms"]
    _, out, err = command(f"arena draw {PLAYERS}:Seeded club --matches 8 --seed 1")
    assert "Matches won" in out
    assert out.isascii() and max(map(len, out.splitlines())) <= 80
    assert err == ""


@pytest.mark.parametrize(
    ("line", "par"),
    [
        ("draw club club club", 1 / 3),
        ("diominoes club club club club --hands 1", 1 / 4),
        ("draw club club --teams yes", 1 / 2),
    ],
)
def test_luck_cancels_between_equal_players(command, line, par):
    for player in result(command, f"{line} --matches 12")["players"]:
        assert (player["wins"]["value"], player["net_points"]["value"]) == (par, 0)


def test_partners_share_a_row(command):
    players = result(command, "draw club random greedy random --teams yes --matches 60")["players"]
    assert [player["name"] for player in players] == ["club + greedy", "random"]
    assert players[0]["net_points"]["value"] > 0


def test_matches_are_rounded_up_to_whole_deals(command):
    assert result(command, "draw club club club --matches 4")["matches"] == 6


def test_a_users_bot_gives_the_same_results_in_workers_and_cannot_spoil_the_json(command):
    line = f"arena draw {PLAYERS}:Lucky {PLAYERS}:Seeded --matches 30 --hands 2 --seed 4 --json"
    with started(f"{line} --jobs 2") as process:
        assert untimed(process.communicate(timeout=120)[0]) == untimed(command(line)[1])


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "raised ValueError: no idea"),
        ("Exits", "raised SystemExit: 3"),
        ("FailsToStart", "raised FileNotFoundError"),
        ("Passes", 'chose "pass": you cannot pass'),
        ("ReturnsNothing", "returned nothing"),
        ("Forges", '"middle" is not an end'),
    ],
)
def test_a_fault_forfeits_the_match_and_leaves_a_record(command, tmp_path, bot, reason):
    found = result(command, f"draw {PLAYERS}:{bot} greedy --matches 14")
    faulty, other = found["players"]
    assert (faulty["forfeits"], faulty["wins"]["value"], other["wins"]["value"]) == (14, 0, 1)
    assert reason in found["forfeits"][0]["reason"]
    assert len([*tmp_path.rglob("*.bones")]) == 14
    record = Path(found["forfeits"][0]["record"]).read_text(encoding="utf-8")
    assert not bonepile.loads(record).over
    assert "x-forfeit: A " in record
    assert "\x1b" not in record


@pytest.mark.parametrize(
    ("bot", "flags", "reason", "traced"),
    [
        ("LeavesInSeatA", "--jobs 2", "ended its process, with status 7", False),
        ("CrashesInSeatA", "", "was ended by signal 11", True),
        ("HangsInSeatA", "--time-limit 2 --matches 2", "more than the time limit of 2 s", True),
    ],
)
def test_a_bot_that_dies_or_hangs_loses_only_that_match(command, bot, flags, reason, traced):
    status, out, err = command(f"arena draw {PLAYERS}:{bot} greedy --matches 4 --json {flags}")
    found = json.loads(out)
    assert (status, found["complete"]) == (0, True)
    assert [each["match"] for each in found["forfeits"]] == [*range(1, found["matches"], 2)]
    assert found["hands"] > 0
    assert reason in found["forfeits"][0]["reason"] and err.count(reason) == 1
    record = Path(found["forfeits"][0]["record"]).read_text(encoding="utf-8")
    assert bonepile.loads(record).to_move == 0
    assert ("in fail" in record) == ("its record has the traceback" in err) == traced


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_bot_plays_in_its_own_process_as_it_would_in_ours(command, game):
    def points(bot):
        players = result(command, f"{game} {bot} greedy --matches 4 --hands 3")["players"]
        return [player["points"] for player in players]

    assert points(f"{PLAYERS}:Club") == points("club")


def test_two_files_of_one_name_are_two_bots_and_so_are_their_helpers(command, tmp_path):
    bots = []
    for folder, choice in (("old", "None"), ("new", "view.legal_moves[0]")):
        (tmp_path / folder).mkdir()
        file = tmp_path / folder / "bot.py"
        file.write_text("from helper import Bot")
        file.with_stem("helper").write_text(f"class Bot:\n def choose(self, view): return {choice}")
        bots.append(f"{file}:Bot")
    players = json.loads(command("arena draw --matches 4 --json", *bots)[1])["players"]
    assert [player["forfeits"] for player in players] == [4, 0]


def test_the_run_goes_on_after_a_forfeit(command):
    _, out, _ = command(f"arena draw {PLAYERS}:RaisesInSeatA greedy --matches 20 --seed 1")
    assert "20 matches" in out
    assert "forfeited 10 of the matches" in out


def test_the_report_leads_to_the_record_and_its_replay_tells_the_fault(command, tmp_path):
    out = command(f"arena draw {PLAYERS}:Raises greedy --matches 2")[1]
    assert "its record has the traceback" in " ".join(out.split())
    file = next(tmp_path.rglob("match-1.bones"))
    file.write_text(file.read_text().replace("no idea", "no\x1bidea"))
    assert "Forfeited: A raised ValueError: no?idea" in command("replay", file)[1]


def test_a_bot_that_never_decided_has_no_time(command):
    out = command(f"arena draw {PLAYERS}:Raises greedy --matches 2")[1]
    assert next(row for row in out.splitlines() if row.startswith("Raises ")).endswith(" -")


def test_the_run_goes_on_when_records_cannot_be_saved(command, tmp_path):
    (tmp_path / "forfeits").touch()
    status, out, err = command(f"arena draw {PLAYERS}:Raises greedy --matches 8 --json")
    assert (status, json.loads(out)["forfeits"][0]["record"]) == (0, None)
    assert err.count("not being saved") == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("draw club", "name 2 to 8 bots"),
        ("draw club clubb", 'did you mean "club"'),
        ("draw club club --players 3", "3 players need as many bots"),
        ("draw club club club --teams yes", "teams need four"),
        ("partners club club club", "name 2 or 4 bots, or add --round-robin"),
        ("draw club club --rounds 2", "no option"),
        ("draw club nowhere:Bot", 'there is no module "nowhere"'),
        ("draw club nowhere.py:Bot", "there is no file"),
        ("draw club :Bot", "module:Class"),
        ("draw club mybot.py", "module:Class"),
        (f"draw club {PLAYERS}:lucky", 'did you mean "Lucky"'),
        (f"draw club {PLAYERS}:Path", "not a class with a method choose"),
        (f"draw club {PLAYERS}:first_move", "not a class with a method choose"),
        (f"draw club {PLAYERS}:NeedsArguments", "no argument other than seed"),
        ("draw club club --jobs 2 --scheduler x", "not both"),
        ("draw club club --time-limit nan", "a number of seconds"),
    ],
)
def test_bad_input_is_refused_before_the_run(command, line, message):
    status, out, err = command(f"arena {line}")
    assert (status, out) == (1, "")
    assert message in err


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("class Bot(", "line 1: SyntaxError"),
        ("import absent_thing", "absent_thing"),
        ("import os; os._exit(4)", "cannot be imported: it ended its process"),
    ],
)
def test_a_module_that_cannot_be_imported_says_why(command, tmp_path, source, message):
    (tmp_path / "broken_bot.py").write_text(source)
    assert message in command("arena draw club", tmp_path / "broken_bot.py:Bot")[2]
