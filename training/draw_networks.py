"""Learn the two networks of two-player Draw by self-play.

The judge, which sees both hands, learns by temporal differences how a hand goes on. The player,
which sees one, learns the judge's opinion of every move that it had: averaged over many hands, that
is the worth of the move given only what the player knows.

The player has two styles. The plain one is an ordinary good player: it draws only when it must,
slips now and then, and learns from games against its like. The bold one may draw by choice, and
learns from games against both.
"""

from pathlib import Path
from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, Record, below, kernel, nth_bit, popcount, uniform, whole
from bonepile.bots.draw.duel import kernel as duels
from bonepile.bots.draw.duel.evaluation import judge
from bonepile.bots.draw.duel.features import player_features
from bonepile.bots.draw.duel.kernel import DRAW, SIZE, Duel, Rules
from bonepile.bots.draw.duel.weights import RAMPS, WEIGHTS
from bonepile.bots.ends.kernel import RANK
from bonepile.bots.network import JUDGE, OUTPUTS, PLAYER, POINTS_A_UNIT, Layers, Network, forward
from bonepile.bots.vectors import Reals
from training.networks import NetworkLearner, backward, teach_player

TEMPERATURE = np.array([1.2, 0.3])
"""Of the plain and the bold style, in points."""
BOTH_PLAIN, BOTH_BOLD = 0.2, 0.3
USUAL_RULES, FREE_OPENINGS = 0.4, 0.15
EXPLORATION = 0.04
TRACE = 0.7
RAMP_WEIGHT = 0.25
HANDS_A_STEP = 96
MOST_MOVES, LONGEST_HAND = 16, 96

OTHER_SIDE = np.array([0, *range(1 + RAMPS, 1 + 2 * RAMPS), *range(1, 1 + RAMPS), OUTPUTS - 1])
Networks = Array[Network]


class Step(Record):
    expected: Annotated[Reals, np.float32, OUTPUTS]
    seat: int
    explored: bool
    last: bool


class Scratch(Record):
    """What the networks made of each move that is on offer, and of each that was made."""

    guessed: Annotated[Array[Layers], Layers, MOST_MOVES]
    judged: Annotated[Array[Layers], Layers, MOST_MOVES]
    trail: Annotated[Array[Layers], Layers, LONGEST_HAND]
    errors: Layers
    steps: Annotated[Array[Step], Step, LONGEST_HAND]


@kernel
def any_tile(state: int, tiles: int) -> tuple[int, int]:
    state, n = below(state, popcount(tiles))
    return state, nth_bit(tiles, n)


@kernel
def any_rules(state: int) -> tuple[int, Rules]:
    """The usual ones, or else each house rule by lot."""
    lots = np.ones(6)
    state, lot = uniform(state)
    for i in range(len(lots) * (lot > USUAL_RULES)):
        state, lots[i] = uniform(state)
    tiles = 2 + int(13 * lots[0]) if lots[1] < 0.3 else 7
    reserve = SIZE if lots[2] < 0.2 else 0 if lots[2] < 0.5 else int(15 * lots[3])
    reserve = reserve if lots[2] < 0.7 else 2
    own_pips = 1 if lots[4] < 0.25 else 0 if lots[4] < 0.6 else -1
    return state, Rules(tiles, reserve, whole(lots[5] < 0.4), own_pips)


@kernel
def deal(state: int) -> tuple[int, Duel, int]:
    """A position, and the moves that may open it."""
    state, rules = any_rules(state)
    shuffle, rest = np.empty(SIZE, np.uint8), (1 << SIZE) - 1
    for place in range(SIZE):
        state, tile = any_tile(state, rest)
        shuffle[place], rest = tile, rest ^ 1 << tile
    duel = duels.dealt(shuffle, rules)
    state, lot = uniform(state)
    if lot < FREE_OPENINGS:
        return state, duel, duel.mine
    opening = 1 << shuffle[np.argmax(RANK[shuffle[: 2 * rules.tiles]])]
    return state, duel if duel.mine & opening else duels.turned(duel), opening


