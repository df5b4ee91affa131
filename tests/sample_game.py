"""docs/adding-a-game.md, followed on a copy of the package with the game in tests/new_game."""

import shutil
from pathlib import Path

import pytest

import bonepile

REGISTRIES = {
    "rules/games.py": (
        "from bonepile.rules.scoring import LowestWins\n"
        "from bonepile.rules.tricks.hand import TricksHand, TricksOptions\n",
        "Game(DiominoesOptions, DiominoesHand),",
        "Game(TricksOptions, TricksHand, LowestWins),",
    ),
    "web/static/games/index.js": (
        'import { tricks } from "./tricks/about.js";\n',
        "{ draw, diominoes",
        ", tricks",
    ),
}
"""For each file: the imports that it gains, and after what text it gains which entry."""


@pytest.fixture
def with_tricks(tmp_path, monkeypatch):
    """Every process that the test starts gets the copy."""
    package = tmp_path / "src" / "bonepile"
    shutil.copytree(Path(bonepile.__file__).parent, package)
    shutil.copytree(Path(__file__).with_name("new_game"), package, dirs_exist_ok=True)
    for name, (imports, after, entry) in REGISTRIES.items():
        text = (package / name).read_text(encoding="utf-8")
        assert text.count(after) == 1
        (package / name).write_text(imports + text.replace(after, after + entry), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    monkeypatch.setenv("BONEPILE_HOME", str(tmp_path))
