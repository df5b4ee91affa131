"""`strong` and `advanced` search on two guesses, and seldom or never decline a total."""

from bonepile.bots.diominoes import club
from bonepile.bots.diominoes.equity import match_equity
from bonepile.bots.diominoes.trials import try_choices
from bonepile.rules.diominoes.moves import PASS
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move

_LEAST_EFFORT = 0.0
_TILES_TO_SEARCH, _TILES_TO_DECLINE = 5, 4
_CHANCE_A_POINT = 0.01
"""Two guesses say little about the match, so points count for more than they do to the expert."""


def strong(view: DiominoesView, seed: int) -> Move:
    """It makes every total. Against several players it searches only once its hand is small."""
    if view.options.players > 2 and len(view.hand) > _TILES_TO_SEARCH:
        return club.choose(view, seed)
    return _never_declining(view, seed)


def advanced(view: DiominoesView, seed: int) -> Move:
    """It sees the point of declining a total only against one player, and with few tiles left."""
    if view.options.players > 2 or len(view.hand) > _TILES_TO_DECLINE:
        return _never_declining(view, seed)
    return _ranked(view, seed)[0]


def _never_declining(view: DiominoesView, seed: int) -> Move:
    return next(move for move in _ranked(view, seed) if move != PASS)


def _ranked(view: DiominoesView, seed: int) -> list[Move]:
    found = try_choices(view, seed, _LEAST_EFFORT)
    worth = match_equity(view, found) + _CHANCE_A_POINT * found.net_points
    return [move for move, _ in found.by_move(view, worth)]
