"""How the opponent chooses: a few manners of play, and how well each explains a hand.

A manner is the player network in one of its styles, with more or less noise, and more or less
reluctance to draw by choice.
"""

from itertools import product
from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel, lowest_bit, popcount
from bonepile.bots.draw import table
from bonepile.bots.draw.duel.mind import Mind, appraise
from bonepile.bots.draw.duel.position import (
    DEALT,
    DRAW,
    FRESH_ROOM,
    NO_END,
    PASS,
    RIGHT,
    TILES,
    Duel,
    choices,
    drawn,
    moved,
    turned,
)
from bonepile.bots.draw.history import History, Shuffle

MANNER = np.dtype([("bold", np.int64), ("noise", np.float64), ("reluctance", np.float64)])
"""Noise and reluctance are in points."""
_NOISES = {0.6: 0.15, 1.2: 0.3, 2.5: 0.35, 5.0: 0.15, 30.0: 0.05}
_DRAWERS = {(0, 1000.0): 0.7, (1, 8.0): 0.1, (1, 3.0): 0.1, (1, 0.0): 0.1}
MANNERS = np.array(
    [(bold, noise, reluctance) for (bold, reluctance), noise in product(_DRAWERS, _NOISES)], MANNER
)
PRIOR = np.outer([*_DRAWERS.values()], [*_NOISES.values()]).ravel()

_WHIM, _STRAY_DRAW = 0.03, 0.002
"""The chance of any play at all, and of a draw by choice, whatever the manner."""
_SIZE = len(TILES)


@kernel
def duel_move(kind: int, tile: int) -> int:
    if kind == table.DRAW:
        return DRAW
    return PASS if kind == table.PASS else tile + RIGHT * (kind == table.RIGHT)


@kernel
def retrace(
    networks: Any, mind: Mind, shuffle: Shuffle, history: History, watched: int, manner: Any
) -> tuple[Duel, float]:
    """The position that a shuffle and its moves lead to, from seat 0's side; and the chance that
    the watched seat, playing in this manner, would have made those moves."""
    first = second = boneyard = 0
    for place in range(DEALT):
        first, second = first | 1 << shuffle[place], second | 1 << shuffle[DEALT + place]
    for place in range(2 * DEALT, _SIZE):
        boneyard |= 1 << shuffle[place]
    duel = Duel(first, second, boneyard, NO_END, NO_END, FRESH_ROOM, FRESH_ROOM)
    taken, chance = 2 * DEALT, 1.0
    for event in history:
        before, move = turned(duel) if event.seat else duel, duel_move(event.kind, event.tile)
        if event.seat == watched and event.kind != table.OPEN:
            chance *= _chance_of(networks, mind, before, move, manner)
        after = moved(before, move)
        if move == DRAW:
            after = drawn(after, np.int64(shuffle[taken]))
            taken += 1
        duel = turned(after) if event.seat else after
    return duel, chance


@kernel
def _chance_of(networks: Any, mind: Mind, duel: Duel, move: int, manner: Any) -> float:
    made = move % RIGHT if duel.left == duel.right else move
    moves = choices(duel, manner.bold)
    if not moves >> made & 1:
        return _STRAY_DRAW
    if popcount(moves) == 1:
        return 1.0
    total = own = 0.0
    rest = moves
    while rest:
        option = lowest_bit(rest)
        rest &= rest - 1
        worth = appraise(networks, mind, duel, option, manner.bold)
        odds = np.exp((worth - manner.reluctance * (option == DRAW)) / manner.noise)
        total, own = total + odds, odds if option == made else own
    whim = _STRAY_DRAW if made == DRAW else _WHIM / popcount(moves)
    return (1 - _WHIM) * own / total + whim
