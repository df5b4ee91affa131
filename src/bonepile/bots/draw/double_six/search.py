"""Moves tried at the table for two: guesses weighed by the opponent's play, then short playouts."""

from functools import cached_property, lru_cache

import numpy as np

from bonepile.bots.compiled import Array, Floats, Ints, below, kernel, nth_bit, popcount, whole
from bonepile.bots.draw.duel import kernel as duels
from bonepile.bots.draw.duel.evaluation import Evaluator, best_move, judge, move_value
from bonepile.bots.draw.duel.kernel import DRAW, Duel, Rules, duel_move, replay, rules_of
from bonepile.bots.draw.duel.opponents import PRIOR, STYLES, Style, likelihoods
from bonepile.bots.draw.duel.weights import RAMP_POINTS, networks, output_weights
from bonepile.bots.draw.equity import may_decide_the_match
from bonepile.bots.draw.opponents import HANDS_CACHED, PastHand, recent_hands
from bonepile.bots.draw.playouts import DrawSearch
from bonepile.bots.ends.history import History, Shuffle, action_and_tile, history_of, shuffle_of
from bonepile.bots.ends.kernel import INDEX
from bonepile.bots.network import OUTPUTS, POINTS_A_UNIT, Networks
from bonepile.rules.draw.hand import DrawHand, DrawView
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Move

_DEPTH = 6
"""Moves played out before the judge is asked."""
_WEIGHED_A_GUESS = 2
_PLAYOUTS, _HEATS, _EFFORT = 600, 2, 4.0
"""Playouts are dear here, so a choice has few heats, and large ones."""
_CLOSE_CALL = 1.5
"""In points by the player network, whose first choice is otherwise played without a search."""


def is_duel(options: DrawOptions) -> bool:
    return options.players == 2 and options.set == 6


class DuelSearch(DrawSearch):
    def __init__(self, view: DrawView, seed: int) -> None:
        super().__init__(view, seed)
        self._seat, self._rules = view.seat or 0, rules_of(view.options)
        self._evaluator, self._random = Evaluator.zeros(1)[0], np.random.default_rng(seed % 2**63)

    def best_move(self) -> Move:
        moves = self.distinct_moves()
        if may_decide_the_match(self.view):
            return self.winner(moves, np.zeros(len(moves)), _EFFORT, _HEATS)
        # Any shuffle that fits the view will do, since the network is told nothing hidden.
        duel = replay(self.evidence.shuffle, self.history, self._rules, self._seat)
        codes = [duel_move(*action_and_tile(move, self.view.options)) for move in moves]
        nets = networks(), self._evaluator
        values = np.array([move_value(*nets, duel, code, int(self.by_choice)) for code in codes])
        priors = values - values.max()
        close = np.flatnonzero(priors > -_CLOSE_CALL)
        return self.winner([moves[i] for i in close], priors[close], _EFFORT, heats=1)

    def affordable_playouts(self) -> int:
        return _PLAYOUTS

    def guess(self, count: int) -> Shuffle:
        return self.guess_with_styles(count)[0]

    def try_moves(self, moves: Ints, count: int) -> Floats:
        shuffles, styles = self.guess_with_styles(count)
        known = self.history, self._rules, self._seat, int(self.by_choice)
        weights, state = output_weights(self.equities, self._seat), self._random.integers(2**63)
        return _try_moves(
            networks(), self._evaluator, shuffles, styles, *known, weights, moves, int(state)
        )

    def guess_with_styles(self, count: int) -> tuple[Shuffle, Array[Style]]:
        """The chain's rough likelihoods give way to the network's."""
        shuffles, rough = self.guesser.guess(_WEIGHED_A_GUESS * count)
        styles = STYLES[self._random.choice(len(STYLES), len(shuffles), p=self._style_chances)]
        known = self.history, self._rules, 1 - self._seat
        logs = np.log(likelihoods(networks(), self._evaluator, shuffles, styles, *known)) - rough
        so_far = np.cumsum(np.exp(logs - logs.max()))
        kept = np.searchsorted(so_far, (np.arange(count) + 0.5) * so_far[-1] / count)
        return shuffles[kept], styles[kept]

    @cached_property
    def _style_chances(self) -> Floats:
        logs = np.log(PRIOR)
        for hand in recent_hands(self.view):
            logs += _log_of_each_style(hand, 1 - self._seat)
        odds = np.exp(logs - logs.max()) * (STYLES["by_choice"] <= self.by_choice)
        return np.asarray(odds / odds.sum())


