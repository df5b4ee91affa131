"""The levels below the expert."""

from collections.abc import Sequence

from bonepile.rules.moves import Move
from bonepile.rules.view import View


def pick(moves: Sequence[Move], seed: int) -> Move:
    return moves[seed % len(moves)]


def any_move(view: View, seed: int) -> Move:
    return pick(view.legal_moves, seed)
