"""Any tile that fits, and a draw only when none does."""

from bonepile.bots.default.levels import pick
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import DRAW
from bonepile.rules.moves import Move


def choose(view: DrawView, seed: int) -> Move:
    return pick([move for move in view.legal_moves if move != DRAW], seed)
