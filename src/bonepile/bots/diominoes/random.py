"""Any legal move."""

from bonepile.bots.ladder import pick
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move


def choose(view: DiominoesView, seed: int) -> Move:
    return pick(view.legal_moves, seed)
