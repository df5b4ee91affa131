"""A player who knows the odds of the throw at hand, but gives no thought to the throws after it."""

from bonepile.bots.diominoes.club import throw_or_stop
from bonepile.rules.diominoes.moves import STOP, Lay, Scrap
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import pips

_ENOUGH = 2 * THROWER_POINTS
"""It stops with this much at risk, whatever the odds."""


def choose(view: DiominoesView, seed: int) -> Move:
    if view.phase == "throw":
        return STOP if view.at_risk >= _ENOUGH else throw_or_stop(view)
    sheddings = [move for move in view.legal_moves if isinstance(move, Lay | Scrap)]
    return max(sheddings, key=lambda move: pips(move.named_tiles))
