"""Learn the weights of Draw's playout policy by self-play, from indifference.

    python training/draw_playouts.py

Every seat picks among its plays at random, by a softmax of its preferences. After each hand the
weights move towards the choices of those who won points (REINFORCE), at several kinds of table.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from bonepile.bots.compiled import Floats, uniform, whole
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.draw.playouts import WEIGHTS
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.overriding import generic
from bonepile.bots.ends.playouts import features, preference
from bonepile.bots.ends.search import net_shares
from bonepile.bots.ends.simulation import shuffle_into, start, step
from bonepile.rules.draw.options import DrawOptions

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


def learned_weights(options: list[DrawOptions], steps: int, state: int) -> Floats:
    weights, square = np.zeros((2, 2, len(FEATURES)))
    for done in range(steps):
        gradient = np.zeros_like(weights)
        for each in options:
            part = np.zeros_like(weights)
            shares = np.array([net_shares(each, seat) for seat in range(each.players)])
            hands = HANDS_A_STEP // len(options)
            state = learn(new_position(each), shares, weights, part, state, hands)
            gradient += part / (each.set * each.players)
        square += (gradient**2 - square) / min(done + 1, 100)
        direction = gradient / np.sqrt(square + 1e-9) - DECAY * weights
        weights += 0.06 * (1 - done / steps) * direction
    return np.asarray(weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1_500_000, help="for each kind of table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    kinds = []
    for kind, tables in TABLES.items():
        options = [DrawOptions.settle(chosen) for chosen in tables]
        weights = learned_weights(options, args.hands // HANDS_A_STEP, args.seed)
        pairs = zip(FEATURES, weights.T.round(2).tolist(), strict=True)
        lines = ",\n".join(f'    "{feature}": {json.dumps(pair)}' for feature, pair in pairs)
        kinds.append(f'  "{kind}": {{\n{lines}\n  }}')
    args.out.write_text("{\n" + ",\n".join(kinds) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
