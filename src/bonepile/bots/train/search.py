"""The expert of Mexican Train, and its values."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from bonepile.bots.compiled import Floats, Ints, first_state
from bonepile.bots.ends.evidence import gather
from bonepile.bots.ends.guessing import Guesser
from bonepile.bots.ends.history import history_of
from bonepile.bots.ladder import decision_seed
from bonepile.bots.train.equity import Measure, equity, net_points
from bonepile.bots.train.kernel import new_position
from bonepile.bots.train.networks import Workspace, shipped_networks
from bonepile.bots.train.playouts import NO_RUN, rate_runs, try_runs
from bonepile.bots.train.racing import Heat, race
from bonepile.bots.train.reading import add_choices, stop_weights
from bonepile.bots.train.runs import Run, runs_for
from bonepile.bots.values import MoveValue
from bonepile.rules.ends.moves import DRAW, PASS, Play
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move
from bonepile.rules.tiles import in_order
from bonepile.rules.train.view import TrainView

WORK, FIRST_TURN_WORK = 40_000, 100_000
"""In seats described to a network, at an effort of 1."""
_STEPS_A_DESCRIPTION, _EVENTS_A_DESCRIPTION = 25, 3
"""The explorer's steps, and the events replayed or tiles guessed, that take as long."""
_ROUNDS, _ROUNDS_IN_THE_LAST_HAND = 2, 6
"""Of a playout, before the judge's verdict."""
_MOST_RACED, _MOST_FOR_A_MOVE = 10, 4
_HOPELESS = 0.4
"""How far behind the player's favourite a run is not worth trying, unless it may save the match:
in points for each number above the blank."""


class TrainSearch:
    """The work of one decision."""

    def __init__(self, view: TrainView, seed: int) -> None:
        if not view.legal_moves:
            raise IllegalMove("there is nothing to choose: it is not this seat's turn")
        self.view, self.seed, self.guesses = view, seed, 0
        self.space = Workspace.zeros(1)[0]
        self.position = new_position(view.options, view.hand_number)
        self.position.to_move = view.to_move or 0
        self.history = history_of(view.events, view.options)
        self.evidence = gather(view, self.history, self.position, by_choice=False)
        self.allowed = FIRST_TURN_WORK if view.to_move in view.layout.starting else WORK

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

    def best_run(self, budget: float = 1.0) -> Run:
        """For the match."""
        (runs, opinions), options = self._rated_runs(), self.view.options
        # Runs with equal opinions nearly always come to the same, as a loop laid either way does.
        raced = np.unique(-opinions, return_index=True)[1][:_MOST_RACED]
        rounds = _ROUNDS_IN_THE_LAST_HAND
        if self.view.hand_number != options.hands:
            raced = raced[opinions[raced] > opinions.max() - _HOPELESS * options.set]
            rounds = _ROUNDS
        if len(raced) == 1:
            return runs[int(raced[0])]
        heat = self._heat(raced, equity(self.view), rounds)
        found = race(heat, opinions[raced], budget * self.allowed, finalists=1)
        return runs[int(raced[found.index(max(found))])]

    def evaluate(self, effort: float) -> list[MoveValue]:
        measure, work = net_points(self.view), effort * self.allowed
        if (forced := self.view.legal_moves[0]) in (DRAW, PASS):
            heat = self._heat(np.array([NO_RUN]), measure, _ROUNDS)
            return [MoveValue(forced, *race(heat, np.zeros(1), work, finalists=1)[0])]
        runs, opinions = self._rated_runs()
        by_move: dict[Move, list[int]] = {move: [] for move in self.view.legal_moves}
        for i in np.argsort(-opinions, kind="stable").tolist():
            if len(own := by_move[runs[i].moves(self.view)[0]]) < _MOST_FOR_A_MOVE:
                own.append(i)
        raced = np.concatenate([*by_move.values()])
        found = race(self._heat(raced, measure, _ROUNDS), opinions[raced], work, finalists=2)
        estimates, values = dict(zip(raced.tolist(), found, strict=True)), []
        for move, own in by_move.items():
            best = max(own, key=estimates.__getitem__)
            values.append(MoveValue(move, *estimates[best], tuple(runs[best].moves(self.view)[1:])))
        return sorted(values, key=lambda value: (-value.points, value.gap_error))

    def _rated_runs(self) -> tuple[list[Run], Floats]:
        runs = runs_for(self.view, self.position, self.space.description.explorer)
        opinions = np.empty(len(runs))
        rate_runs(self.position, shipped_networks(), self.space, opinions)
        # Going out in a first turn is too rare for the player to have learned its worth.
        opinions[[len(run.numbers) == len(self.view.hand) for run in runs]] = opinions.max() + 0.1
        return runs, opinions

    def _heat(self, runs: Ints, measure: Measure, rounds: int) -> Heat:
        players, networks = len(self.view.counts), shipped_networks()

        def heat(running: Ints, count: int) -> tuple[Floats, int]:
            before, guesses = self.work, (self.guesser.guess(count)[0], self.history)
            how = rounds * players, first_state(self.seed + 1 + self.guesses)
            points = np.empty((count, len(running), players))
            try_runs(self.position, guesses, runs[running], how, networks, self.space, points)
            self.guesses += count
            return measure(points), self.work - before

        return heat


def best_move(view: TrainView, seed: int, budget: float = 1.0) -> Move:
    """A long first turn is searched once, as it stood before its first tile, and then followed."""
    if view.to_move in view.layout.starting:
        start = _before_its_train(view)
        laid = tuple(event.move for event in view.events[len(start.events) :])
        planned = _first_turn(_Turn.of(start), budget)
        if planned[: len(laid)] == laid:
            return planned[len(laid)]
    return TrainSearch(view, seed).best_run(budget).moves(view)[0]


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
def _first_turn(turn: _Turn, budget: float) -> tuple[Move, ...]:
    """Each move of the turn is given another seed, so the search takes its own from the view."""
    search = TrainSearch(turn.view, decision_seed(turn.view, 0))
    return tuple(search.best_run(budget).moves(turn.view))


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
