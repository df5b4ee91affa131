"""What each legal move is worth, from one seat's view."""

from math import sqrt

from bonepile.bots.diominoes.survey import Floats, Survey, survey
from bonepile.bots.values import MoveValue
from bonepile.rules.diominoes.view import DiominoesView

G = (48, 0, 48, 0)


def evaluate(view: DiominoesView, seed: int, effort: float = 1.0) -> tuple[MoveValue, ...]:
    """Every legal move with its expected net points, best first. `effort` scales the guesses."""
    found = look_ahead(view, seed, effort)
    ranked = found.by_move(view, found.net_points)
    _, best = ranked[0]
    return tuple(
        MoveValue(move, float(points.mean()), _error(points), _error(best - points))
        for move, points in ranked
    )


def look_ahead(view: DiominoesView, seed: int, effort: float = 1.0) -> Survey:
    g, deep = G[:2] if view.phase == "throw" else G[2:]
    return survey(view, seed, max(2, round(g * effort)), bool(deep))


def _error(samples: Floats) -> float:
    return float(samples.std(ddof=1)) / sqrt(len(samples))
