"""Learn the tastes of Draw's quick player by self-play, from indifference.

    python training/draw_tastes.py

Every seat picks among its plays at random, by a softmax of their appeal. After each hand the tastes
move towards the choices of those who won points (REINFORCE), at tables of several sizes and rules.
"""

import argparse
import json

import numpy as np

import bonepile
from bonepile.bots.compiled import kernel, lowest_bit, nth_bit, popcount, uniform, whole
from bonepile.bots.draw import table as rules
from bonepile.bots.draw.playouts import TASTES_FILE, TRAITS, appeal, traits
from bonepile.bots.draw.simulation import start, step

TABLES = {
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


@kernel
def learn(table, tastes, gradient, state, hands):
    by_seat, chances = np.zeros((8, 2, len(TRAITS))), np.zeros(32)
    for _ in range(hands):
        state, _ = start(table, whole(rules.NOBODY), np.bool_(False), state)
        by_seat[:] = 0
        while rules.ending(table) == rules.IN_PLAY:
            fitting = rules.plays(table)
            if popcount(fitting) < 2:
                state = step(table, np.bool_(False), state)
                continue
            count, total = popcount(fitting), 0.0
            for i in range(count):
                chances[i] = np.exp(appeal(table, nth_bit(fitting, i), tastes))
                total += chances[i]
            state, lot = uniform(state)
            chosen, row = lowest_bit(fitting), whole(rules.can_draw(table))
            for i in range(count):
                bit, chance = nth_bit(fitting, i), chances[i] / total
                picked = 0 <= lot < chance
                chosen, lot = bit if picked else chosen, lot - chance
                for trait, amount in enumerate(traits(table, bit)):
                    by_seat[table.to_move, row, trait] += (picked - chance) * amount
            rules.play(table, chosen)
        winner, points = rules.result(table)
        rivals = 1 if table.teams else table.players - 1
        for seat in range(table.players):
            net = points if rules.side_of(table, seat) == winner else -points / rivals
            for row in range(2):
                for trait in range(len(TRAITS)):
                    gradient[row, trait] += net * by_seat[seat, row, trait]
    return state


def learned_tastes(tables, steps, state):
    options = [bonepile.new_match("draw", **chosen).options for chosen in tables]
    tastes, square = np.zeros((2, 2, len(TRAITS)))
    for done in range(steps):
        gradient = np.zeros_like(tastes)
        for each in options:
            part = np.zeros_like(tastes)
            state = learn(rules.new_table(each), tastes, part, state, HANDS_A_STEP // len(tables))
            gradient += part / (each.set * each.players)
        square += (gradient**2 - square) / min(done + 1, 100)
        direction = gradient / np.sqrt(square + 1e-9) - DECAY * tastes
        tastes += 0.06 * (1 - done / steps) * direction
    return dict(zip(TRAITS, tastes.T.round(2).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1_500_000, help="for each kind of table")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    kinds = []
    for kind, tables in TABLES.items():
        tastes = learned_tastes(tables, args.hands // HANDS_A_STEP, args.seed)
        lines = ",\n".join(f'    "{trait}": {json.dumps(pair)}' for trait, pair in tastes.items())
        kinds.append(f'  "{kind}": {{\n{lines}\n  }}')
    TASTES_FILE.write_text("{\n" + ",\n".join(kinds) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
