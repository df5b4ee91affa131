"""Every command and flag, what the commands print for programs, and the fairness proof."""

import json
import os
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import bonepile
from tests.frozen.comparing import keys_of
from tests.frozen.matches import GAMES

RECORDS = Path(__file__).parent / "records"
COMMANDS = "serve", "play", "rules", "replay", "review", "verify", "arena", "simulate"
TIMES = {"seconds", "mean_ms", "longest_ms"}
SECRET = "0123456789abcdef" * 4
PROVEN = f"""bonepile 1
game: diominoes
players: 2
first: A
commit: {sha256(SECRET.encode()).hexdigest()}
entropy A: c0ffee
reveal: {SECRET}

hand
A deal 6-5 5-1 4-4 4-1 3-0 1-1 1-0
B deal 6-6 6-4 6-3 6-1 6-0 3-2 3-1
A throw 2 = 4+6
"""
PROVEN_DRAW = PROVEN.replace("diominoes", "draw").replace(
    "A throw 2 = 4+6", "B play 6-6\nA draw = 5-2\nA draw = 4-0"
)
BOTS = """
class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return str(view.legal_moves[0])


class Illegal:
    def choose(self, view):
        return "throw 2"
"""


@pytest.fixture
def run(tmp_path):
    english = {"BONEPILE_HOME": str(tmp_path), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}

    def run(words, *more, typed="", status=0):
        done = subprocess.run(
            [sys.executable, "-m", "bonepile", *words.split(), *map(str, more)],
            cwd=tmp_path,
            env=os.environ | english,
            input=typed,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


def repeatable(value):
    """Without times, and without the last digits, which depend on the order of a sum."""
    if isinstance(value, dict):
        return {key: repeatable(inner) for key, inner in value.items() if key not in TIMES}
    if isinstance(value, list):
        return list(map(repeatable, value))
    return round(value, 6) if isinstance(value, float) else value


def test_commands_and_flags(frozen, run):
    helps = {command: run(f"{command} --help") for command in ("", *COMMANDS)}
    assert set(COMMANDS) <= set(re.findall(r"^  (\w+)  ", helps[""], re.MULTILINE))
    listed = re.compile(r"^  (?:-\w, )?(--[a-z-]+)", re.MULTILINE)
    frozen("flags", {f"bonepile {name}".strip(): {*listed.findall(helps[name])} for name in helps})
    assert run("--version") == f"bonepile {bonepile.__version__}\n"


@pytest.mark.parametrize("name", ["draw-teams", "diominoes"])
def test_replay(frozen, run, name):
    record = RECORDS / f"{name}.bones"
    frozen(f"summary-{name}", json.loads(run("replay --json", record)))
    frozen(f"replay-{name}", {"lines": run("replay --moves", record).splitlines()})


@pytest.mark.parametrize("record", [PROVEN, PROVEN_DRAW], ids=["diominoes", "draw"])
def test_a_proof_verifies(run, tmp_path, record):
    (tmp_path / "fair.bones").write_text(record)
    assert sha256(SECRET.encode()).hexdigest() in run("verify fair.bones")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("4+6", "6+4", "line 12"),
        ("3-2 3-1", "3-2 2-2", "line 11"),
        ("reveal: 0", "reveal: 1", "not the one that was committed"),
        ("commit:", "x-commit:", "no proof"),
    ],
)
def test_a_changed_proof_fails(run, tmp_path, old, new, cause):
    (tmp_path / "unfair.bones").write_text(PROVEN.replace(old, new))
    assert cause in run("verify unfair.bones", status=1)


def test_a_match_in_the_terminal_is_saved_and_resumed(frozen, run, tmp_path):
    options = "--seats human,greedy --names Ada --drawing none --hands 1 --seed 7"
    run(f"play draw {options} --save game.bones", typed="1\nquit\n")
    run("play --resume game.bones", typed="table\nlog\nrules\nhelp\nquit\n")
    frozen("terminal", {"saved": (tmp_path / "game.bones").read_text().splitlines()})


@pytest.mark.parametrize("game", GAMES)
def test_arena(frozen, run, game):
    words = f"arena {game} club greedy --players 2 --hands 2 --matches 6 --seed 1 --jobs 1 --json"
    report = json.loads(run(words))
    frozen(f"arena-{game}", {"keys": keys_of(report), "report": repeatable(report)})


@pytest.mark.slow
def test_arena_with_ones_own_bots(frozen, run, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    words = "arena draw mine:First mine.py:Illegal --matches 2 --seed 1 --time-limit 60 --json"
    report = json.loads(run(words))
    forfeits = [player["forfeits"] for player in report["players"]]
    frozen("arena-forfeits", {"keys": keys_of(report), "forfeits": forfeits})


@pytest.mark.parametrize(
    "bot", ["club", *(pytest.param(bot, marks=pytest.mark.slow) for bot in ("random", "greedy"))]
)
@pytest.mark.parametrize("game", GAMES)
def test_simulate(frozen, run, game, bot):
    deals = 20 if bot == "club" else 2000
    report = json.loads(run(f"simulate {game} --bot {bot} --deals {deals} --seed 1 --json"))
    frozen(f"simulate-{game}-{bot}", {"keys": keys_of(report), "report": repeatable(report)})


def test_a_study(frozen, run, tmp_path):
    words = "simulate draw --bot club --deals 10 --vary drawing=any,none --seed 1"
    study = json.loads(run(f"{words} --json --csv study.csv"))
    columns = (tmp_path / "study.csv").read_text().splitlines()[0].split(",")
    values = [study["vary"], *(result["value"] for result in study["results"])]
    frozen("study", {"keys": keys_of(study), "values": values, "columns": set(columns)})


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_review(frozen, run, game):
    review = json.loads(run("review --json --seed 1 --jobs 1", RECORDS / f"{game}.bones"))
    places = "hand", "step", "line", "seat", "played"
    facts = {
        "keys": {key for key in keys_of(review) if ".details." not in key},
        "story": set(review["story"]["details"]),
        "sizes": [review[key] for key in ("status", "done", "total", "lengths")],
        "decisions": {" ".join(str(each[key]) for key in places) for each in review["decisions"]},
        "luck": {each["kind"] for each in review["luck"]},
    }
    frozen(f"review-{game}", facts)
    story = r"story\.(won|lost)\.(luck|errors|both|guesses)\.(up|down)\.(up|down)"
    assert all(re.fullmatch(story, seat["story"]["code"]) for seat in review["seats"])
    verdicts = {"best", "close", "good", "inaccuracy", "mistake", "blunder"}
    assert {each["verdict"] for each in review["decisions"]} <= verdicts
