"""The family's search for a game that has networks, and whose target can end a hand."""

from functools import cached_property
from pathlib import Path

import numpy as np

from bonepile.bots.compiled import Floats, Ints
from bonepile.bots.ends.counting import banked_scores
from bonepile.bots.ends.endgame import solved_points
from bonepile.bots.ends.equity import POINTS_FOR_THEIR_OWN_SAKE, match_chances
from bonepile.bots.ends.history import action_and_tile, replay
from bonepile.bots.ends.network_features import NetworkPosition
from bonepile.bots.ends.networks import WITHIN_REACH, Networks, networks_for
from bonepile.bots.ends.search import EndsSearch, net_shares
from bonepile.bots.ends.weighing import Reading
from bonepile.rules.ends.view import EndsView
from bonepile.rules.moves import Move

_WORK = 40_000
"""Of one decision, in playouts times what each costs."""
_A_GOOD_HAND, _A_MATCH = 5, 10
"""In points for each number above the blank. No grade takes the match to be worth more."""
_FORESIGHT = 0.4
"""Of others: a player is surer to see points on offer than to weigh a position as we would."""


class NetworkSearch(EndsSearch):
    position: NetworkPosition
    reading = Reading(sharpness=0.35, slips=0.05, candidates=2)
    usual_points: float
    """For `match_chances`: what makes it vary as much as the game's matches do."""

    def __init__(self, view: EndsView, seed: int, position: NetworkPosition, file: Path) -> None:
        super().__init__(view, seed, position, networks_for(position, file))
        self.banked = banked_scores(view)

    def best_move(self) -> Move:
        if self.view.hand_number == self.view.options.hands:
            # The judge gives means, which say too little about who ends ahead.
            self.weights = self.weights._replace(depth=self.position.set_size)
        return super().best_move()

    def equity(self, points: Ints) -> Floats:
        middle, slope = self._scale
        for_the_match = (self._chance(points) - middle) / slope
        return for_the_match + POINTS_FOR_THEIR_OWN_SAKE * (self._net(points) - for_the_match)

    def try_moves(self, moves: Ints, count: int) -> Floats:
        """Near the target a hand's points mislead: letting a rival win by five would look cheap."""
        if self.solution:
            points = np.array([[self.solution[action, tile] for action, tile in moves]])
            results = np.stack([self._net(points), self.equity(points)]).repeat(count, axis=1)
        else:
            results = super().try_moves(moves, count)
        options = self.view.options
        if options.target and max(self.view.scores) + WITHIN_REACH * options.set >= options.target:
            # In a match that is all but decided, a small chance would stand for absurdly many.
            results[0] = results[1] * min(1.0, self._scale[1] * _A_MATCH * options.set)
        return results

    def reading_weights(self) -> Networks:
        networks: Networks = self.weights
        return networks._replace(foresight=_FORESIGHT)

    def priors(self, moves: list[Move]) -> Floats:
        return np.zeros(len(moves)) if self.solution else super().priors(moves)

    def affordable_playouts(self) -> int:
        """Longer hands have more plays to choose from, and each past play has to be weighed."""
        options, laid = self.view.options, len(self.view.layout.tiles)
        choosing = max(self.view.counts) * (4 + laid // 2) // 3
        return _WORK // (choosing + options.set + 4 * (options.players - 2))

    @cached_property
    def solution(self) -> dict[tuple[int, int], Ints]:
        """Each seat's points after each move, if the rest of the hand can be worked out."""
        if self.view.options.players > 2 or self.view.boneyard:
            return {}
        replay(self.position, self.evidence.shuffle, self.history)
        moves = [action_and_tile(move, self.view.options) for move in self.distinct_moves()]
        points = solved_points(self.position, np.array(moves))
        return {} if points is None else dict(zip(moves, points, strict=True))

    def _net(self, points: Ints) -> Floats:
        return np.asarray(points @ net_shares(self.view.options, self.view.seat or 0))

    def _chance(self, points: Ints) -> Floats:
        view, sides = self.view, len(self.view.options.sides)
        scores = (points + self.banked)[..., :sides].T.astype(float)
        chances = match_chances(scores, view.options, view.hand_number, self.usual_points)
        return np.transpose(chances[(view.seat or 0) % sides])

    @cached_property
    def _scale(self) -> tuple[float, float]:
        """The chance of the match at no net points and what each adds, as good hands show them."""
        options, sides = self.view.options, len(self.view.options.sides)
        winners = np.tile(np.eye(sides, dtype=int), options.players // sides)
        points = np.subtract(self.view.scores, self.banked) + _A_GOOD_HAND * options.set * winners
        chances, net = self._chance(points), self._net(points)
        slope = max(np.ptp(chances), 0.01) / np.ptp(net)
        return chances.mean() - slope * net.mean(), slope
