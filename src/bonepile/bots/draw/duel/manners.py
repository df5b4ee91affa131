"""How the opponent chooses: a few manners of play, and how well each explains a hand.

A manner is the player network in one of its styles, with more or less noise, and more or less
reluctance to draw by choice.
"""

from itertools import product
from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel, lowest_bit, popcount, whole
from bonepile.bots.draw import table
from bonepile.bots.draw.duel.mind import Mind, appraise
from bonepile.bots.draw.duel.position import (
    DRAW,
    PASS,
    RIGHT,
    SIZE,
    Duel,
    Rules,
    choices,
    dealt,
    drawn,
    moved,
    turned,
)
from bonepile.bots.draw.history import History, Shuffle

MANNER = np.dtype([("bold", np.int64), ("noise", np.float64), ("reluctance", np.float64)])
"""Noise and reluctance are in points."""
_NOISES = {0.6: 0.15, 1.2: 0.3, 2.5: 0.35, 5.0: 0.15, 30.0: 0.05}
_DRAWERS = {(0, 0.0): 0.65, (1, 8.0): 0.07, (1, 3.0): 0.08, (1, 0.0): 0.15, (1, -1.5): 0.05}
MANNERS = np.array(
    [(bold, noise, reluctance) for (bold, reluctance), noise in product(_DRAWERS, _NOISES)], MANNER
)
PRIOR = np.outer([*_DRAWERS.values()], [*_NOISES.values()]).ravel()

_WHIM, _STRAY_DRAW = 0.03, 0.002
"""The chance of any move at all, and of a draw by choice from one who plays plainly."""


@kernel
def duel_move(kind: int, tile: int) -> int:
    if kind == table.DRAW:
        return DRAW
    return PASS if kind == table.PASS else tile + RIGHT * (kind == table.RIGHT)


@kernel
def retrace(shuffle: Shuffle, history: History, rules: Rules, seat: int) -> Duel:
    """The position that a shuffle and its moves lead to, from a seat's side."""
    duel = dealt(shuffle, rules)
    for event in history:
        duel = _after(duel, event, shuffle)
    return turned(duel) if seat else duel


@kernel
def explain(
    networks: Any,
    mind: Mind,
    shuffles: Any,
    manners: Any,
    history: History,
    rules: Rules,
    seat: int,
) -> Any:
    """For each shuffle and manner, the chance that the seat would have made the moves it did."""
    chances = np.ones(len(shuffles))
    for i in range(len(shuffles)):
        shuffle = shuffles[i]
        duel = dealt(shuffle, rules)
        for event in history:
            if event.seat == seat and event.kind != table.OPEN:
                faced, move = turned(duel) if seat else duel, duel_move(event.kind, event.tile)
                chances[i] *= _chance_of(networks, mind, faced, move, manners[i])
            duel = _after(duel, event, shuffle)
    return chances


@kernel
def _after(duel: Duel, event: Any, shuffle: Shuffle) -> Duel:
    """From the side of the first seat, before and after."""
    after = moved(turned(duel) if event.seat else duel, duel_move(event.kind, event.tile))
    if event.kind == table.DRAW:
        after = drawn(after, whole(shuffle[SIZE - popcount(duel.boneyard)]))
    return turned(after) if event.seat else after


@kernel
def _chance_of(networks: Any, mind: Mind, duel: Duel, move: int, manner: Any) -> float:
    made = move % RIGHT if duel.left == duel.right else move
    moves = choices(duel, manner.bold)
    if not moves >> made & 1:
        return _STRAY_DRAW
    if popcount(moves) == 1:
        return 1.0
    rest, best, total, own = moves & ~(1 << DRAW), -np.inf, 0.0, 0.0
    plays = popcount(rest)
    while rest:
        option = lowest_bit(rest)
        rest &= rest - 1
        worth = appraise(networks, mind, duel, option, manner.bold)
        odds = np.exp(worth / manner.noise)
        best, total, own = max(best, worth), total + odds, odds if option == made else own
    drawing = 0.0
    if moves >> DRAW & 1:
        gain = appraise(networks, mind, duel, whole(DRAW), manner.bold) - best - manner.reluctance
        drawing = _WHIM / 2 + (1 - _WHIM) / (1 + np.exp(-gain / manner.noise))
    if made == DRAW:
        return drawing
    return (1 - drawing) * ((1 - _WHIM) * own / total + _WHIM / plays)
