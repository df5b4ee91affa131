"""The programs in examples/ and on the lab's pages work."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.lab.commands import ROOT, command  # noqa: F401

pytestmark = pytest.mark.slow

# ruff: noqa: F811


def first_player(command, line):
    player = json.loads(command(f"arena {line} --seed 1 --jobs 1 --json")[1])["players"][0]
    assert player["forfeits"] == 0
    return player


def test_the_ten_line_bot_beats_random_and_is_the_one_in_the_manual(command):
    player = first_player(command, "draw examples.doubles:DoublesFirst random --matches 60")
    assert player["wins"]["low"] > 0.5
    source = (ROOT / "examples" / "doubles.py").read_text()
    assert source in (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


def test_a_little_training_already_beats_random(command, tmp_path, monkeypatch):
    program = ROOT / "examples" / "learner.py"
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, program, "--rounds", "60"], check=True)
    shutil.copy(program, tmp_path)
    assert (
        first_player(command, "draw learner.py:Learner random --matches 40")["wins"]["value"] > 0.5
    )


def test_the_learner_says_what_it_lacks(command, tmp_path, monkeypatch):
    bot = f"{ROOT / 'examples' / 'learner.py'}:Learner"
    monkeypatch.chdir(tmp_path)
    status, _, err = command("arena draw club", bot)
    assert (status, "Train first: python examples/learner.py" in err) == (1, True)
    (tmp_path / "learner.npz").touch()
    assert "only two-player double-six Draw" in command("arena fives --matches 2 club", bot)[2]


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_ismcts_takes_a_seat(command, game, tmp_path):
    pytest.importorskip("pyspiel")
    source = (ROOT / "examples" / "ismcts.py").read_text()
    (tmp_path / "hasty.py").write_text(f"{source}\nSIMULATIONS = 4")
    line = f"{game} {tmp_path / 'hasty.py'}:Ismcts club --matches 2 --hands 2 --tiles 4"
    assert first_player(command, line)["decisions"] > 0


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_the_rollouts_bot_takes_a_seat(command, game):
    line = f"{game} examples.rollouts:Rollouts greedy --matches 2 --hands 1 --tiles 3"
    assert first_player(command, line)["decisions"] > 0


@pytest.mark.parametrize("name", ["environments", "encoding", "training"])
def test_the_pages_about_learning_run(name, command, capsys, tmp_path, monkeypatch):
    pytest.importorskip("pyspiel")
    page = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for line in re.findall(r"^bonepile (export .*)", page, re.MULTILINE):
        assert command(f"{line} --hands 1 --budget 0.01")[0] == 0
    for block in re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        exec(block, {})
        assert capsys.readouterr().out
