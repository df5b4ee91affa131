"""Monte Carlo search: every move is tried on the same guesses, and the hand played out at random.

Work is counted in moves played, never in time, so a result depends on the view and the seed alone.
"""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev

from bonepile.bots.default.guessing import guesser
from bonepile.bots.default.levels import without_needless_draws
from bonepile.bots.values import MoveValue
from bonepile.rules.chance import Chance
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move
from bonepile.rules.tiles import full_set
from bonepile.rules.view import View

_WORK, _FEWEST_GUESSES = 20_000, 12
"""At the expert's effort, which is 1."""
_CASUAL_EFFORT, _CLUB_EFFORT, _STRONG_EFFORT, _ADVANCED_EFFORT = 0.02, 0.1, 0.25, 0.5
_GUESSING_A_TILE = 3
"""What a guess costs for each tile of the set, in moves."""
_WORK_OF_AN_OPEN_HAND = 150
"""Small, because luck is measured against hundreds of such values."""


def casual_move(view: View, seed: int) -> Move:
    return _best_without_needless_draws(view, seed, _CASUAL_EFFORT)


def club_move(view: View, seed: int) -> Move:
    return _best_without_needless_draws(view, seed, _CLUB_EFFORT)


def strong_move(view: View, seed: int) -> Move:
    return _best_without_needless_draws(view, seed, _STRONG_EFFORT)


def advanced_move(view: View, seed: int) -> Move:
    return evaluate(view, seed, _ADVANCED_EFFORT)[0].move


def expert_move(view: View, seed: int, budget: float = 1.0) -> Move:
    return evaluate(view, seed, budget)[0].move


def _best_without_needless_draws(view: View, seed: int, effort: float) -> Move:
    return without_needless_draws([value.move for value in evaluate(view, seed, effort)])[0]


def evaluate(view: View, seed: int, effort: float = 1.0) -> list[MoveValue]:
    results = _tried(view, Random(seed), effort)
    ranking = sorted(results, key=lambda move: -fmean(results[move]))
    best = results[ranking[0]]
    return [
        MoveValue(move, fmean(own := results[move]), _error(own), _error([*map(sub, best, own)]))
        for move in ranking
    ]


def _tried(view: View, random: Random, effort: float) -> dict[Move, list[float]]:
    """Each legal move's net points on each guess."""
    results: dict[Move, list[float]] = {move: [] for move in view.legal_moves}
    guess, guesses, work = guesser(view).guess, 0, 0
    while work < effort * _WORK or guesses < max(2, effort * _FEWEST_GUESSES):
        match, play_seed = guess(random), random.getrandbits(63)
        hand, chance = match.hand_in_play(), match.chance
        for move, own in results.items():
            moved = hand.after(move, hand.outcome(move, chance))
            ended = played_out(moved, chance, Random(play_seed))
            own.append(match.scoring.net(ended.points)[hand.to_move])
            work += len(ended.events) - len(hand.events)
        work += len(hand.events) + _GUESSING_A_TILE * len(full_set(view.options.set))
        guesses += 1
    return results


def expected_points(hand: Hand, seed: int) -> list[float]:
    random, results, work = Random(seed), [], 0
    while work < _WORK_OF_AN_OPEN_HAND:
        ended = played_out(hand, Chance(random.randbytes(32)), random)
        results.append(ended.points)
        work += 1 + len(ended.events) - len(hand.events)
    return [fmean(points) for points in zip(*results, strict=True)]


def played_out(hand: Hand, chance: Chance, random: Random) -> Hand:
    while hand.ending is None:
        move = random.choice(without_needless_draws(hand.legal_moves()))
        hand = hand.after(move, hand.outcome(move, chance))
    return hand


def _error(samples: Sequence[float]) -> float:
    return stdev(samples) / sqrt(len(samples))
