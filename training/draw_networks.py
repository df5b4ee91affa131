"""Learn the two networks of double-six Draw by self-play.

The judge, which sees both hands, learns by temporal differences how a hand goes on. The player,
which sees one, learns the judge's opinion of every move that it had: averaged over many hands, that
is the worth of the move given only what the player knows.

The player has two styles. The plain one is an ordinary good player: it draws only when it must,
slips now and then, and learns from games against its like. The bold one may draw by choice, and
learns from games against both.
"""

from abc import abstractmethod
from pathlib import Path
from typing import Annotated

import numpy as np

from bonepile.bots.compiled import (
    Array,
    Floats,
    Record,
    below,
    kernel,
    nth_bit,
    popcount,
    uniform,
    whole,
)
from bonepile.bots.draw.double_six import kernel as tables
from bonepile.bots.draw.double_six.evaluation import is_settled, judge
from bonepile.bots.draw.double_six.kernel import DRAW, SIZE, Rules, Table
from bonepile.bots.draw.double_six.outputs import TURN
from bonepile.bots.draw.double_six.player_features import player_features
from bonepile.bots.ends.kernel import RANK
from bonepile.bots.network import JUDGE, OUTPUTS, PLAYER, POINTS_A_UNIT, Layers, Networks, forward
from bonepile.bots.vectors import Reals
from training.networks import NetworkLearner, backward, teach_player

FREE_OPENINGS = 0.15
EXPLORATION = 0.04
TRACE = 0.7
RAMP_WEIGHT = 0.25
HANDS_A_STEP, SETTINGS = 96, 4096
MOST_MOVES, LONGEST_HAND = 16, 128

CARE = np.array([1] + [RAMP_WEIGHT] * (OUTPUTS - 1), np.float32)


class Step(Record):
    expected: Annotated[Reals, np.float32, OUTPUTS]
    ends_turn: bool
    explored: bool


class Scratch(Record):
    """What the networks made of each move that is on offer, and of each that was made."""

    guessed: Annotated[Array[Layers], Layers, MOST_MOVES]
    judged: Annotated[Array[Layers], Layers, MOST_MOVES]
    trail: Annotated[Array[Layers], Layers, LONGEST_HAND]
    errors: Layers
    steps: Annotated[Array[Step], Step, LONGEST_HAND]
    squares: float
    misses: int
    chances_to_draw: int
    draws: int


@kernel
def any_tile(state: int, tiles: int) -> tuple[int, int]:
    state, n = below(state, popcount(tiles))
    return state, nth_bit(tiles, n)


