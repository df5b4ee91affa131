"""The expert's search with less reach, for the two levels below it."""

from collections.abc import Sequence

import numpy as np

from bonepile.bots.ends.history import action_and_tile
from bonepile.bots.ends.search import EndsSearch
from bonepile.rules.moves import Move


def first_thought(search: EndsSearch) -> Move:
    """The play that the playout policy likes best, with no look at what follows."""
    moves = search.distinct_moves()
    # A game's own `priors` may give way to an ending that it has solved.
    return moves[int(EndsSearch.priors(search, moves).argmax())]


def short_search(search: EndsSearch, moves: Sequence[Move], guesses: int, trust: float) -> Move:
    """By a few guesses that take no account of how the policy would have played.

    So few are too rough to go by alone, and `trust` is the weight of the policy's opinion.
    """
    if len(moves) == 1:
        return moves[0]
    search.reading = None
    codes = np.array([action_and_tile(move, search.view.options) for move in moves])
    _, for_the_match = search.try_moves(codes, guesses)
    merits = for_the_match.mean(axis=0) + trust * search.priors(list(moves))
    return moves[int(merits.argmax())]
