"""How strong each level is, on the Elo scale."""

from bonepile.bots.ladder import LEVELS, level_named
from bonepile.rules.options import Options

_USUAL = (900, 1000, 1100, 1200, 1300, 1400, 1500)
_BY_GAME = {
    "draw": (920, 1000, 1180, 1360, 1570, 1780, 2000),
    "fives": (800, 1000, 1090, 1180, 1230, 1290, 1350),
}


def level_rating(options: Options, level: str) -> int:
    """400 points are odds of 10 to 1 of finishing a usual match ahead. `greedy` has 1000."""
    return _BY_GAME.get(options.game, _USUAL)[LEVELS.index(level_named(level))]
