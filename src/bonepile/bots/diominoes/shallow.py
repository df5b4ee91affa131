"""`strong` and `advanced` search on two guesses, and never think of declining a total."""

from bonepile.bots.diominoes import club
from bonepile.bots.diominoes.equity import match_equity
from bonepile.bots.diominoes.trials import try_choices
from bonepile.rules.diominoes.moves import PASS
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move

_LEAST_EFFORT = 0.0
_FEW_TILES = 4
_CHANCE_A_POINT = 0.01
"""Two guesses say little about the match, so points count for more than they do to the expert."""


def strong(view: DiominoesView, seed: int) -> Move:
    """It looks ahead only to choose which of its last few tiles to part with."""
    if view.phase == "throw" or len(view.hand) > _FEW_TILES:
        return club.choose(view, seed)
    return advanced(view, seed)


def advanced(view: DiominoesView, seed: int) -> Move:
    found = try_choices(view, seed, _LEAST_EFFORT)
    ranked = found.by_move(view, match_equity(view, found) + _CHANCE_A_POINT * found.net_points)
    return next(move for move, _ in ranked if move != PASS)
