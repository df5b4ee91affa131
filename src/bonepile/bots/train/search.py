"""The expert of Mexican Train and its values: a race between runs, all tried on the same guesses.

The player network's opinion of a run counts as so many playouts, so few are needed.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from bonepile.bots.compiled import Floats, Ints, first_state
from bonepile.bots.ends.equity import POINTS_FOR_THEIR_OWN_SAKE, match_chances
from bonepile.bots.ends.evidence import gather
from bonepile.bots.ends.guessing import Guesser
from bonepile.bots.ends.history import history_of
from bonepile.bots.ends.search import net_shares
from bonepile.bots.ladder import decision_seed
from bonepile.bots.train.kernel import new_position
from bonepile.bots.train.networks import Workspace, shipped_networks
from bonepile.bots.train.playouts import rate_runs, try_runs
from bonepile.bots.train.reading import add_choices, stop_weights
from bonepile.bots.train.runs import Run, runs_for
from bonepile.bots.values import MoveValue
from bonepile.rules.ends.moves import Play
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move
from bonepile.rules.tiles import in_order
from bonepile.rules.train.view import TrainView

WORK, FIRST_TURN_WORK = 40_000, 100_000
"""In seats described to a network, at an effort of 1."""
_STEPS_A_DESCRIPTION, _EVENTS_A_DESCRIPTION = 25, 3
"""The explorer's steps, and the events replayed for a guess, that take as long."""
_ROUNDS, _ROUNDS_IN_THE_LAST_HAND = 2, 6
"""Of a playout, before the judge's verdict."""
_HEATS, _BATCH, _FEWEST_BATCHES = 5, 4, 6
"""Guesses that follow each other are alike, so errors are worked out from the means of batches."""
_OPINION = 60
"""How many playouts the player's opinion is worth."""
_SURE = 2.2
"""A run drops out once it is this many standard errors behind."""
_MOST_RACED, _MOST_FOR_A_MOVE = 10, 4
_HOPELESS, _SPREAD = 0.4, 2.0
"""In points for each number above the blank: how far behind the player's favourite a run is not
worth trying, and how much a seat's points vary from hand to hand."""

Measure = Callable[[Floats], Floats]
"""From points, whose last axis is the seat, to what they are worth."""


class Estimate(NamedTuple):
    points: float
    error: float
    gap_error: float


