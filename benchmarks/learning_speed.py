"""Learning steps a second on one core: the batch, beside the PettingZoo environment.

A step is one seat's action, and then the next observation, mask and reward. Both sides play whole
matches under the usual rules, and pay for their deals and for picking a legal action at random.
"""

import argparse
import time
from collections.abc import Callable
from statistics import median

import numpy as np

from bonepile.envs import aec_env, vector_env
from bonepile.rules.games import GAMES

ROUNDS = 7
STEPS_TO_SPREAD = 100
"""So that the batch is timed with its hands at every stage."""

Step = Callable[[], int]
"""Returns how many actions it took."""


def pettingzoo(game: str) -> Step:
    env, random = aec_env(game), np.random.default_rng(1)
    env.reset(seed=1)

    def step() -> int:
        seen, _, ended, _, _ = env.last()
        if ended:
            env.reset()
            return 0
        legal = np.flatnonzero(seen["action_mask"])
        env.step(legal[int(random.random() * len(legal))])
        return 1

    return step


def batch(game: str, size: int) -> Step:
    env, random = vector_env(game, size, autoreset_mode="SameStep"), np.random.default_rng(1)
    seen, _ = env.reset(seed=1)
    row_starts = np.arange(size + 1) * len(env.encoding.moves)

    def step() -> int:
        nonlocal seen
        legal = np.flatnonzero(seen["action_mask"].view(bool))
        bounds = np.searchsorted(legal, row_starts)
        picks = bounds[:-1] + (random.random(size) * np.diff(bounds)).astype(int)
        seen, _, _, _, info = env.step(legal[picks] - row_starts[:-1])
        assert not info["illegal"].any()
        return size

    for _ in range(STEPS_TO_SPREAD):
        step()
    return step


def steps_a_second(step: Step, seconds: float) -> float:
    steps, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        steps += sum(step() for _ in range(10))
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--num-envs", type=int, default=2048)
    parser.add_argument("--seconds", type=float, default=3, help="for each side of each game")
    arguments = parser.parse_args()
    print(f"{'Game':10} {'PettingZoo':>10} {'Batch':>10} {'Ratio':>6}")
    for game in GAMES:
        sides = pettingzoo(game), batch(game, arguments.num_envs)
        # Taking turns, so that a busy moment of the machine cannot fall on one side alone.
        rounds = [
            [steps_a_second(side, arguments.seconds / ROUNDS) for side in sides]
            for _ in range(ROUNDS)
        ]
        plain, batched = map(median, zip(*rounds, strict=True))
        print(f"{game:10} {plain:10,.0f} {batched:10,.0f} {batched / plain:6.0f}", flush=True)


if __name__ == "__main__":
    main()
