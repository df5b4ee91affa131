"""What a game with nothing but its rules, words and board gets outside the browser."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sample_game import REGISTRIES, with_tricks  # noqa: F401 (a fixture)

ROOT = Path(__file__).parents[1]
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("with_tricks")]


def python(*words, typed=""):
    done = subprocess.run([sys.executable, *words], input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def command(line, typed=""):
    return python("-m", "bonepile", *line.split(), typed=typed)


def test_the_manual_names_every_file_and_line_that_was_added():
    manual, game = (ROOT / "docs/adding-a-game.md").read_text("utf-8"), ROOT / "tests/new_game"
    files = [path for kind in ("py", "js", "ftl", "md") for path in game.rglob(f"*.{kind}")]
    added = [path.relative_to(game).as_posix() for path in files]
    for name, (imports, _, entry) in REGISTRIES.items():
        added += [name, *imports.splitlines()[-1:], entry]
    assert [text for text in added if text not in manual] == []


def test_it_passes_the_conformance_suite(monkeypatch):
    monkeypatch.chdir(ROOT)
    suites = "tests/conformance", "tests/words/test_catalogues.py"
    report = python("-m", "pytest", *suites, "-k", "tricks or catalogues", "-v")
    assert len(re.findall(r"\[tricks.*PASSED", report)) > 20


def test_it_is_played_coached_and_reviewed_in_the_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "the lowest score wins" in command("rules tricks")
    assert "se lleva la baza" in command("rules tricks --language es")
    played = command(
        "play tricks --hands 1 --tiles 4 --first A --save m.bones", "hint\n" + "1\n" * 9
    )
    assert "Hint: show" in played and "Result of hand 1" in played
    summary = json.loads(command("replay m.bones --json"))
    scores = summary["scores"]
    assert summary["winners"] == [seat for seat in range(3) if scores[seat] == min(scores)]
    assert "Decisions" in command("review m.bones --jobs 1")


def test_the_lab_counts_its_points_as_penalties():
    arena = command("arena tricks club random --hands 1 --matches 40 --seed 1 --jobs 1 --json")
    club, other = json.loads(arena)["players"]
    assert club["points"]["value"] < other["points"]["value"]
    assert club["net_points"]["value"] > 0 and club["wins"]["value"] > 0.5
    study = json.loads(command("simulate tricks --players 2 --deals 200 --seed 1 --json"))
    leader, other = study["points"]
    assert study["ends"] == {"played": 1}
    assert study["opener_lead"]["value"] == pytest.approx(other - leader)
    assert study["best_score"]["value"] < min(leader, other)
    assert "penalties" in command("simulate tricks --deals 5")
