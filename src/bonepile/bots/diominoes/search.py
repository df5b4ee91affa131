"""The expert and its values: guesses at the hidden tiles, searched with a learned network."""

from math import sqrt

from bonepile.bots.compiled import Floats
from bonepile.bots.diominoes.equity import match_equity
from bonepile.bots.diominoes.trials import try_choices
from bonepile.bots.values import MoveValue
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move

_CHANCE_A_POINT = 0.001
"""Keeps the expert playing well in a match that is as good as won or lost."""


def best_move(view: DiominoesView, seed: int, budget: float = 1.0) -> Move:
    """For the match, which can favour giving up points, as by a stop that wins at once."""
    found = try_choices(view, seed, budget)
    worth = match_equity(view, found) + _CHANCE_A_POINT * found.net_points
    best, _ = found.by_move(view, worth)[0]
    return best


def evaluate(view: DiominoesView, seed: int, effort: float = 1.0) -> tuple[MoveValue, ...]:
    """Every legal move with its expected net points, best first. `effort` scales the guesses.

    The errors are those of sampling the hidden tiles. They leave out the network's own.
    """
    found = try_choices(view, seed, effort)
    ranked = found.by_move(view, found.net_points)
    _, best = ranked[0]
    return tuple(
        MoveValue(move, float(points.mean()), _error(points), _error(best - points))
        for move, points in ranked
    )


def _error(samples: Floats) -> float:
    return float(samples.std(ddof=1)) / sqrt(len(samples))
