"""A race between the legal moves: all are tried on the same guesses, and losers drop out early."""

from dataclasses import replace
from typing import Any

import numpy as np

from bonepile.bots.draw.duel.trials import is_duel
from bonepile.bots.draw.endgame import solve
from bonepile.bots.draw.history import kind_and_tile
from bonepile.bots.draw.hunches import network_hunches, quick_hunches
from bonepile.bots.draw.stakes import may_decide_the_match
from bonepile.bots.draw.trials import trials_for
from bonepile.bots.values import MoveValue
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Play
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move

_POINTS, _STAKES = 0, 1
_HEATS = 6
_DUEL_HEATS, _DUEL_EFFORT = 2, 4.0
"""Its playouts are dear, so a choice there has few heats, and large ones."""
_CLOSE_CALL = 1.5
"""In points by the player network, whose first choice is otherwise played without a search."""
_SURE = 2.5
"""A move drops out once it is this many standard errors behind."""
_BATCH, _FEWEST_BATCHES = 12, 3
"""Guesses that follow each other are alike, so errors are worked out from the means of batches."""


def evaluate(view: DrawView, seed: int, effort: float = 1.0) -> tuple[MoveValue, ...]:
    """Every legal move by its net points in this hand, best first. Effort scales the samples."""
    moves = _distinct_moves(view)
    if exact := solve(view):
        ranking = sorted(exact, key=exact.__getitem__, reverse=True)
        return tuple(MoveValue(move, float(exact[move]), 0.0, 0.0) for move in ranking)
    results = dict(zip(moves, _race(view, moves, seed, effort, _POINTS, _HEATS), strict=True))
    most = max(map(len, results.values()))
    best = max((each for each in results.values() if len(each) == most), key=np.mean)
    values = []
    for move in view.legal_moves:
        own = results[_same_as(move, view)]
        gaps = own - best[: len(own)]
        # A move that dropped out did so to a leader which the best went on to beat.
        points = best.mean() + min(gaps.mean(), 0.0)
        values.append(MoveValue(move, float(points), _error(own), _error(gaps)))
    return tuple(sorted(values, key=lambda value: (-value.points, value.gap_error)))


def best_for_the_match(view: DrawView, seed: int) -> Move:
    moves = _distinct_moves(view)
    if len(moves) == 1:
        return moves[0]
    if exact := solve(view):
        return max(moves, key=exact.__getitem__)
    heats, effort = (_DUEL_HEATS, _DUEL_EFFORT) if is_duel(view.options) else (_HEATS, 1.0)
    leanings = np.zeros(len(moves))
    if is_duel(view.options) and not may_decide_the_match(view):
        leanings = network_hunches(view, moves)
        close = np.flatnonzero(leanings > -_CLOSE_CALL)
        moves, leanings, heats = [moves[i] for i in close], leanings[close], 1
        if len(moves) == 1:
            return moves[0]
    elif view.options.set > 6:  # where playouts are long, and so few and noisy
        leanings = quick_hunches(view, moves)
    results = _race(view, moves, seed, effort, _STAKES, heats)
    # A hunch and a search err in different ways, so both have a say.
    merits = [(len(own), own.mean() + lean) for own, lean in zip(results, leanings, strict=True)]
    return moves[merits.index(max(merits))]


def _race(
    view: DrawView, moves: list[Move], seed: int, effort: float, measure: int, heats: int
) -> list[Any]:
    """For each move, its mean result in each batch of guesses for as long as it stayed in."""
    trials, codes = trials_for(view, seed), np.array([kind_and_tile(move) for move in moves])
    results, running = [np.empty(0)] * len(moves), np.arange(len(moves))
    finalists = 2 if measure == _POINTS else 1  # a valuation needs the gap to the runner-up
    for _ in range(heats):
        batches = effort * trials.playouts / (_HEATS * _BATCH * max(len(running), 2))
        count = _BATCH * max(round(batches), _FEWEST_BATCHES)
        heat = trials.run(codes[running], count)[measure]
        for i, means in zip(running, heat.reshape(-1, _BATCH, len(running)).mean(1).T, strict=True):
            results[i] = np.concatenate([results[i], means])
        running = running[_contenders(np.array([results[i] for i in running]), finalists)]
        if len(running) == 1 and finalists == 1:
            break
    return results


def _contenders(results: Any, finalists: int) -> Any:
    ranking = np.argsort(-results.mean(axis=1), kind="stable")
    gaps = results[ranking[0]] - results[ranking]
    in_reach = gaps.mean(axis=1) < _SURE * gaps.std(axis=1, ddof=1) / np.sqrt(gaps.shape[1])
    in_reach[:finalists] = True
    return ranking[in_reach][: max(3, 2 * len(results) // 3)]


def _error(means: Any) -> float:
    return float(means.std(ddof=1) / np.sqrt(len(means)))


def _distinct_moves(view: DrawView) -> list[Move]:
    if not view.legal_moves:
        raise IllegalMove("there is nothing to choose: it is not this seat's turn")
    return list(dict.fromkeys(_same_as(move, view) for move in view.legal_moves))


def _same_as(move: Move, view: DrawView) -> Move:
    """Where the ends are alike, a play on the left is as good as one on the right."""
    if isinstance(move, Play) and view.ends and view.ends[0] == view.ends[1]:
        return replace(move, end="right")
    return move
