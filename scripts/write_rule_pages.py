"""Write docs/rules-GAME.md from each game's guide and options. A test checks that they agree."""

from pathlib import Path

from bonepile.rules.games import GAMES
from bonepile.rules.guide import guide

if __name__ == "__main__":
    for game in GAMES.values():
        page = Path(__file__).parents[1] / "docs" / f"rules-{game.name}.md"
        page.write_text(guide(game), encoding="utf-8")
