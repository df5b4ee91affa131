"""Moves tried at the table for two: guesses weighed by the opponent's play, then short playouts."""

from functools import lru_cache
from typing import Any

import numpy as np

from bonepile.bots.compiled import below, kernel, lowest_bit, nth_bit, popcount, whole
from bonepile.bots.draw.duel.manners import MANNERS, PRIOR, duel_move, explain, retrace
from bonepile.bots.draw.duel.mind import Mind, appraise, judge, new_mind
from bonepile.bots.draw.duel.network import OUTPUTS
from bonepile.bots.draw.duel.outcomes import networks, readings
from bonepile.bots.draw.duel.position import (
    DRAW,
    Duel,
    Rules,
    choices,
    drawable,
    drawn,
    is_over,
    moved,
    turned,
)
from bonepile.bots.draw.guessing import Guesser
from bonepile.bots.draw.habits import HANDS_CACHED, OpenHand
from bonepile.bots.draw.history import History
from bonepile.bots.draw.stakes import stakes
from bonepile.bots.draw.table import new_table
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.draw.options import DrawOptions

_DEPTH = 6
"""Moves played out before the judge is asked."""
_WEIGHED_A_GUESS = 2


def is_duel(options: DrawOptions) -> bool:
    return options.players == 2 and options.set == 6


def rules_of(options: DrawOptions) -> Rules:
    table = new_table(options)
    return Rules(*(int(table[rule]) for rule in Rules._fields))


class DuelTrials:
    playouts = 600

    def __init__(self, view: DrawView, seed: int) -> None:
        assert view.seat is not None
        self._seat, self._bold = view.seat, int(view.options.drawing == "any")
        self._guesser, self._mind = Guesser(view, seed), new_mind()
        self._rules = rules_of(view.options)
        self._random = np.random.default_rng(seed % 2**63)
        self._readings = readings(stakes(view, view.seat), view.seat)

        logs = np.log(PRIOR)
        for hand in self._guesser.recent_hands:
            logs += _log_of_each_manner(hand, self._rules, 1 - self._seat)
        odds = np.exp(logs - logs.max()) * (MANNERS["bold"] <= self._bold)
        self._manners = odds / odds.sum()

    def guess(self, count: int) -> Any:
        return self._guess(count)[0]

    def run(self, moves: Any, count: int) -> Any:
        shuffles, manners = self._guess(count)
        history, state = self._guesser.history, int(self._random.integers(2**63))
        known = history, self._rules, self._seat, self._bold, self._readings
        return _try_moves(networks(), self._mind, shuffles, manners, *known, moves, state)

    def _guess(self, count: int) -> tuple[Any, Any]:
        """Shuffles, each with a manner. The chain's rough likelihoods give way to the network's."""
        shuffles, rough = self._guesser.guess(_WEIGHED_A_GUESS * count)
        manners = MANNERS[self._random.choice(len(MANNERS), len(shuffles), p=self._manners)]
        known = self._guesser.history, self._rules, 1 - self._seat
        logs = np.log(explain(networks(), self._mind, shuffles, manners, *known)) - rough
        so_far = np.cumsum(np.exp(logs - logs.max()))
        kept = np.searchsorted(so_far, (np.arange(count) + 0.5) * so_far[-1] / count)
        return shuffles[kept], manners[kept]


@lru_cache(HANDS_CACHED)
def _log_of_each_manner(hand: OpenHand, rules: Rules, seat: int) -> Any:
    shuffles = np.tile(hand.shuffle, (len(MANNERS), 1))
    return np.log(explain(networks(), new_mind(), shuffles, MANNERS, hand.history, rules, seat))


@kernel
def _try_moves(
    networks: Any,
    mind: Mind,
    shuffles: Any,
    manners: Any,
    history: History,
    rules: Rules,
    seat: int,
    bold: int,
    readings: Any,
    moves: Any,
    state: int,
) -> Any:
    results = np.empty((2, len(shuffles), len(moves)))
    for guess in range(len(shuffles)):
        duel, manner = retrace(shuffles[guess], history, rules, seat), manners[guess]
        state, luck = below(state, whole(1 << 30))
        for i in range(len(moves)):
            move = duel_move(moves[i, 0], moves[i, 1])
            mover = _play_on(networks, mind, duel, move, (bold, manner.bold), luck)
            points = stake = 0.0
            for output in range(OUTPUTS):
                points += readings[mover, 0, output] * mind.work.outputs[output]
                stake += readings[mover, 1, output] * mind.work.outputs[output]
            results[0, guess, i], results[1, guess, i] = points, stake
    return results


@kernel
def _play_on(
    networks: Any, mind: Mind, duel: Duel, move: int, bold: tuple[int, int], luck: int
) -> int:
    """Play a few moves and ask the judge. Returns 0 if its verdict is from my side, else 1."""
    mover, depth = whole(0), 0
    while True:
        duel = moved(duel, move)
        # Once nothing can be drawn the rest is short and sharp, so it is played to the end.
        if is_over(duel) or (depth >= _DEPTH and drawable(duel) > 0):
            judge(networks, mind, duel, move, bold[mover], bold[1 - mover])
            return mover
        if move == DRAW:
            luck, place = below(luck, popcount(duel.boneyard))
            duel = drawn(duel, nth_bit(duel.boneyard, place))
        else:
            duel, mover = turned(duel), 1 - mover
        move, depth = best_move(networks, mind, duel, bold[mover]), depth + 1


@kernel
def best_move(networks: Any, mind: Mind, duel: Duel, bold: int) -> int:
    """The player network's own choice."""
    moves = choices(duel, bold)
    best, most = lowest_bit(moves), -np.inf
    rest = moves if popcount(moves) > 1 else 0
    while rest:
        move = lowest_bit(rest)
        rest &= rest - 1
        worth = appraise(networks, mind, duel, move, bold)
        best, most = (move, worth) if worth > most else (best, most)
    return best
