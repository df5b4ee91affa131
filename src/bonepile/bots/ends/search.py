"""A race between the legal moves: all are tried on the same guesses, and losers drop out early."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np

from bonepile.bots.compiled import Floats, Ints
from bonepile.bots.ends.beliefs import number_chances
from bonepile.bots.ends.evidence import Evidence, gather
from bonepile.bots.ends.guessing import Guesser
from bonepile.bots.ends.history import Shuffle, action_and_tile, history_of, replay
from bonepile.bots.ends.kernel import NOBODY, Position
from bonepile.bots.ends.playouts import Weights, pair_of, preference, try_moves
from bonepile.bots.ends.weighing import Reading, log_likelihoods, resampled
from bonepile.bots.parts import Search
from bonepile.bots.values import MoveValue
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.errors import IllegalMove
from bonepile.rules.games import scoring_of
from bonepile.rules.moves import Move
from bonepile.rules.options import Options

HEATS = 6
_POINTS, _EQUITY = 0, 1
_SURE = 2.5
"""A move drops out once it is this many standard errors behind."""
_BATCH, _FEWEST_BATCHES = 12, 3
"""Guesses that follow each other are alike, so errors are worked out from the means of batches."""
_MOVES_PLAYED_OUT = {6: 150_000, 9: 280_000, 12: 250_000}
"""In all the playouts of one decision, for each set."""
_BELIEF_GUESSES = 500
_POINTS_A_PREFERENCE, _NOT_A_PLAY = 0.4, -3.0


class EndsSearch(ABC):
    """The work of one decision."""

    by_choice = False
    """Whether a seat may draw although it could play."""
    reading: Reading | None = None
    """With one, guesses are weighed by how well the playout policy explains the others' plays."""
    budget = 1.0
    """Scales the work of choosing a move."""

    def __init__(self, view: EndsView, seed: int, position: Position, weights: Weights) -> None:
        """It takes an undealt position of the game, and the weights of its playout policy."""
        self.view, self.seed, self.position, self.weights = view, seed, position, weights
        position.to_move = view.to_move or 0
        self.history = history_of(view.events, view.options)

    @classmethod
    def as_part(
        cls,
        expected_points: Callable[[Any, int], Sequence[float]],
        compile_for: Sequence[Mapping[str, Any]],
    ) -> Search:
        """For `bots/games.py`, of a subclass that is made from a view and a seed."""
        of: Callable[..., EndsSearch] = cls
        return Search(
            choose=lambda view, seed, budget: of(view, seed).with_budget(budget).best_move(),
            evaluate=lambda view, seed, effort: of(view, seed).evaluate(effort),
            holding_chances=lambda view, seed: of(view, seed).holding_chances(),
            expected_points=expected_points,
            compile_for=compile_for,
        )

    @abstractmethod
    def equity(self, points: Ints) -> Floats:
        """What results, whose last axis is the seat, are worth to the match, in net points."""

    def same_as(self, move: Move) -> Move:
        """The one move that stands for all that come to exactly the same."""
        return move

    def reading_weights(self) -> Weights:
        """Those of the policy by which the others' plays are read."""
        return self.weights

    def draw_rates(self) -> Floats:
        """For each seat, the chance that it draws by choice when it may."""
        return np.full(self.view.options.players, 0.5)

    def evaluate(self, effort: float) -> tuple[MoveValue, ...]:
        """Every legal move by its net points in this hand, best first. Effort scales the work."""
        moves = self.distinct_moves()
        results = dict(zip(moves, self._race(moves, effort, _POINTS, HEATS), strict=True))
        most = max(map(len, results.values()))
        best = max((each for each in results.values() if len(each) == most), key=np.mean)
        values = []
        for move in self.view.legal_moves:
            own = results[self.same_as(move)]
            gaps = own - best[: len(own)]
            # A move that dropped out did so to a leader which the best went on to beat.
            points = best.mean() + min(gaps.mean(), 0.0)
            values.append(MoveValue(move, float(points), _error(own), _error(gaps)))
        return tuple(sorted(values, key=lambda value: (-value.points, value.gap_error)))

    def with_budget(self, budget: float) -> Self:
        self.budget = budget
        return self

    def best_move(self) -> Move:
        """For the match."""
        moves = self.distinct_moves()
        # With a large set the playouts are long, and so few and noisy.
        needs_priors = self.view.options.set > 6 and self.view.layout.arms
        return self.winner(moves, self.priors(moves) if needs_priors else np.zeros(len(moves)))

    def holding_chances(self) -> list[list[float]]:
        """By seat and number, the chance of holding a tile that shows it. A spectator may ask."""
        return number_chances(self.view, self.evidence.owners, self.guess(_BELIEF_GUESSES))

    def distinct_moves(self) -> list[Move]:
        if not self.view.legal_moves:
            raise IllegalMove("there is nothing to choose: it is not this seat's turn")
        return list(dict.fromkeys(map(self.same_as, self.view.legal_moves)))

    def winner(
        self, moves: list[Move], priors: Floats, effort: float = 1.0, heats: int = HEATS
    ) -> Move:
        """A prior and a search err in different ways, so both have a say."""
        if len(moves) == 1:
            return moves[0]
        results = self._race(moves, effort * self.budget, _EQUITY, heats)
        merits = [(len(own), own.mean() + priors[i]) for i, own in enumerate(results)]
        return moves[merits.index(max(merits))]

    @cached_property
    def evidence(self) -> Evidence:
        return gather(self.view, self.history, self.position, self.by_choice)

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(self.evidence, self.draw_rates(), self.seed)

    def guess(self, count: int) -> Shuffle:
        """Shuffles that the seat might be facing, each as likely as the next."""
        shuffles, copies = self._guess_without_repeats(count)
        return np.repeat(shuffles, copies, axis=0)

    def affordable_playouts(self) -> int:
        # A guess costs about as much as this many moves, however soon the hand ends.
        overhead = len(self.evidence.in_doubt) + len(self.history) // 3 + 10
        return _MOVES_PLAYED_OUT[self.view.options.set] // (sum(self.view.counts) + overhead)

    def try_moves(self, moves: Ints, count: int) -> Floats:
        """Net points and equity, each by fresh guess and by move: a row of action and tile."""
        shuffles, copies = self._guess_without_repeats(count)
        points = try_moves(pair_of(self.position), shuffles, self.history, moves, self.weights)
        net = points @ net_shares(self.view.options, self.view.seat or 0)
        return np.repeat(np.stack([net, self.equity(points)]), copies, axis=1)

    def _guess_without_repeats(self, count: int) -> tuple[Shuffle, Ints]:
        """Shuffles, and how many of the `count` guesses each stands for."""
        view, reading = self.view, self.reading
        if reading is None or all(event.seat == view.seat for event in view.events):
            return self.guesser.guess(count)[0], np.ones(count, np.int64)
        shuffles = self.guesser.guess(reading.candidates * count)[0]
        # The chain's own rough reading of the plays gives way to the policy's.
        clues = np.asarray(self.evidence.clues)["weight"]
        rough = clues[np.arange(shuffles.shape[1]), shuffles].sum(axis=1)
        known = self.history, NOBODY if view.seat is None else view.seat, view.highest_opens
        logs = log_likelihoods(self.position, shuffles, *known, self.reading_weights(), reading)
        kept, copies = resampled(logs - rough, count)
        return shuffles[kept], copies

    def priors(self, moves: list[Move]) -> Floats:
        """What the playout policy thinks of them, in points behind the best."""
        replay(self.position, self.evidence.shuffle, self.history)
        plays, priors = {}, np.full(len(moves), _NOT_A_PLAY)
        for i, move in enumerate(moves):
            if isinstance(move, Play):
                arm, _ = action_and_tile(move, self.view.options)
                opened = move.tile.other_end(int(self.position.ends[arm]))
                liking = preference(self.position, arm, opened, self.weights)
                plays[i] = _POINTS_A_PREFERENCE * liking
        priors[list(plays)] = [points - max(plays.values()) for points in plays.values()]
        return priors

    def _race(self, moves: list[Move], effort: float, measure: int, heats: int) -> list[Floats]:
        """For each move, its mean result in each batch of guesses for as long as it stayed in."""
        codes = np.array([action_and_tile(move, self.view.options) for move in moves])
        results, running = [np.empty(0)] * len(moves), np.arange(len(moves))
        finalists = 2 if measure == _POINTS else 1  # a valuation needs the gap to the runner-up
        for _ in range(heats):
            batches = effort * self.affordable_playouts() / (HEATS * _BATCH * max(len(running), 2))
            heat = self.try_moves(codes[running], _BATCH * max(round(batches), _FEWEST_BATCHES))
            means = heat[measure].reshape(-1, _BATCH, len(running)).mean(axis=1)
            for i, own in zip(running, means.T, strict=True):
                results[i] = np.concatenate([results[i], own])
            running = running[_contenders(np.array([results[i] for i in running]), finalists)]
            if len(running) == 1 and finalists == 1:
                break
        return results


@lru_cache
def net_shares(options: Options, seat: int) -> Floats:
    """What a point of each seat's adds to this one's net points."""
    units = np.eye(options.players).tolist()
    return np.array([scoring_of(options).net(point)[seat] for point in units])


def _contenders(results: Floats, finalists: int) -> Ints:
    ranking = np.argsort(-results.mean(axis=1), kind="stable")
    gaps = results[ranking[0]] - results[ranking]
    in_reach = gaps.mean(axis=1) < _SURE * gaps.std(axis=1, ddof=1) / np.sqrt(gaps.shape[1])
    in_reach[:finalists] = True
    return np.compress(in_reach, ranking)[: max(3, 2 * len(results) // 3)]


def _error(means: Floats) -> float:
    return float(means.std(ddof=1) / np.sqrt(len(means)))