@lru_cache(HANDS_CACHED)
def _log_of_each_style(past: PastHand, seat: int) -> Floats:
    shuffles, evaluator = np.tile(shuffle_of(past.hand), (len(STYLES), 1)), Evaluator.zeros(1)[0]
    known = history_of(past.hand.events, past.hand.options), rules_of(past.hand.options), seat
    return np.log(likelihoods(networks(), evaluator, shuffles, STYLES, *known))


def judged_points(hand: DrawHand) -> tuple[float, ...]:
    """What the judge expects each seat to score, after the move that the player would make."""
    evaluator, by_choice = Evaluator.zeros(1)[0], int(hand.options.drawing == "any")
    history = history_of(hand.events, hand.options)
    duel = replay(shuffle_of(hand), history, rules_of(hand.options), hand.to_move)
    if hand.must_open and not hand.events:
        move = INDEX[hand.must_open]
    else:
        move = best_move(networks(), evaluator, duel, by_choice)
    judge(networks(), evaluator.layers, duels.moved(duel, move), move, by_choice, by_choice)
    outputs = np.asarray(evaluator.layers.outputs)
    net = POINTS_A_UNIT * float(outputs[0])
    both = max(float(outputs[1 : 1 + len(RAMP_POINTS)] @ RAMP_POINTS), abs(net))
    mover, other = (both + net) / 2, (both - net) / 2
    return (other, mover) if hand.to_move else (mover, other)


@kernel
def _try_moves(
    networks: Networks,
    evaluator: Evaluator,
    shuffles: Shuffle,
    styles: Array[Style],
    history: History,
    rules: Rules,
    seat: int,
    by_choice: int,
    weights: Array[float],
    moves: Array[int],
    state: int,
) -> Floats:
    results = np.empty((2, len(shuffles), len(moves)))
    for guess in range(len(shuffles)):
        duel, rival = replay(shuffles[guess], history, rules, seat), styles[guess].by_choice
        state, luck = below(state, whole(1 << 30))
        for i in range(len(moves)):
            move = duel_move(moves[i, 0], moves[i, 1])
            mover = _play_on(networks, evaluator, duel, move, (by_choice, rival), luck)
            points = equity = 0.0
            for output in range(OUTPUTS):
                points += weights[mover, 0, output] * evaluator.layers.outputs[output]
                equity += weights[mover, 1, output] * evaluator.layers.outputs[output]
            results[0, guess, i], results[1, guess, i] = points, equity
    return results


@kernel
def _play_on(
    nets: Networks, evaluator: Evaluator, duel: Duel, move: int, styles: tuple[int, int], luck: int
) -> int:
    """Play a few moves and ask the judge. Returns 0 if its verdict is from my side, else 1."""
    mover, depth = whole(0), 0
    while True:
        duel = duels.moved(duel, move)
        # Once nothing can be drawn the rest is short and sharp, so it is played to the end.
        if duels.is_over(duel) or (depth >= _DEPTH and duels.drawable(duel) > 0):
            judge(nets, evaluator.layers, duel, move, styles[mover], styles[1 - mover])
            return mover
        if move == DRAW:
            luck, place = below(luck, popcount(duel.boneyard))
            duel = duels.drawn(duel, nth_bit(duel.boneyard, place))
        else:
            duel, mover = duels.turned(duel), 1 - mover
        move, depth = best_move(nets, evaluator, duel, styles[mover]), depth + 1