@kernel
def deal(state: int, rules: Rules, bold: int) -> tuple[int, Table, int]:
    """A position, and the moves that may open it."""
    shuffle, rest = np.empty(SIZE, np.uint8), (1 << SIZE) - 1
    for place in range(SIZE):
        state, tile = any_tile(state, rest)
        shuffle[place], rest = tile, rest ^ 1 << tile
    table = tables.dealt(shuffle, rules, bold)
    state, lot = uniform(state)
    if lot < FREE_OPENINGS:
        return state, table, table.hands[0]
    highest = 0
    for place in range(2 * rules.tiles):
        highest = place if RANK[shuffle[place]] > RANK[shuffle[highest]] else highest
    return state, tables.turned_by(table, highest // rules.tiles), 1 << shuffle[highest]


@kernel(fastmath=True)
def teach_judge(networks: Networks, gradients: Networks, scratch: Scratch, length: int) -> None:
    """From the end backwards."""
    trail, steps, errors = scratch.trail, scratch.steps, scratch.errors
    target, turned = np.zeros(OUTPUTS, np.float32), np.zeros(OUTPUTS, np.float32)
    for t in range(length - 1, -1, -1):
        step, said = steps[t], trail[t].outputs
        for j in range(OUTPUTS):
            turned[j] = said[j] if t == length - 1 else 0 if step.ends_turn else target[j]
        if t < length - 1:
            for j in range(OUTPUTS * step.ends_turn):
                for k in range(OUTPUTS):
                    turned[j] += TURN[j, k] * target[k]
            for j in range(OUTPUTS):
                errors.outputs[j] = (said[j] - turned[j]) * CARE[j]
            scratch.squares += (POINTS_A_UNIT * errors.outputs[0]) ** 2
            scratch.misses += 1
            backward(networks[JUDGE], gradients[JUDGE], trail[t], errors)
        # Which move the dice picked is luck, so only the surprise that followed it is passed back.
        trace = 0.0 if step.explored else TRACE
        for j in range(OUTPUTS):
            target[j] = step.expected[j] + trace * (turned[j] - said[j])


@kernel(fastmath=True)
def play_and_learn(
    learning: tuple[Networks, Networks, Scratch],
    settings: Array[int],
    temperatures: Floats,
    state: int,
) -> int:
    """A row of `settings` is the fields of `Rules`, and then the mask of the bold seats."""
    networks, gradients, scratch = learning
    chances, guessed, judged = np.zeros(MOST_MOVES), scratch.guessed, scratch.judged
    wanted = np.zeros(MOST_MOVES, np.float32)
    for _ in range(HANDS_A_STEP):
        state, row = below(state, len(settings))
        rules = Rules(settings[row, 0], settings[row, 1], settings[row, 2], settings[row, 3])
        bold, length = settings[row, 4], whole(0)
        state, table, moves = deal(state, rules, bold)
        while True:
            count, step = popcount(moves), scratch.steps[length]
            style, best = tables.draws_by_choice(table.signs[0]), -1e9
            for i in range(count):
                move = nth_bit(moves, i)
                after = tables.moved(table, move)
                judge(networks, judged[i], after, move)
                chances[i], wanted[i] = 0.0, judged[i].outputs[0]
                if count > 1:
                    player_features(guessed[i], after, whole(move == DRAW))
                    chances[i] = forward(networks[PLAYER], guessed[i])
                best = max(best, chances[i])
            if count > 1 and (style or not bold):
                teach_player(networks, gradients, guessed, wanted[:count], scratch.errors)

            total = 0.0
            for i in range(count):
                chances[i] = np.exp(max((chances[i] - best) / temperatures[style], -30.0))
                total += chances[i]
            for j in range(OUTPUTS):
                step.expected[j] = 0
            state, lot = uniform(state)
            chosen = 0
            for i in range(count):
                chosen = i if lot >= 0 else chosen
                lot -= chances[i] / total
                for j in range(OUTPUTS):
                    step.expected[j] += chances[i] / total * judged[i].outputs[j]
            state, lot = uniform(state)
            step.explored = count > 1 and lot < EXPLORATION
            if step.explored:
                state, chosen = below(state, count)

            move = nth_bit(moves, chosen)
            if count > 1 and moves >> DRAW & 1:
                scratch.chances_to_draw += 1
                scratch.draws += move == DRAW and not step.explored
            table, step.ends_turn = tables.moved(table, move), move != DRAW
            scratch.trail[length] = judged[chosen]
            length += 1
            if is_settled(table):
                break
            if move == DRAW:
                state, tile = any_tile(state, table.boneyard)
                table = tables.drawn(table, tile)
            else:
                table = tables.turned(table)
            moves = tables.choices(table)
        teach_judge(networks, gradients, scratch, length)
    return state


class DrawNetworks(NetworkLearner):
    rate, warm_up = 1e-3, 500
    temperatures: tuple[float, float]
    """Of the plain and the bold style, in points."""

    def __init__(self, seed: int, start: Path | None) -> None:
        super().__init__(seed, start)
        self.scratch, self.state, lots = Scratch.zeros(1)[0], seed, np.random.default_rng(seed)
        drawn = (self.setting(lots) for _ in range(SETTINGS))
        self.settings = np.array([(*rules, bold) for rules, bold in drawn], np.int64)

    @abstractmethod
    def setting(self, lots: np.random.Generator) -> tuple[Rules, int]:
        """The rules of a hand to learn from, and the mask of its bold seats."""

    def step(self, rate: float) -> None:
        learning = self.networks, self.gradients, self.scratch
        self.state = play_and_learn(
            learning, self.settings, np.array(self.temperatures), self.state
        )
        self.descend(rate)

    def progress(self) -> str:
        tally = self.scratch
        miss, drawing = (
            np.sqrt(tally.squares / tally.misses),
            tally.draws / tally.chances_to_draw if tally.draws else 0,
        )
        tally.squares = tally.misses = tally.chances_to_draw = tally.draws = 0
        return f"the judge misses by {miss:.2f}, and {drawing:.1%} of chances to draw are taken"
