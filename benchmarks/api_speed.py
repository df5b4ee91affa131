"""Random two-player Block hands through the Python API, beside OpenSpiel's Python dominoes.

Ours builds the mover's view for every move. Neither counts the deal as moves, and both pay for it.
"""

import argparse
import random
import time
from collections.abc import Callable
from statistics import median

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

import bonepile

ROUNDS = 10
PEER = pyspiel.load_game("python_block_dominoes")


def bonepile_hand(rng: random.Random) -> int:
    match = bonepile.new_match(
        "draw", seed=rng.getrandbits(32), drawing="none", lead="rotate", hands=1
    )
    moves = 0
    while not match.over:
        match = match.play(rng.choice(match.view(match.to_move).legal_moves))
        moves += 1
    return moves


def openspiel_hand(rng: random.Random) -> int:
    state, moves = PEER.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves


def moves_a_second(play_hand: Callable[[random.Random], int], hands: int) -> float:
    rng, started = random.Random(), time.process_time()
    moves = sum(play_hand(rng) for _ in range(hands))
    return moves / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    hands = parser.parse_args().hands
    # Taking turns, so that a busy moment of the machine cannot fall on one side alone.
    rounds = [
        [
            moves_a_second(play_hand, hands // ROUNDS)
            for play_hand in (bonepile_hand, openspiel_hand)
        ]
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"Bonepile   {ours:9,.0f} moves a second")
    print(f"OpenSpiel  {theirs:9,.0f} moves a second")
    print(f"Ratio      {ours / theirs:9.2f}")


if __name__ == "__main__":
    main()
