"""Moves tried with the networks: guesses weighed by the other's play, then short playouts."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from bonepile.bots.compiled import Array, Floats, Ints, below, kernel, nth_bit, popcount, whole
from bonepile.bots.draw.double_six import kernel as tables
from bonepile.bots.draw.double_six.endings import exact_points, is_open
from bonepile.bots.draw.double_six.evaluation import (
    Evaluator,
    best_move,
    is_settled,
    judge,
    move_value,
)
from bonepile.bots.draw.double_six.kernel import (
    DRAW,
    Rules,
    Table,
    code_of,
    replay,
    rules_of,
    table_move,
)
from bonepile.bots.draw.double_six.opponents import PRIOR, STYLES, Style, drawers, likelihoods
from bonepile.bots.draw.double_six.outputs import RAMP_POINTS, output_weights
from bonepile.bots.draw.double_six.weights import networks
from bonepile.bots.draw.equity import may_decide_the_match
from bonepile.bots.draw.opponents import HANDS_CACHED, PastHand, recent_hands
from bonepile.bots.draw.playouts import DrawSearch
from bonepile.bots.ends.history import History, Shuffle, history_of, shuffle_of
from bonepile.bots.ends.kernel import INDEX
from bonepile.bots.network import OUTPUTS, POINTS_A_UNIT, Networks
from bonepile.rules.draw.hand import DrawHand, DrawView
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Move


class Plan(NamedTuple):
    depth: int
    """Moves played out before the judge is asked."""
    weighed_a_guess: int
    effort: float
    close_call: float
    """In points by the player network, whose first choice is otherwise played without a search."""
    trust: float
    """What the player network's opinion counts for beside the search's."""


_FOR_TWO = Plan(depth=6, weighed_a_guess=2, effort=4.0, close_call=1.5, trust=1.0)
_FOR_TWO_PLAIN = Plan(depth=8, weighed_a_guess=4, effort=4.0, close_call=2.5, trust=0.5)
_PLAYOUTS, _HEATS = 600, 2
"""Playouts are dear here, so a choice has few heats, and large ones."""
_TILES_WORKED_OUT = 20


def _plan_for(options: DrawOptions) -> Plan:
    return _FOR_TWO if options.drawing == "any" else _FOR_TWO_PLAIN


class DoubleSixSearch(DrawSearch):
    def __init__(self, view: DrawView, seed: int) -> None:
        super().__init__(view, seed)
        self._seat, self._rules = view.seat or 0, rules_of(view.options)
        self._plan, self.networks = _plan_for(view.options), networks(view.options)
        self._evaluator, self._random = Evaluator.zeros(1)[0], np.random.default_rng(seed % 2**63)

    def best_move(self) -> Move:
        moves, plan = self.distinct_moves(), self._plan
        if may_decide_the_match(self.view):
            return self.winner(moves, np.zeros(len(moves)), plan.effort, _HEATS)
        nets = self.networks, self._evaluator
        values = np.array([move_value(*nets, self._table, self._code(move)) for move in moves])
        priors = values - values.max()
        close = np.flatnonzero(priors > -plan.close_call)
        return self.winner([moves[i] for i in close], plan.trust * priors[close], plan.effort, 1)

    def solution(self) -> dict[Move, float]:
        """The net points of each move against perfect play, if nothing is hidden any more."""
        if self.view.boneyard or not is_open(self._table, _TILES_WORKED_OUT):
            return {}
        after = {
            move: tables.moved(self._table, self._code(move)) for move in self.distinct_moves()
        }
        points = {move: float(exact_points(table)) for move, table in after.items()}
        return {move: points[self.same_as(move)] for move in self.view.legal_moves}

    def affordable_playouts(self) -> int:
        return _PLAYOUTS

    def guess(self, count: int) -> Shuffle:
        return self.guess_with_styles(count)[0]

    def try_moves(self, moves: Ints, count: int) -> Floats:
        shuffles, styles = self.guess_with_styles(count)
        return _try_moves(
            self.networks,
            self._evaluator,
            shuffles,
            styles,
            self.history,
            self._rules,
            self._seat,
            output_weights(self.equities, self._seat),
            moves,
            self._plan.depth,
            int(self._random.integers(2**63)),
        )

    def guess_with_styles(self, count: int) -> tuple[Shuffle, Array[Style]]:
        """With a style for each seat. The chain's rough likelihoods give way to the network's."""
        shuffles, rough = self.guesser.guess(self._plan.weighed_a_guess * count)
        styles = np.zeros((len(shuffles), 2), Style.stored)
        styles["by_choice"][:, self._seat] = self.by_choice
        chosen = self._random.choice(len(STYLES), len(shuffles), p=self._style_chances)
        styles[:, 1 - self._seat] = STYLES[chosen]
        known = self.history, self._rules, 1 - self._seat
        logs = np.log(likelihoods(self.networks, self._evaluator, shuffles, styles, *known)) - rough
        so_far = np.cumsum(np.exp(logs - logs.max()))
        kept = np.searchsorted(so_far, (np.arange(count) + 0.5) * so_far[-1] / count)
        return shuffles[kept], styles[kept]

    def _code(self, move: Move) -> int:
        return code_of(move, self.view.options)

    @cached_property
    def _table(self) -> Table:
        """From any shuffle that fits the view, so only for what reads nothing hidden."""
        known = self.history, self._rules, self._seat, self.by_choice << self._seat
        return replay(self.evidence.shuffle, *known)

    @cached_property
    def _style_chances(self) -> Floats:
        """The opponent's."""
        past = (_log_of_each_style(hand, 1 - self._seat) for hand in recent_hands(self.view))
        logs = sum(past, np.log(PRIOR))
        odds = np.exp(logs - logs.max()) * (STYLES["by_choice"] <= self.by_choice)
        return np.asarray(odds / odds.sum())