class TrainSearch:
    """The work of one decision."""

    def __init__(self, view: TrainView, seed: int) -> None:
        self.view, self.seat, self.seed = view, view.to_move or 0, seed
        self.position, self.space = (
            new_position(view.options, view.hand_number),
            Workspace.zeros(1)[0],
        )
        self.position.to_move = self.seat
        self.history = history_of(view.events, view.options)
        self.evidence = gather(view, self.history, self.position, by_choice=False)
        self.guesses = 0

    @cached_property
    def guesser(self) -> Guesser:
        add_choices(self.evidence, self.view, stop_weights(self.view))
        return Guesser(self.evidence, np.ones(len(self.view.counts)), self.seed)

    @property
    def work(self) -> int:
        """So far."""
        exploring = self.space.description.explorer.steps // _STEPS_A_DESCRIPTION
        a_guess = (len(self.history) + len(self.evidence.in_doubt)) // _EVENTS_A_DESCRIPTION
        return int(self.space.work + exploring + self.guesses * a_guess)

    def best_run(self) -> Run:
        """For the match."""
        runs, opinions = self._rated_runs()
        raced = np.argsort(-opinions, kind="stable")[:_MOST_RACED]
        raced = raced[opinions[raced] > opinions.max() - _HOPELESS * self.view.options.set]
        if len(raced) == 1:
            return runs[int(raced[0])]
        is_last = self.view.hand_number == self.view.options.hands
        rounds = _ROUNDS_IN_THE_LAST_HAND if is_last else _ROUNDS
        found = self._race(raced, opinions[raced], self._equity, rounds, effort=1.0, finalists=1)
        return runs[int(raced[found.index(max(found))])]

    def evaluate(self, effort: float) -> list[MoveValue]:
        runs, opinions = self._rated_runs()
        by_move: dict[Move, list[int]] = {move: [] for move in self.view.legal_moves}
        for i in np.argsort(-opinions, kind="stable").tolist():
            by_move[runs[i].moves(self.view)[0]].append(i)
        raced = np.array([i for own in by_move.values() for i in own[:_MOST_FOR_A_MOVE]])
        found = self._race(raced, opinions[raced], self._net, _ROUNDS, effort, finalists=2)
        estimates = dict(zip(raced.tolist(), found, strict=True))
        values = []
        for move, own in by_move.items():
            best = max(own[:_MOST_FOR_A_MOVE], key=estimates.__getitem__)
            values.append(MoveValue(move, *estimates[best], tuple(runs[best].moves(self.view)[1:])))
        return sorted(values, key=lambda value: (-value.points, value.gap_error))

    def _rated_runs(self) -> tuple[list[Run], Floats]:
        if not self.view.legal_moves:
            raise IllegalMove("there is nothing to choose: it is not this seat's turn")
        runs = runs_for(self.view, self.position, self.space.description.explorer)
        opinions = np.empty(len(runs))
        rate_runs(self.position, shipped_networks(), self.space, opinions)
        return runs, opinions

    def _net(self, points: Floats) -> Floats:
        return points @ net_shares(self.view.options, self.seat)

    def _equity(self, points: Floats) -> Floats:
        """The chance of the match, scaled so that a point is worth about one while it is open."""
        chances = self._chances(points, hand_left=0.2)
        return (1 - POINTS_FOR_THEIR_OWN_SAKE) * chances / self._chance_a_point + (
            POINTS_FOR_THEIR_OWN_SAKE * self._net(points)
        )

    @cached_property
    def _chance_a_point(self) -> float:
        """As the match stands; or half of what it is between equals, if that is more."""
        one_less = -np.eye(len(self.view.counts))[self.seat]
        rows = np.array([one_less, 0 * one_less])
        standing, level = (
            -np.diff(self._chances(each, hand_left=1))[0]
            for each in (rows, rows - self.view.scores)
        )
        return float(max(standing, level / 2))

    def _chances(self, points: Floats, hand_left: float) -> Floats:
        options = self.view.options
        usual = _SPREAD * options.set * (options.players / 2) ** 0.5
        # The family's formula is for the highest score, with the seat as the first axis.
        scores = -np.moveaxis(points + self.view.scores, -1, 0)
        chances = match_chances(scores, options, self.view.hand_number - hand_left, usual)
        return np.asarray(chances[self.seat])

    def _race(
        self,
        runs: Ints,
        opinions: Floats,
        measure: Measure,
        rounds: int,
        effort: float,
        finalists: int,
    ) -> list[Estimate]:
        is_first_turn = self.seat in self.view.layout.starting
        allowed = effort * (FIRST_TURN_WORK if is_first_turn else WORK)
        results, running = [np.empty(0)] * len(runs), np.arange(len(runs))
        batches, start, tried = _FEWEST_BATCHES, self.work, 0
        for heat in range(_HEATS):
            means = measure(self._try(runs[running], batches * _BATCH, rounds))
            for i, own in zip(
                running, means.reshape(batches, _BATCH, -1).mean(axis=1).T, strict=True
            ):
                results[i] = np.concatenate([results[i], own])
            tried += batches * len(running)
            running = running[
                _contenders([results[i] for i in running], opinions[running], finalists)
            ]
            spent = self.work - start
            if len(running) == 1 or spent >= allowed or heat == _HEATS - 1:
                break
            share = (allowed - spent) / (_HEATS - 1 - heat)
            batches = max(1, round(share * tried / (spent * len(running))))
        best = running[0]
        level, found = results[best].mean(), []
        for own, opinion in zip(results, opinions, strict=True):
            gap, gap_error = _gap(results[best], own, opinions[best] - opinion)
            # A run that dropped out did so to a leader which the best went on to beat.
            gap = 0.0 if own is results[best] else max(gap, 1e-9)
            found.append(Estimate(float(level - gap), _error(own), gap_error))
        return found

    def _try(self, runs: Ints, count: int, rounds: int) -> Floats:
        """Points by fresh guess, run and seat."""
        players, guesses = len(self.view.counts), (self.guesser.guess(count)[0], self.history)
        how = rounds * players, first_state(self.seed + 1 + self.guesses)
        points = np.empty((count, len(runs), players))
        try_runs(self.position, guesses, runs, how, shipped_networks(), self.space, points)
        self.guesses += count
        return points


