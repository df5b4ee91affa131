"""Learn the Diominoes value network for one set, by fitted value iteration on self-play.

Each position met in play is labelled with its exact expectation over the next throw, as the current
network sees the positions after it; so the labels carry no dice noise. Every seat is played either
by the network or by the club player's rules.
"""

from pathlib import Path
from typing import Annotated, Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import (
    Array,
    Record,
    below,
    kernel,
    lowest_bit,
    nth_bit,
    popcount,
    uniform,
)
from bonepile.bots.diominoes import network as shipped
from bonepile.bots.diominoes.kernel import (
    IN_PLAY,
    PASSED,
    SEATS,
    TILE_INDEX,
    Position,
    deal,
    layable,
    new_positions,
    roll,
    seat_after,
    settle,
)
from bonepile.bots.diominoes.lookahead import AFTER_LENGTH, STOPPED, back_up
from bonepile.bots.diominoes.network import (
    FEATURES,
    LONG_RUN,
    POINTS_A_UNIT,
    Network,
    Workspace,
    baseline,
    clear_cache,
    describe,
)
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.tiles import full_set
from training.program import Learner

Floats = NDArray[np.float32]
TILES = len(TILE_INDEX)
USUAL_PLAYERS = {6: (2, 3, 4, 4, 4, 4), 9: (2, 3, 4, 5, 5, 6), 12: (2, 3, 4, 6, 7, 8)}
NEW_LESSONS, KEPT_LESSONS, BATCH, BATCHES = 2048, 32768, 768, 8
LONGEST_HAND = 120
STRAY_THROWS = 0.15
_TINY = 1e-12
"""Keeps the sums of idle weights clear of the slow, denormal floats."""


class Lesson(Record):
    players: int
    run: int
    label: Annotated[Array[float], np.float32, SEATS]
    hands: Annotated[Array[float], np.float32, SEATS, FEATURES + TILES]
    """By place after the thrower."""


def some_table(highest: int, rng: np.random.Generator) -> tuple[NDArray[Any], NDArray[np.bool_]]:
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
    return np.asarray(new_positions(options)), eager


@kernel(cache=False)
def play_hand(
    positions: Array[Position],
    work: Workspace,
    network: Network,
    after: Array[Position],
    lessons: Array[Lesson],
    state: int,
) -> int:
    """Write a lesson for each position of one hand, and return how many there are."""
    position = positions[0]
    state = deal(position, np.arange(position.set_size).astype(np.int8), state)
    clear_cache(work)
    for count in range(len(lessons)):
        if position.ending != IN_PLAY:
            return count
        dice = back_up(position, work, network, after)
        write_lesson(lessons[count], position, work)
        state, stray = uniform(state)
        if stray < STRAY_THROWS:
            state = throw_carelessly(position, state)
        elif dice == STOPPED:
            positions[0] = after[STOPPED]
        else:
            state, total = roll(state, dice)
            positions[0] = after[total]
    return len(lessons)


@kernel(cache=False)
def throw_carelessly(position: Position, state: int) -> int:
    """Any dice, scraps and passes: a search must also know what bad moves lead to."""
    state, dice = below(state, position.most_dice)
    state, total = roll(state, dice + 1)
    for seat in range(position.players):
        slots = layable(position, seat, total)
        state, whim = uniform(state)
        state, place = below(state, popcount(slots))
        passes = not slots or (seat != position.thrower and whim < 0.35)
        position.answers[seat] = PASSED if passes else nth_bit(slots, place)
    settle(position)
    return state


@kernel(cache=False)
def write_lesson(lesson: Lesson, position: Position, work: Workspace) -> None:
    lesson.players, lesson.run = position.players, min(position.run, LONG_RUN)
    seat = position.thrower
    for place in range(position.players):
        gain = position.value[seat] - position.points[seat]
        lesson.label[place] = (gain - baseline(position, seat)) / POINTS_A_UNIT
        describe(position, seat, work)
        for column in range(FEATURES + TILES):
            lesson.hands[place, column] = work.features[column] if column < FEATURES else 0
        held = position.held[seat]
        while held:
            lesson.hands[place, FEATURES + position.tiles[seat, lowest_bit(held)]] = 1
            held &= held - 1
        seat = seat_after(position, seat)


def gradient(
    network: np.void, lessons: NDArray[Any], picked: NDArray[np.int64], tiles: int
) -> tuple[np.void, float]:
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

    slope = np.zeros(1, network.dtype)[0]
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


def untrained(rng: np.random.Generator) -> NDArray[np.void]:
    networks = np.asarray(Network.zeros(1))
    spreads = {"by_tile": 0.05, "by_feature": 0.2, "by_place": 0.07, "by_run": 0.1, "top": 0.12}
    for name, spread in spreads.items():
        networks[0][name] = rng.normal(0, spread, networks[0][name].shape)
    return networks


class ValueNetwork(Learner):
    steps, rate, warm_up = 1000, 0.003, 10

    def __init__(self, highest: int, seed: int, start: Path | None) -> None:
        self.highest, self.rng = highest, np.random.default_rng(seed)
        self.shipped = Path(shipped.__file__).with_name(f"double-{highest}.npy")
        networks = untrained(self.rng)
        self.network, self.weights = networks[0], networks.view(np.float32)
        if start:
            self.weights[:] = np.load(start)
        self.optimisers = {name: Soap(self.network[name]) for name in Network.stored.names or ()}
        self.tables = [some_table(highest, self.rng) for _ in range(20_000)]
        self.lessons = np.asarray(Lesson.zeros(KEPT_LESSONS + LONGEST_HAND))
        self.written = self.known = 0
        self.errors: list[float] = []

    def step(self, rate: float) -> None:
        self._play()
        for picked in self.rng.integers(self.known, size=(BATCHES, BATCH)):
            slope, error = gradient(self.network, self.lessons, picked, len(full_set(self.highest)))
            for name, optimiser in self.optimisers.items():
                optimiser.step(slope[name], rate)
            self.errors.append(error)

    def _play(self) -> None:
        work, after, wanted = Workspace.zeros(1)[0], Position.zeros(AFTER_LENGTH), NEW_LESSONS
        while wanted > 0:
            state = int(self.rng.integers(2**63))
            positions, work.eager = self.tables[state % len(self.tables)]
            room = self.lessons[self.written :][:LONGEST_HAND]
            count = play_hand(positions.copy(), work, self.network, after, room, state)
            wanted -= count
            self.known = max(self.known, self.written + count)
            self.written = self.written + count if self.written + count < KEPT_LESSONS else 0

    def progress(self) -> str:
        errors, self.errors = self.errors, []
        return f"off by {np.mean(errors):.3f} points"

    def save(self, file: BinaryIO) -> None:
        np.save(file, self.weights.astype(np.float16))