@lru_cache(HANDS_CACHED)
def _log_of_each_style(past: PastHand, seat: int) -> Floats:
    options, evaluator = past.hand.options, Evaluator.zeros(1)[0]
    shuffles = np.tile(shuffle_of(past.hand), (len(STYLES), 1))
    styles = np.zeros((len(STYLES), 2), Style.stored)
    styles[:, seat] = STYLES
    known = history_of(past.hand.events, options), rules_of(options), seat
    return np.log(likelihoods(networks(options), evaluator, shuffles, styles, *known))


def judged_points(hand: DrawHand) -> tuple[float, ...]:
    """What the judge expects each of two seats to score, after the player network's move."""
    evaluator, nets = Evaluator.zeros(1)[0], networks(hand.options)
    history, both = history_of(hand.events, hand.options), 3 * (hand.options.drawing == "any")
    table = replay(shuffle_of(hand), history, rules_of(hand.options), hand.to_move, both)
    if hand.must_open and not hand.events:
        move = INDEX[hand.must_open]
    else:
        move = best_move(nets, evaluator, table)
    judge(nets, evaluator.layers, tables.moved(table, move), move)
    outputs = np.asarray(evaluator.layers.outputs)
    net = POINTS_A_UNIT * float(outputs[0])
    total = max(float(outputs[1 : 1 + len(RAMP_POINTS)] @ RAMP_POINTS), abs(net))
    mover, other = (total + net) / 2, (total - net) / 2
    return (other, mover) if hand.to_move else (mover, other)


@kernel
def _try_moves(
    nets: Networks,
    evaluator: Evaluator,
    shuffles: Shuffle,
    styles: Array[Style],
    history: History,
    rules: Rules,
    seat: int,
    weights: Array[float],
    moves: Array[int],
    depth: int,
    state: int,
) -> Floats:
    results = np.empty((2, len(shuffles), len(moves)))
    for guess in range(len(shuffles)):
        table = replay(shuffles[guess], history, rules, seat, drawers(styles, guess))
        state, luck = below(state, whole(1 << 30))
        for i in range(len(moves)):
            move = table_move(moves[i, 0], moves[i, 1])
            mover = _play_on(nets, evaluator, table, move, depth, luck)
            points = equity = 0.0
            for output in range(OUTPUTS):
                points += weights[mover, 0, output] * evaluator.layers.outputs[output]
                equity += weights[mover, 1, output] * evaluator.layers.outputs[output]
            results[0, guess, i], results[1, guess, i] = points, equity
    return results


@kernel
def _play_on(
    nets: Networks, evaluator: Evaluator, table: Table, move: int, depth: int, luck: int
) -> int:
    """Play a few moves and ask the judge. Returns 1 if the opponent moved last."""
    mover = whole(0)
    while True:
        table = tables.moved(table, move)
        # Once nothing can be drawn the rest is short and sharp, so it is played out.
        is_sharp = not tables.drawable(table)
        if is_settled(table) or (depth <= 0 and not is_sharp):
            judge(nets, evaluator.layers, table, move)
            return mover
        if move == DRAW:
            luck, place = below(luck, popcount(table.boneyard))
            table = tables.drawn(table, nth_bit(table.boneyard, place))
        else:
            table, mover = tables.turned(table), 1 - mover
        move, depth = best_move(nets, evaluator, table), depth - 1
