"""Learn the weights of Draw's playout policy by self-play.

Every seat picks among its plays at random, by a softmax of its preferences. After each hand the
weights move towards the choices of those who won points (REINFORCE), at several kinds of table.
"""

import json
from pathlib import Path
from typing import BinaryIO

import numpy as np

from bonepile.bots.compiled import Floats, uniform, whole
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.draw.playouts import WEIGHTS
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.overriding import generic
from bonepile.bots.ends.playouts import features, preference, read_weights
from bonepile.bots.ends.search import net_shares
from bonepile.bots.ends.simulation import shuffle_into, start, step
from bonepile.rules.draw.options import DrawOptions
from training.program import Learner

FEATURES = [*json.loads(WEIGHTS.read_text(encoding="utf-8"))["two"]]
TABLES: dict[str, list[dict[str, object]]] = {
    "two": [{}, {"drawing": "none"}, {"set": 9, "tiles": 9}, {"reserve": 8}],
    "several": [
        {"players": 3},
        {"players": 4},
        {"players": 4, "tiles": 7},
        {"players": 6},
        {"players": 8},
    ],
    "partners": [
        {"players": 4, "teams": True},
        {"players": 4, "teams": True, "tiles": 7, "scoring": "opponents"},
        {"players": 4, "teams": True, "set": 9, "tiles": 10, "drawing": "none"},
    ],
}
HANDS_A_STEP = 2000
DECAY = 0.002
"""Keeps the player from growing so sure that it stops trying things."""


@generic
def learn(
    position: rules.Position, shares: Floats, weights: Floats, out: Floats, state: int, hands: int
) -> int:
    """Add the gradient to `out`. `shares` has each seat's `net_shares`."""
    by_seat, chances = np.zeros((position.players, *weights.shape)), np.zeros(128)
    any_pips, greedy = whole(rules.ANY_PIPS), bool(0)
    for _ in range(hands):
        for place in range(position.players * position.tiles):
            state = shuffle_into(position, place, state)
        start(position, whole(rules.NOBODY), greedy)
        by_seat[:] = 0
        while rules.ending(position) == rules.IN_PLAY:
            count = rules.count_plays(position, any_pips)
            if count < 2:
                state = step(position, greedy, state)
                continue
            for i in range(count):
                arm, opened = rules.nth_play(position, any_pips, i)
                chances[i] = np.exp(preference(position, arm, opened, weights))
            state, lot = uniform(state)
            chosen, row, total = 0, whole(rules.can_draw(position)), chances[:count].sum()
            for i in range(count):
                arm, opened = rules.nth_play(position, any_pips, i)
                picked = 0 <= lot < chances[i] / total
                chosen, lot = i if picked else chosen, lot - chances[i] / total
                for j, amount in enumerate(features(position, arm, opened)):
                    by_seat[position.to_move, row, j] += (picked - chances[i] / total) * amount
            arm, opened = rules.nth_play(position, any_pips, chosen)
            rules.play(position, arm, opened)
        rules.settle(position)
        for seat, other in np.ndindex(shares.shape):
            out += shares[seat, other] * position.points[other] * by_seat[seat]
    return state


class PlayoutWeights(Learner):
    steps, rate, shipped = 750, 0.06, WEIGHTS

    def __init__(self, seed: int, start: Path | None) -> None:
        self.weights = {kind: np.zeros((2, len(FEATURES))) for kind in TABLES}
        self.squares = {kind: np.zeros((2, len(FEATURES))) for kind in TABLES}
        if start:
            self.weights = {kind: read_weights(start, kind).copy() for kind in TABLES}
        self.states, self.done = dict.fromkeys(TABLES, seed), 0

    def step(self, rate: float) -> None:
        self.done += 1
        for kind, weights in self.weights.items():
            gradient, square = self._gradient(kind), self.squares[kind]
            square += (gradient**2 - square) / min(self.done, 100)
            weights += rate * (gradient / np.sqrt(square + 1e-9) - DECAY * weights)

    def _gradient(self, kind: str) -> Floats:
        weights, hands = self.weights[kind], HANDS_A_STEP // len(TABLES[kind])
        gradient = np.zeros_like(weights)
        for options in map(DrawOptions.settle, TABLES[kind]):
            part, position = np.zeros_like(weights), new_position(options)
            shares = np.array([net_shares(options, seat) for seat in range(options.players)])
            self.states[kind] = learn(position, shares, weights, part, self.states[kind], hands)
            gradient += part / (options.set * options.players)
        return gradient

    def progress(self) -> str:
        return f"the largest weight is {max(abs(w).max() for w in self.weights.values()):.2f}"

    def save(self, file: BinaryIO) -> None:
        kinds = []
        for kind, weights in self.weights.items():
            pairs = zip(FEATURES, weights.T.round(2).tolist(), strict=True)
            lines = ",\n".join(f'    "{feature}": {json.dumps(pair)}' for feature, pair in pairs)
            kinds.append(f'  "{kind}": {{\n{lines}\n  }}')
        file.write(("{\n" + ",\n".join(kinds) + "\n}\n").encode())
