"""Learn the two networks of Mexican Train by self-play, at tables of every kind.

At each decision a few plays are played out on the same deal and draws, and the player learns the
differences between them. The judge learns where a few more turns lead, by its own later verdict.
"""

from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from bonepile.bots.compiled import Array, Floats, kernel, lowest_bit, random_bits, uniform, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.overriding import generic
from bonepile.bots.ends.simulation import shuffle_into
from bonepile.bots.train.exploring import ARM, LENGTH, MOST_RUNS, NUMBERS
from bonepile.bots.train.features import plan
from bonepile.bots.train.kernel import TrainPosition, new_position
from bonepile.bots.train.networks import (
    POINTS_A_NUMBER,
    SHIPPED,
    Layers,
    Network,
    Networks,
    Workspace,
    describe_all,
    read_networks,
    verdict,
)
from bonepile.bots.train.playouts import follow, play_out, step, worth_of_run
from bonepile.bots.vectors import back_through
from bonepile.rules.train.options import TrainOptions
from training.networks import adam
from training.program import Learner

TABLES: list[dict[str, Any]] = [
    *[{}] * 8,
    *({"players": players} for players in (2, 2, 3, 6, 8)),
    {"opening": "single"},
    {"doubles": "anywhere", "blank": 50},
    {"set": 9, "players": 3, "doubles": "anywhere"},
    {"set": 9, "players": 5, "opening": "single", "blank": 25},
    {"set": 9, "players": 2, "opening": "single", "doubles": "anywhere"},
    {"players": 2, "tiles": 6},
    {"tiles": 9},
    {"set": 9, "players": 3, "tiles": 14},
    {"set": 6},
    {"set": 6, "players": 2, "blank": 25},
]
"""A step plays a hand at each."""
TRIED, TRIED_TRAINS = 3, 6
ROUNDS, JUDGE_ROUNDS = 2, 3
"""Of a playout, before the judge's verdict."""
LAYS_ALL = 0.5
"""The share of first turns in which a seat lays its longest train, as most people do."""
DOUBT, WANDERING = 2.5, 0.4
"""Noise in points, for the choice of what to try and of what to play."""
JUDGED = 0.25
"""The share of turns that the judge learns from."""


class Lesson(NamedTuple):
    networks: Networks
    gradients: Networks
    space: Workspace
    seen: Array[Layers]
    """What the player made of each play that was tried; last, room for errors."""
    opinions: Floats
    results: Floats
    tally: Floats


@kernel
def backward(network: Network, gradient: Network, work: Layers, errors: Layers) -> None:
    """Add to `gradient`, given the errors of the outputs in `errors.outputs`."""
    back_through(work.second, network.last, errors.outputs, gradient.last, errors.second)
    back_through(work.first, network.second, errors.second, gradient.second, errors.first)
    back_through(work.inputs, network.first, errors.first, gradient.first, errors.inputs)


@generic
def list_runs(position: TrainPosition, space: Workspace) -> int:
    """Put what the seat to move could play in the explorer's `runs`, and return how many.

    In a long first turn those are whole trains, and otherwise single plays.
    """
    seat, explorer, count = position.to_move, space.description.explorer, 0
    if position.starting:
        count = plan(position, seat, explorer, whole(MOST_RUNS))
        for run in range(count):
            explorer.runs[run, ARM] = seat
        return count
    for arm in range(position.players + 1):
        numbers = rules.plays(position, seat, arm)
        while numbers:
            explorer.runs[count, ARM], explorer.runs[count, LENGTH] = arm, 1
            explorer.runs[count, NUMBERS] = lowest_bit(numbers)
            count, numbers = count + 1, numbers & numbers - 1
    return count


@generic
def play_hand(position: TrainPosition, lesson: Lesson, state: int) -> int:
    for place in range(position.players * position.tiles):
        state = shuffle_into(position, place, state)
    rules.deal(position, whole(0))
    while rules.ending(position) == rules.IN_PLAY:
        state, lot = uniform(state)
        state, key = random_bits(state)
        if lot < JUDGED and not (position.starting or position.drew or position.extra):
            _teach_judge(position, lesson, key)
        count = list_runs(position, lesson.space)
        if count > 1:
            state, chosen = _teach_player(position, lesson, count, state)
            if not position.starting or lot >= LAYS_ALL:
                follow(position, lesson.space, chosen)
                continue
        state, key = random_bits(state)
        step(position, key, lesson.networks, lesson.space)
    return state


