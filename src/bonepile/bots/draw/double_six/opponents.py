"""The opponent model: a few styles of play, and how well each explains a hand.

A style is the player network, drawing by choice or not, with more or less noise, and more or less
reluctance to draw.
"""

from itertools import product

import numpy as np

from bonepile.bots.compiled import Array, Floats, Record, kernel, lowest_bit, popcount, whole
from bonepile.bots.draw.duel import kernel as duels
from bonepile.bots.draw.duel.evaluation import Evaluator, move_value
from bonepile.bots.draw.duel.kernel import DRAW, RIGHT, Duel, Rules
from bonepile.bots.ends.history import History, Shuffle
from bonepile.bots.ends.kernel import OPEN
from bonepile.bots.network import Networks


class Style(Record):
    by_choice: int
    noise: float
    """In points, as reluctance is."""
    reluctance: float


_NOISES = {0.6: 0.15, 1.2: 0.3, 2.5: 0.35, 5.0: 0.15, 30.0: 0.05}
_DRAWERS = {(0, 0.0): 0.65, (1, 8.0): 0.07, (1, 3.0): 0.08, (1, 0.0): 0.15, (1, -1.5): 0.05}
STYLES = np.array(
    [(draws, noise, reluctance) for (draws, reluctance), noise in product(_DRAWERS, _NOISES)],
    Style.stored,
)
PRIOR = np.outer([*_DRAWERS.values()], [*_NOISES.values()]).ravel()

_SLIP, _STRAY_DRAW = 0.03, 0.002
"""The chance of a move at random, and of a draw by choice from one who plays plainly."""


@kernel
def likelihoods(
    nets: Networks,
    evaluator: Evaluator,
    shuffles: Shuffle,
    styles: Array[Style],
    history: History,
    rules: Rules,
    seat: int,
) -> Floats:
    """For each shuffle and style, the chance that the seat would have made the moves it did."""
    chances = np.ones(len(shuffles))
    for i in range(len(shuffles)):
        shuffle = shuffles[i]
        duel = duels.dealt(shuffle, rules)
        for step in history:
            if step.seat == seat and step.action != OPEN:
                faced = duels.turned(duel) if seat else duel
                move = duels.duel_move(step.action, step.tile)
                chances[i] *= _chance_of(nets, evaluator, faced, move, styles[i])
            duel = duels.after_step(duel, step, shuffle)
    return chances


@kernel
def _chance_of(nets: Networks, evaluator: Evaluator, duel: Duel, move: int, style: Style) -> float:
    made = move % RIGHT if duel.left == duel.right else move
    moves = duels.choices(duel, style.by_choice)
    if not moves >> made & 1:
        return _STRAY_DRAW
    if popcount(moves) == 1:
        return 1.0
    rest, best, total, own = moves & ~(1 << DRAW), -np.inf, 0.0, 0.0
    plays = popcount(rest)
    while rest:
        option, rest = lowest_bit(rest), rest & rest - 1
        value = move_value(nets, evaluator, duel, option, style.by_choice)
        odds = np.exp(value / style.noise)
        best, total, own = max(best, value), total + odds, odds if option == made else own
    drawing = 0.0
    if moves >> DRAW & 1:
        gain = move_value(nets, evaluator, duel, whole(DRAW), style.by_choice) - best
        drawing = _SLIP / 2 + (1 - _SLIP) / (1 + np.exp((style.reluctance - gain) / style.noise))
    if made == DRAW:
        return drawing
    return (1 - drawing) * ((1 - _SLIP) * own / total + _SLIP / plays)
