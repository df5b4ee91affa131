"""Trying moves on guesses at the hidden tiles."""

from typing import Any, Protocol

import numpy as np

from bonepile.bots.draw.duel.trials import DuelTrials, is_duel
from bonepile.bots.draw.guessing import Guesser
from bonepile.bots.draw.playouts import kind_of_table, tastes_for, try_moves
from bonepile.bots.draw.stakes import MOST_POINTS, net_shares, stakes
from bonepile.bots.draw.table import new_table
from bonepile.rules.draw.hand import DrawView

_MOVES_PLAYED_OUT = {6: 150_000, 9: 280_000, 12: 250_000}
"""In all the playouts of one decision, for each set."""


class Trials(Protocol):
    playouts: int
    """How many a decision can afford."""

    def guess(self, count: int) -> Any:
        """Shuffles that the seat might be facing, each as likely as the next."""

    def run(self, moves: Any, count: int) -> Any:
        """Net points and stakes in the match, each by guess and move, on fresh guesses.

        A move is a row of kind and tile.
        """


def trials_for(view: DrawView, seed: int) -> Trials:
    if is_duel(view.options) and view.seat is not None:
        return DuelTrials(view, seed)
    return PlayoutTrials(view, seed)


class PlayoutTrials:
    """For any options: the quick player plays every seat to the end of the hand."""

    def __init__(self, view: DrawView, seed: int) -> None:
        self._view, self._guesser = view, Guesser(view, seed)
        self._stakes = stakes(view, view.seat or 0)
        # A guess costs about as much as this many moves, however soon the hand ends.
        overhead = len(self._guesser.evidence.open_places) + len(view.events) // 3
        self.playouts = _MOVES_PLAYED_OUT[view.options.set] // (sum(view.counts) + overhead + 10)

    def guess(self, count: int) -> Any:
        return self._guesser.guess(count)[0]

    def run(self, moves: Any, count: int) -> Any:
        options, guesser = self._view.options, self._guesser
        tables, tastes = np.array([new_table(options)] * 2), tastes_for(kind_of_table(options))
        results = try_moves(
            tables, self.guess(count), guesser.history, guesser.opener, moves, tastes
        )
        winners, points = results[..., 0], results[..., 1]
        net = net_shares(options, self._view.seat or 0)[winners] * points
        return np.stack([net, self._stakes[winners, np.minimum(points, MOST_POINTS)]])
