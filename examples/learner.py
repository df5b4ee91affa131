"""Learns two-player Draw by actor-critic, with NumPy alone, and then takes a seat.

python examples/learner.py
bonepile arena draw examples.learner:Learner greedy --matches 1000
"""

import argparse
import os
from functools import cache
from pathlib import Path

# With matrices this small, more threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from bonepile import Move, View
from bonepile.envs import encoding, vector_env

WEIGHTS = Path("learner.npz")
HANDS_AT_ONCE, STEPS_A_ROUND, HIDDEN = 512, 8, 128
LEARNING_RATE = 0.004
POINTS = 20  # a reward of 1
EXPLORATION = 0.02  # the weight of the policy's entropy
TRACE = 0.8  # the lambda of TD(lambda)


def think(weights, seen, mask):
    """For a row or a batch: the hidden layer, the chance of each action, and the value."""
    hidden = np.maximum(seen @ weights["in"] + weights["in_bias"], 0)
    out = hidden @ weights["out"] + weights["out_bias"]
    scores = np.where(mask, out[..., :-1], -np.inf)
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return hidden, odds / odds.sum(axis=-1, keepdims=True), out[..., -1]


def gradients(weights, seen, hidden, odds, action, advantage):
    """Towards the actions that went better than expected, and towards a truer value."""
    surprise = -np.log(odds + 1e-9)
    policy = EXPLORATION * odds * (surprise - (odds * surprise).sum(axis=1, keepdims=True))
    policy -= advantage[:, None] * odds
    policy[np.arange(len(action)), action] += advantage
    out = np.column_stack([policy, advantage])
    back = (out @ weights["out"].T) * (hidden > 0)
    return {
        "in": seen.T @ back,
        "in_bias": back.sum(0),
        "out": hidden.T @ out,
        "out_bias": out.sum(0),
    }


def train(rounds, seed):
    env = vector_env(
        "draw", HANDS_AT_ONCE, opponents="greedy", episode="hand", autoreset_mode="SameStep"
    )
    (now, _), random = env.reset(seed=seed), np.random.default_rng(seed)
    inputs, outputs = now["observation"].shape[1], now["action_mask"].shape[1] + 1
    weights = {
        "in": random.standard_normal((inputs, HIDDEN), np.float32) / 10,
        "in_bias": np.zeros(HIDDEN, np.float32),
        "out": np.zeros((HIDDEN, outputs), np.float32),
        "out_bias": np.zeros(outputs, np.float32),
    }
    means, squares, results = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0), []
    for done in range(rounds):
        steps = []
        for _ in range(STEPS_A_ROUND):
            seen = now["observation"]
            hidden, odds, value = think(weights, seen, now["action_mask"])
            ceilings = odds.cumsum(axis=1)
            action = (ceilings > random.random((len(odds), 1)) * ceilings[:, -1:]).argmax(axis=1)
            now, reward, ended, _, _ = env.step(action)
            steps.append((seen, hidden, odds, action, value, reward, ended))
            results.extend(reward[ended])

        rows, ahead = [], think(weights, now["observation"], now["action_mask"])[2]
        for *taken, value, reward, ended in reversed(steps):
            advantage = np.where(ended, np.float32(reward / POINTS), ahead) - value
            rows.append((*taken, advantage))
            ahead = value + TRACE * advantage

        batch = map(np.concatenate, zip(*rows, strict=True))
        rate = LEARNING_RATE * min((done + 1) / 50, 1 - done / rounds)
        for name, gradient in gradients(weights, *batch).items():  # Adam
            means[name] = 0.9 * means[name] + 0.1 * gradient
            squares[name] = 0.99 * squares[name] + 0.01 * gradient**2
            weights[name] += rate * means[name] / (np.sqrt(squares[name]) + 1e-3)
        if (done + 1) % 250 == 0:
            print(f"round {done + 1}: {np.mean(results):+.1f} points a hand", flush=True)
            results.clear()
    return weights


@cache
def trained():
    return dict(np.load(WEIGHTS))


class Learner:
    def choose(self, view: View) -> Move:
        if (view.game, view.options.players, view.options.set) != ("draw", 2, 6):
            raise ValueError("the learner knows only two-player double-six Draw")
        coded = encoding(view.options)
        _, odds, _ = think(trained(), coded.observe(view), coded.mask(view))
        return coded.move(odds.argmax())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train, and save the weights as {WEIGHTS}.")
    parser.add_argument("--rounds", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    np.savez(WEIGHTS, **train(arguments.rounds, arguments.seed))
elif not WEIGHTS.exists():  # on import, so that it is refused before play
    raise FileNotFoundError(f"no {WEIGHTS} here. Train first: python examples/learner.py")
