"""OpenSpiel's information-set Monte Carlo tree search, as a player of any game.

bonepile arena draw expert examples.ismcts:Ismcts --matches 12
"""

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from bonepile import Move, View
from bonepile.envs import encoding
from bonepile.envs.openspiel import state_from_view

SIMULATIONS = 100
EXPLORATION = 20.0  # about the spread of a hand's points


class Ismcts:
    def __init__(self, seed: int = 0) -> None:
        self.random = np.random.RandomState(seed % 2**32)

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        state = state_from_view(view, seed=self.random.randint(2**31))
        search = ISMCTSBot(
            state.get_game(),
            RandomRolloutEvaluator(1, self.random),
            EXPLORATION,
            SIMULATIONS,
            random_state=self.random,
        )
        # Left alone, it would guess hidden tiles from an unseeded source.
        search.set_resampler(lambda at, seat: at.resample_from_infostate(seat, self.random.rand))
        return encoding(view.options).move(search.step(state))
