"""docs/adding-a-game.md, followed on a copy of the package with the game in tests/new_game."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import bonepile
from tests.web.server import Server

REGISTRIES = {
    "rules/games.py": (
        "from bonepile.rules.tricks.hand import TricksHand, TricksOptions",
        "Game(DiominoesOptions, DiominoesHand),",
        "Game(TricksOptions, TricksHand),",
    ),
    "web/static/games/index.js": (
        'import { tricks } from "./tricks/about.js";',
        "{ draw, diominoes",
        ", tricks",
    ),
}


@pytest.fixture(autouse=True)
def with_a_third_game(tmp_path, monkeypatch):
    package = tmp_path / "src" / "bonepile"
    shutil.copytree(Path(bonepile.__file__).parent, package)
    shutil.copytree(Path(__file__).parents[1] / "new_game", package, dirs_exist_ok=True)
    for name, (importing, after, entry) in REGISTRIES.items():
        text = (package / name).read_text(encoding="utf-8")
        (package / name).write_text(f"{importing}\n{text.replace(after, after + entry)}", "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    monkeypatch.setenv("BONEPILE_HOME", str(tmp_path))


def command(line):
    words = [sys.executable, "-m", "bonepile", *line.split()]
    return subprocess.check_output(words, input="1\n" * 9, text=True)


def test_it_gets_the_terminal_records_and_the_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "heaviest scores" in command("rules tricks")
    assert "Result of hand 2" in command("play tricks --save match.bones")
    assert sum(json.loads(command("replay match.bones --json"))["scores"]) == 6
    assert json.loads(command("simulate tricks --deals 20 --json"))["ends"] == {"shown": 1}
    assert "greedy" in command("arena tricks greedy random --matches 4 --jobs 1")


def test_it_gets_the_browser_and_the_fairness_proof(new_player, tmp_path):
    with Server(tmp_path) as server:
        player = new_player(url=server.url).visit()
        player.press("Play Tricks")
        expect(player.play().page.locator(".fairness")).to_contain_text("Fair")
        assert sum(player.state()["scores"]) == 6