@kernel(fastmath=True)
def teach_judge(networks: Networks, gradients: Networks, scratch: Scratch, length: int) -> float:
    """From the end backwards. Returns the summed square of the misses, in points."""
    trail, steps, errors = scratch.trail, scratch.steps, scratch.errors
    squares, target = 0.0, np.zeros(OUTPUTS, np.float32)
    for t in range(length - 1, -1, -1):
        step, said = steps[t], trail[t].outputs
        if step.last:
            for j in range(OUTPUTS):
                target[j] = said[j]
        else:
            if steps[t + 1].seat != step.seat:
                for j in range(OUTPUTS):
                    errors.outputs[j] = target[OTHER_SIDE[j]]
                for j in range(OUTPUTS):
                    target[j] = errors.outputs[j]
                target[0] = -target[0]
            for j in range(OUTPUTS):
                errors.outputs[j] = (said[j] - target[j]) * (RAMP_WEIGHT if j else 1.0)
            squares += (POINTS_A_UNIT * errors.outputs[0]) ** 2
            backward(networks[JUDGE], gradients[JUDGE], trail[t], errors)
        # Which move the dice picked is luck, so only the surprise that followed it is passed back.
        trace = 0.0 if step.explored else TRACE
        for j in range(OUTPUTS):
            target[j] = step.expected[j] + trace * (target[j] - said[j])
    return squares


@kernel(fastmath=True)
def play_and_learn(
    networks: Networks, gradients: Networks, scratch: Scratch, state: int, tally: Reals
) -> int:
    chances, guessed, judged = np.zeros(MOST_MOVES), scratch.guessed, scratch.judged
    wanted = np.zeros(MOST_MOVES, np.float32)
    for _ in range(HANDS_A_STEP):
        state, duel, moves = deal(state)
        state, lot = uniform(state)
        state, coin = below(state, whole(2))
        bold = (0, 0) if lot < BOTH_PLAIN else (1, 1) if lot > 1 - BOTH_BOLD else (coin, 1 - coin)
        seat, length = 0, 0
        while True:
            count, style, step = popcount(moves), bold[seat], scratch.steps[length]
            best = -1e9
            for i in range(count):
                move = nth_bit(moves, i)
                after, drawing = duels.moved(duel, move), whole(move == DRAW)
                judge(networks, judged[i], after, move, style, bold[1 - seat])
                chances[i] = 0.0
                if count > 1:
                    player_features(guessed[i], after, drawing, style)
                    chances[i] = forward(networks[PLAYER], guessed[i])
                best = max(best, chances[i])
            if count > 1 and (style or not bold[1 - seat]):
                for i in range(count):
                    wanted[i] = judged[i].outputs[0]
                teach_player(networks, gradients, guessed, wanted[:count], scratch.errors)

            total = 0.0
            for i in range(count):
                chances[i] = np.exp(max((chances[i] - best) / TEMPERATURE[style], -30.0))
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
            if style and count > 1 and moves >> DRAW & 1:
                tally[4] += 1
                tally[5] += move == DRAW and not step.explored
            duel = duels.moved(duel, move)
            scratch.trail[length] = judged[chosen]
            step.seat, step.last = seat, duels.is_over(duel)
            length += 1
            if step.last:
                break
            if move == DRAW:
                state, tile = any_tile(state, duel.boneyard)
                duel = duels.drawn(duel, tile)
            else:
                duel, seat = duels.turned(duel), 1 - seat
            moves = duels.choices(duel, bold[seat])
        tally[0] += teach_judge(networks, gradients, scratch, length)
        tally[1] += length - 1
        if bold[0] != bold[1]:
            tally[2] += duels.net_points(duel) * (1 if bold[seat] else -1)
            tally[3] += 1
    return state


class DuelNetworks(NetworkLearner):
    steps, rate, warm_up, shipped = 50_000, 1e-3, 500, WEIGHTS

    def __init__(self, seed: int, start: Path | None) -> None:
        super().__init__(seed, start)
        self.scratch, self.tally, self.state = Scratch.zeros(1)[0], np.zeros(6), seed

    def step(self, rate: float) -> None:
        learning = self.networks, self.gradients, self.scratch
        self.state = play_and_learn(*learning, self.state, self.tally)
        self.descend(rate)

    def progress(self) -> str:
        (squares, moves, margin, hands, chances, draws), self.tally = self.tally, np.zeros(6)
        return (
            f"judge misses by {np.sqrt(squares / moves):.2f}, bold beats plain by "
            f"{margin / hands:+.2f} and draws by choice at {draws / chances:.1%} of its chances"
        )
