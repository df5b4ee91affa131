"""How strong each level is, on the Elo scale. `benchmarks/ladder.py` measures and writes them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from bonepile.bots.ladder import LEVELS, level_named
from bonepile.rules.options import Options

MEASURED = Path(__file__).with_name("ratings.json")
"""Kinds of table, each with its game, the options that it stands for, and every level's rating."""
GREEDY = 1000
_UNMEASURED_STEP = 100


def level_rating(options: Options, level: str) -> int:
    """400 points are odds of 10 to 1 of finishing a usual match ahead. `greedy` has 1000.

    The first kind of table that fits the options gives it. In a game that has not been measured,
    each level is 100 above the last.
    """
    level = level_named(level)
    for table in _tables():
        if table["game"] == options.game and _fits(table["stands_for"], options):
            return int(table["ratings"][level])
    return GREEDY + _UNMEASURED_STEP * (LEVELS.index(level) - LEVELS.index("greedy"))


def _fits(allowed: dict[str, list[object]], options: Options) -> bool:
    return all(getattr(options, name) in values for name, values in allowed.items())


@cache
def _tables() -> list[dict[str, Any]]:
    return list(json.loads(MEASURED.read_text(encoding="utf-8")).values())
