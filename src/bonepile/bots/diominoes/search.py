"""What each legal move is worth, from one seat's view."""

from math import sqrt

from bonepile.bots.compiled import Floats
from bonepile.bots.diominoes.match_odds import winning_chances
from bonepile.bots.diominoes.trials import try_choices
from bonepile.bots.values import MoveValue
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move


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


def match_chances(view: DiominoesView, seed: int, effort: float = 1.0) -> dict[Move, float]:
    """Every legal move's rough chance of winning the match, best first.

    Late in a match this can favour a move that gives up points, such as a stop that wins at once.
    """
    found = try_choices(view, seed, effort)
    ranked = found.by_move(view, winning_chances(view, found))
    return {move: float(chances.mean()) for move, chances in ranked}


def _error(samples: Floats) -> float:
    return float(samples.std(ddof=1)) / sqrt(len(samples))
