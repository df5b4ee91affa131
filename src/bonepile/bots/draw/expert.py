"""The move that does most for the match, over many guesses at the hidden tiles."""

from bonepile.bots.draw.search import best_for_the_match
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.moves import Move


def choose(view: DrawView, seed: int) -> Move:
    return best_for_the_match(view, seed)
