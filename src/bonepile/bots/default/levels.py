"""The levels that do not search."""

from collections.abc import Sequence
from random import Random

from bonepile.bots.default.guessing import guesser
from bonepile.rules.moves import Move
from bonepile.rules.tiles import pips
from bonepile.rules.view import View


def pick(moves: Sequence[Move], seed: int) -> Move:
    return moves[seed % len(moves)]


def without_needless_draws(moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if not move.draws] or moves


def any_move(view: View, seed: int) -> Move:
    return pick(without_needless_draws(view.legal_moves), seed)


def quickest_gain(view: View, seed: int) -> Move:
    """The move that is worth most at once, on one guess; of equals, that of the heaviest tiles."""
    match = guesser(view).guess(Random(seed))
    hand = match.hand_in_play()

    def gain(move: Move) -> tuple[float, int]:
        points = hand.after(move, hand.outcome(move, match.chance)).points
        return match.scoring.net(points)[hand.to_move], pips(move.named_tiles)

    gains = {move: gain(move) for move in without_needless_draws(view.legal_moves)}
    best = max(gains.values())
    return pick([move for move in gains if gains[move] == best], seed)