def _gap(leader: Floats, own: Floats, opinion: float) -> tuple[float, float]:
    """How far a run is behind, by the batches that both ran and by the player's opinion."""
    gaps = leader[: len(own)] - own
    trust = len(gaps) * _BATCH / (len(gaps) * _BATCH + _OPINION)
    return float(trust * gaps.mean() + (1 - trust) * opinion), _error(gaps) * trust**0.5


def _contenders(results: list[Floats], opinions: Floats, finalists: int) -> list[int]:
    """Best first."""
    playouts = len(results[0]) * _BATCH
    merits = playouts * np.mean(results, axis=1) + _OPINION * opinions
    leader, *others = np.argsort(-merits, kind="stable").tolist()
    gaps = {i: _gap(results[leader], results[i], opinions[leader] - opinions[i]) for i in others}
    in_reach = [i for i in others[finalists - 1 :] if gaps[i][0] < _SURE * gaps[i][1]]
    return [leader, *others[: finalists - 1], *in_reach][: max(3, 2 * len(results) // 3)]


def _error(means: Floats) -> float:
    return float(means.std(ddof=1) / np.sqrt(len(means)))


def best_move(view: TrainView, seed: int) -> Move:
    """A long first turn is searched once, as it stood before its first tile, and then followed."""
    seat = view.to_move or 0
    if seat in view.layout.starting:
        start = _before_its_train(view)
        laid, planned = (
            [event.move for event in view.events[len(start.events) :]],
            _first_turn(_Turn.of(start)),
        )
        if [*planned[: len(laid)]] == laid:
            return planned[len(laid)]
    return TrainSearch(view, seed).best_run().moves(view)[0]


@dataclass(frozen=True)
class _Turn:
    """A view, compared without going through its finished hands."""

    view: TrainView = field(compare=False)
    facts: tuple[object, ...]

    @classmethod
    def of(cls, view: TrainView) -> "_Turn":
        known = view.options, view.hand_number, view.scores, view.seat, view.hand, view.events
        return cls(view, (*known, stop_weights(view)))


@lru_cache(maxsize=256)
def _first_turn(turn: _Turn) -> tuple[Move, ...]:
    """Each move of the turn is given another seed, so the search takes its own from the view."""
    return tuple(TrainSearch(turn.view, decision_seed(turn.view, 0)).best_run().moves(turn.view))


def _before_its_train(view: TrainView) -> TrainView:
    seat, layout = view.to_move or 0, view.first_layout
    events = view.events[: len(view.events) - len(view.layout.arms[seat].tiles)]
    for event in events:
        layout = layout.after(event.move, event.seat)
    laid = [tile for event in view.events[len(events) :] for tile in event.move.named_tiles]
    hand, own = in_order([*view.hand, *laid]), layout.arms[seat]
    return replace(
        view,
        hand=hand,
        counts=(*view.counts[:seat], len(hand), *view.counts[seat + 1 :]),
        events=events,
        layout=layout,
        legal_moves=tuple(Play(tile, own.name) for tile in hand if own.number in tile),
    )


def evaluate(view: TrainView, seed: int, effort: float = 1.0) -> list[MoveValue]:
    """Every legal move by its net points in this hand, best first. Effort scales the work.

    A tile of a long first turn is worth the best train that goes on from it.
    """
    return TrainSearch(view, seed).evaluate(effort)
