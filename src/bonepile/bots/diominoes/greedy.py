"""Makes every total and never plays on. It gives no thought to its dice, pair or scrap."""

from bonepile.bots.default.levels import pick
from bonepile.rules.diominoes.moves import PASS, STOP
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move


def choose(view: DiominoesView, seed: int) -> Move:
    if STOP in view.legal_moves:
        return STOP
    return pick([move for move in view.legal_moves if move != PASS], seed)
