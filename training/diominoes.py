"""Learn the Diominoes value network for one set, by fitted value iteration on self-play.

Each table met in play is labelled with its exact expectation over the next throw, as the current
network sees the tables after it; so the labels carry no dice noise. Every seat is played either
by the network or by the club player's rules. docs/computer.md has the commands that were run.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import below, kernel, lowest_bit, nth_bit, popcount, uniform
from bonepile.bots.diominoes import network as shipped
from bonepile.bots.diominoes.kernel import (
    IN_PLAY,
    PASSED,
    SEATS,
    TILE_INDEX,
    Table,
    Tables,
    deal,
    layable,
    new_tables,
    roll,
    seat_after,
    settle,
)
from bonepile.bots.diominoes.lookahead import AFTER_LENGTH, STOPPED, back_up
from bonepile.bots.diominoes.network import (
    FEATURES,
    LONG_RUN,
    NETWORK,
    POINTS_A_UNIT,
    Mind,
    Network,
    describe,
    forget,
    new_mind,
    plain_guess,
)
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.tiles import full_set

Floats = NDArray[np.float32]
TILES = len(TILE_INDEX)
LESSON = np.dtype(
    [
        ("players", "i8"),
        ("run", "i8"),
        ("label", "f4", SEATS),
        ("hands", "f4", (SEATS, FEATURES + TILES)),  # by place after the thrower
    ],
    align=True,
)
USUAL_PLAYERS = {6: (2, 3, 4, 4, 4, 4), 9: (2, 3, 4, 5, 5, 6), 12: (2, 3, 4, 6, 7, 8)}
NEW_LESSONS, KEPT_LESSONS, BATCH, BATCHES = 2048, 32768, 768, 8
LONGEST_HAND = 120
STRAY_THROWS = 0.15
_TINY = 1e-12
"""Keeps the sums of idle weights clear of the slow, denormal floats."""


def some_table(highest: int, rng: np.random.Generator) -> tuple[Tables, NDArray[np.bool_]]:
    """Mostly the usual tables of the set, and sometimes any; with who is eager at it."""
    players, tiles = int(rng.choice(USUAL_PLAYERS[highest])), 7
    if rng.random() < 0.25:
        players = int(rng.integers(2, 9))
        tiles = int(rng.integers(2, min(15, len(full_set(highest)) // players) + 1))
    elif players == 2 and rng.random() < 0.4:
        tiles = 10
    eager = rng.random(SEATS) < rng.choice((1, 1, 0.6, 0))
    eager[rng.integers(players)] = False
    options = DiominoesOptions.settle({"players": players, "set": highest, "tiles": tiles})
    return new_tables(options, 1), eager


@kernel(cache=False)
def play_hand(
    tables: Tables, mind: Mind, network: Network, after: Tables, lessons: NDArray[Any], state: int
) -> int:
    """Write a lesson for each table of one hand, and return how many there are."""
    table = tables[0]
    state = deal(table, np.arange(table.set_size).astype(np.int8), state)
    forget(mind)
    for count in range(len(lessons)):
        if table.ending != IN_PLAY:
            return count
        dice = back_up(table, mind, network, after)
        write_lesson(lessons[count], table, mind)
        state, stray = uniform(state)
        if stray < STRAY_THROWS:
            state = throw_carelessly(table, state)
        elif dice == STOPPED:
            tables[0] = after[STOPPED]
        else:
            state, total = roll(state, dice)
            tables[0] = after[total]
    return len(lessons)


@kernel(cache=False)
def throw_carelessly(table: Table, state: int) -> int:
    """Any dice, scraps and passes: a search must also know what bad moves lead to."""
    state, dice = below(state, table.most_dice)
    state, total = roll(state, dice + 1)
    for seat in range(table.players):
        slots = layable(table, seat, total)
        state, whim = uniform(state)
        state, place = below(state, popcount(slots))
        passes = not slots or (seat != table.thrower and whim < 0.35)
        table.answers[seat] = PASSED if passes else nth_bit(slots, place)
    settle(table)
    return state


@kernel(cache=False)
def write_lesson(lesson: Any, table: Table, mind: Mind) -> None:
    lesson.players, lesson.run = table.players, min(table.run, LONG_RUN)
    seat = table.thrower
    for place in range(table.players):
        gain = table.value[seat] - table.points[seat]
        lesson.label[place] = (gain - plain_guess(table, seat)) / POINTS_A_UNIT
        describe(table, seat, mind)
        for column in range(FEATURES + TILES):
            lesson.hands[place, column] = mind.features[column] if column < FEATURES else 0
        held = table.held[seat]
        while held:
            lesson.hands[place, FEATURES + table.tiles[seat, lowest_bit(held)]] = 1
            held &= held - 1
        seat = seat_after(table, seat)


def gradient(
    network: Network, lessons: NDArray[Any], picked: NDArray[np.int64], tiles: int
) -> tuple[Network, float]:
    """The gradient of the squared error on the picked lessons, and that error in points."""
    # With the largest tables first, those that have a given place are a prefix.
    picked = picked[np.argsort(-lessons["players"][picked])]
    players, run = lessons["players"][picked], lessons["run"][picked]
    seated = np.arange(SEATS) < players[:, None]
    encoder = np.concatenate([network["by_feature"], network["by_tile"][:tiles]])
    sums = network["by_players"][players] + network["by_run"][run]
    encoded = []
    for place, rows in enumerate(seated.sum(0)[: players[0]]):
        hands = lessons["hands"][picked[:rows], place, : len(encoder)]
        hand_units = np.maximum(hands @ encoder, 0)
        sums[:rows] += hand_units @ network["by_place"][place]
        encoded.append((hands, hand_units))
    table_units = np.maximum(sums, 0)
    top_units = np.maximum(table_units @ network["top"] + network["top_bias"], 0)
    miss = (top_units @ network["output"] - lessons["label"][picked]) * seated

    slope = np.zeros(1, NETWORK)[0]
    slope["output"] = top_units.T @ miss
    at_top = miss @ network["output"].T * (top_units > 0)
    slope["top"], slope["top_bias"] = table_units.T @ at_top, at_top.sum(0)
    at_table = at_top @ network["top"].T * (table_units > 0)
    slope["by_players"] = np.eye(SEATS + 1, dtype=np.float32)[players].T @ at_table
    slope["by_run"] = np.eye(LONG_RUN + 1, dtype=np.float32)[run].T @ at_table
    at_encoder = np.zeros_like(encoder)
    for place, (hands, hand_units) in enumerate(encoded):
        back = at_table[: len(hands)]
        slope["by_place"][place] = hand_units.T @ back
        at_encoder += hands.T @ (back @ network["by_place"][place].T * (hand_units > 0))
    slope["by_feature"], slope["by_tile"][:tiles] = at_encoder[:FEATURES], at_encoder[FEATURES:]
    return slope, POINTS_A_UNIT * float(np.sqrt((miss**2).sum() / seated.sum()))


class Soap:
    """Adam for one matrix, or a stack of them, along the axes in which its gradients vary.

    This is the SOAP method. On labels without noise it learns far faster than plain Adam.
    """

    def __init__(self, weights: Floats) -> None:
        self.weights = np.atleast_2d(weights)
        *_, rows, columns = self.weights.shape
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.left: Floats = np.eye(rows, dtype=np.float32)
        self.right: Floats = np.eye(columns, dtype=np.float32)
        self.row_spread: NDArray[Any] = self.left
        self.column_spread: NDArray[Any] = self.right
        self.steps = 0

    def step(self, slope: Floats, rate: float) -> None:
        slope = np.atleast_2d(slope)
        if self.steps % 4 == 0:
            across = slope.swapaxes(-1, -2)
            self.row_spread = 0.98 * self.row_spread + slope @ across + _TINY
            self.column_spread = 0.98 * self.column_spread + across @ slope + _TINY
        if self.steps % 100 == 0:
            mean = self._turned_back(self.mean)
            self.left = np.linalg.eigh(self.row_spread)[1]
            self.right = np.linalg.eigh(self.column_spread)[1]
            self.mean = self._turned(mean)
        self.steps += 1
        slope = self._turned(slope)
        self.mean += 0.1 * (slope + _TINY - self.mean)
        self.square += max(0.02, 1 / self.steps) * (slope * slope + 1e-8 - self.square)
        self.weights -= self._turned_back(rate * self.mean / np.sqrt(self.square))

    def _turned(self, matrix: Floats) -> Floats:
        return self.left.swapaxes(-1, -2) @ matrix @ self.right

    def _turned_back(self, matrix: Floats) -> Floats:
        return self.left @ matrix @ self.right.swapaxes(-1, -2)


def untrained(rng: np.random.Generator) -> Floats:
    weights = np.zeros(NETWORK.itemsize // 4, np.float32)
    network = weights.view(NETWORK)[0]
    spreads = {"by_tile": 0.05, "by_feature": 0.2, "by_place": 0.07, "by_run": 0.1, "top": 0.12}
    for name, spread in spreads.items():
        network[name] = rng.normal(0, spread, network[name].shape)
    return weights


def train(weights: Floats, highest: int, rounds: int, rate: float, seed: int) -> None:
    rng = np.random.default_rng(seed)
    network, mind = weights.view(NETWORK)[0], new_mind()
    lessons = np.zeros(KEPT_LESSONS + LONGEST_HAND, LESSON)
    after = np.repeat(some_table(highest, rng)[0], AFTER_LENGTH)
    setups = [some_table(highest, rng) for _ in range(20_000)]
    optimisers = {name: Soap(network[name]) for name in NETWORK.names or ()}
    written = known = 0
    errors = []
    for done in range(rounds):
        wanted = NEW_LESSONS
        while wanted > 0:
            state = int(rng.integers(2**63))
            tables, mind["eager"] = setups[state % len(setups)]
            room = lessons[written : written + LONGEST_HAND]
            count = play_hand(tables.copy(), mind, network, after, room, state)
            wanted -= count
            known = max(known, written + count)
            written = written + count if written + count < KEPT_LESSONS else 0
        rate_now = rate * min((done + 1) / 10, 1.01 - done / rounds)
        for picked in rng.integers(known, size=(BATCHES, BATCH)):
            slope, error = gradient(network, lessons, picked, len(full_set(highest)))
            for name, optimiser in optimisers.items():
                optimiser.step(slope[name], rate_now)
            errors.append(error)
        if (done + 1) % 100 == 0:
            seconds = time.process_time()
            print(f"round {done + 1}: off by {np.mean(errors):.3f}, {seconds:.0f} s", flush=True)
            errors.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=int, choices=USUAL_PLAYERS)
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {NEW_LESSONS} new tables")
    parser.add_argument("--rate", type=float, default=0.003, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, help="instead of the package's own file")
    args = parser.parse_args()
    fresh = untrained(np.random.default_rng(args.seed))
    weights = np.load(args.start).astype(np.float32) if args.start else fresh
    train(weights, args.set, args.rounds, args.rate, args.seed)
    out = args.out or Path(shipped.__file__).with_name(f"double-{args.set}.npy")
    np.save(out, weights.astype(np.float16))


if __name__ == "__main__":
    main()
