"""Searches guesses at the hidden tiles with a learned value network, and plays for the match."""

from bonepile.bots.diominoes.match_odds import winning_chances
from bonepile.bots.diominoes.trials import try_choices
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move

_CHANCE_A_POINT = 0.001
"""Keeps the expert playing well in a match that is as good as won or lost."""


def choose(view: DiominoesView, seed: int) -> Move:
    found = try_choices(view, seed)
    worth = winning_chances(view, found) + _CHANCE_A_POINT * found.net_points
    best, _ = found.by_move(view, worth)[0]
    return best