@generic
def _teach_judge(position: TrainPosition, lesson: Lesson, key: int) -> None:
    networks, space, errors = lesson.networks, lesson.space, lesson.seen[TRIED_TRAINS]
    space.played_out = position
    play_out(space.played_out, JUDGE_ROUNDS * position.players, key, networks, space)
    describe_all(position, space)
    for seat in range(position.players):
        miss = verdict(position, seat, networks, space) - space.points[seat]
        errors.outputs[0] = miss / (POINTS_A_NUMBER * position.highest)
        backward(networks.judge, lesson.gradients.judge, space.layers, errors)
        lesson.tally[0] += 1
        lesson.tally[1] += miss * miss


@generic
def _teach_player(
    position: TrainPosition, lesson: Lesson, count: int, state: int
) -> tuple[int, int]:
    """Returns the next state, and the run to play."""
    networks, space, errors = lesson.networks, lesson.space, lesson.seen[TRIED_TRAINS]
    opinions, misses, chosen, most = lesson.opinions, lesson.results, 0, -1e9
    for run in range(count):
        points = worth_of_run(position, run, networks, space)
        state, lot = uniform(state)
        noise = -np.log(-np.log(lot + 1e-12) + 1e-9)
        opinions[run] = points + DOUBT * noise
        if points + WANDERING * noise > most:
            chosen, most = run, points + WANDERING * noise
    state, key = random_bits(state)
    tried = min(count, TRIED_TRAINS if position.starting else TRIED)
    for i in range(tried):
        run = whole(np.argmax(opinions[:count]))
        opinions[run] = -1e9
        misses[i] = worth_of_run(position, run, networks, space)
        lesson.seen[i] = space.layers
        space.played_out = space.tried
        play_out(space.played_out, ROUNDS * position.players, key, networks, space)
        for seat in range(position.players):
            share = -1.0 if seat == position.to_move else 1 / (position.players - 1)
            misses[i] -= share * space.points[seat]
    mean = misses[:tried].mean()
    for i in range(tried):
        errors.outputs[0] = (misses[i] - mean) / (POINTS_A_NUMBER * position.highest)
        backward(networks.player, lesson.gradients.player, lesson.seen[i], errors)
        lesson.tally[2] += 1
        lesson.tally[3] += (misses[i] - mean) ** 2
    return state, chosen


def random_networks(seed: int) -> Any:
    networks, generator = np.asarray(Networks.zeros(1)), np.random.default_rng(seed)
    for name in ("player", "judge"):
        for layer, spread in {"first": 0.15, "second": 0.18, "last": 0.1}.items():
            networks[name][layer] = generator.normal(0, spread, networks[name][layer].shape)
    return networks


class TrainNetworks(Learner):
    steps, rate, warm_up, shipped = 20_000, 1.2e-3, 100, SHIPPED

    def __init__(self, seed: int, start: Path | None) -> None:
        networks = read_networks(start) if start else random_networks(seed)
        gradients, mean, square = (np.asarray(Networks.zeros(1)) for _ in range(3))
        self.flat = tuple(each.view(np.float32) for each in (networks, gradients, mean, square))
        room = Layers.zeros(TRIED_TRAINS + 1), np.zeros(MOST_RUNS), np.zeros(TRIED_TRAINS)
        self.lesson = Lesson(networks[0], gradients[0], Workspace.zeros(1)[0], *room, np.zeros(4))
        self.positions = [
            [new_position(options, number + 1) for number in range(options.set + 1)]
            for options in map(TrainOptions.settle, TABLES)
        ]
        self.state = seed

    def step(self, rate: float) -> None:
        for by_engine in self.positions:
            position = by_engine[self.state % len(by_engine)]
            self.state = play_hand(position, self.lesson, self.state)
        adam(self.flat, np.float32(rate))

    def progress(self) -> str:
        judged, judge, tried, player = self.lesson.tally
        self.lesson.tally[:] = 0
        misses = (judge / judged) ** 0.5, (player / tried) ** 0.5
        return "the judge is off by {:.2f} points, and the player by {:.2f}".format(*misses)

    def save(self, file: BinaryIO) -> None:
        np.savez_compressed(file, weights=self.flat[0].astype(np.float16))
