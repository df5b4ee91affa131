"""Learns two-player Draw by policy gradient, with NumPy alone, and then takes a seat.

python examples/learner.py
bonepile arena draw examples.learner:Learner random --matches 1000
"""

import argparse
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bonepile import Move, View
from bonepile.envs import encoding, gym_env

WEIGHTS = Path("learner.npy")
HANDS_A_STEP = 100
LEARNING_RATE = 0.02

Array = NDArray[np.floating]


def policy(weights: Array, seen: Array, mask: NDArray[np.int8]) -> Array:
    """A softmax over the legal actions. The last row of the weights is each action's own bias."""
    scores = np.where(mask, seen @ weights[:-1] + weights[-1], -np.inf)
    odds: Array = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def train(hands: int, seed: int) -> Array:
    env, random = gym_env("draw", opponents="random", episode="hand"), np.random.default_rng(seed)
    env.reset(seed=seed)
    weights = np.zeros((len(env.encoding.highest) + 1, len(env.encoding.moves)))
    gradient, scale, rewards = np.zeros_like(weights), np.zeros_like(weights), []
    for hand in range(1, hands + 1):
        observation, _ = env.reset()
        inputs, nudges, ended = [], [], False
        while not ended:
            odds = policy(weights, observation["observation"], observation["action_mask"])
            action = random.choice(len(odds), p=odds)
            inputs.append(np.append(observation["observation"], 1))
            nudges.append((np.arange(len(odds)) == action) - odds)
            observation, reward, ended, _, _ = env.step(action)
        rewards.append(reward)
        # REINFORCE: a hand that went better than usual makes its moves likelier.
        gradient += (reward - np.mean(rewards[-500:])) * np.transpose(inputs) @ nudges
        if hand % HANDS_A_STEP == 0:
            scale = 0.9 * scale + 0.1 * gradient**2  # RMSProp
            weights += LEARNING_RATE * (1 - hand / hands) * gradient / (np.sqrt(scale) + 1)
            gradient[:] = 0
        if hand % 10_000 == 0:
            print(f"{hand:,} hands: {np.mean(rewards[-10_000:]):+.2f} points a hand", flush=True)
    return weights


@cache
def trained() -> Array:
    weights: Array = np.load(WEIGHTS)
    return weights


class Learner:
    def choose(self, view: View) -> Move:
        coded = encoding(view.options)
        return coded.move(policy(trained(), coded.observe(view), coded.mask(view)).argmax())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train, and save the weights as {WEIGHTS}.")
    parser.add_argument("--hands", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    np.save(WEIGHTS, train(arguments.hands, arguments.seed))
