"""The opponent model: a few styles of play, and how well each explains a hand.

A style is the player network, drawing by choice or not, with more or less noise, and more or less
reluctance to draw.
"""

from itertools import product

import numpy as np

from bonepile.bots.compiled import Array, Floats, Record, kernel, lowest_bit, popcount, whole
from bonepile.bots.draw.double_six import kernel as tables
from bonepile.bots.draw.double_six.evaluation import Evaluator, move_value
from bonepile.bots.draw.double_six.kernel import DRAW, RIGHT, Rules, Table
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
def drawers(styles: Array[Style], guess: int) -> int:
    """The mask of the seats that draw by choice."""
    return styles[guess, 0].by_choice | styles[guess, 1].by_choice << 1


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
    """For each shuffle and row of styles, the chance that the seat would have moved so."""
    chances = np.ones(len(shuffles))
    for i in range(len(shuffles)):
        shuffle = shuffles[i]
        table, side = tables.dealt(shuffle, rules, drawers(styles, i)), 0
        for step in history:
            table, side = tables.turned_by(table, step.seat - side), step.seat
            if side == seat and step.action != OPEN:
                move = tables.table_move(step.action, step.tile)
                chances[i] *= _chance_of(nets, evaluator, table, move, styles[i, side])
            table = tables.after_step(table, step, shuffle)
    return chances


@kernel
def _chance_of(
    nets: Networks, evaluator: Evaluator, table: Table, move: int, style: Style
) -> float:
    made = move % RIGHT if table.left == table.right else move
    moves = tables.choices(table)
    if not moves >> made & 1:
        return _STRAY_DRAW
    if popcount(moves) == 1:
        return 1.0
    rest, best, total, own = moves & ~(1 << DRAW), -np.inf, 0.0, 0.0
    plays = popcount(rest)
    while rest:
        option, rest = lowest_bit(rest), rest & rest - 1
        value = move_value(nets, evaluator, table, option)
        odds = np.exp(value / style.noise)
        best, total, own = max(best, value), total + odds, odds if option == made else own
    drawing = 0.0
    if moves >> DRAW & 1:
        gain = move_value(nets, evaluator, table, whole(DRAW)) - best
        drawing = _SLIP / 2 + (1 - _SLIP) / (1 + np.exp((style.reluctance - gain) / style.noise))
    if made == DRAW:
        return drawing
    return (1 - drawing) * ((1 - _SLIP) * own / total + _SLIP / plays)
