"""`strong` adds some of the player network to careful counting. `advanced` has a short search."""

from bonepile.bots.ends.shallow import first_thought, short_search
from bonepile.bots.fives import careful
from bonepile.bots.fives.search import FivesSearch
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move

_FEW_TILES = 3
_GUESSES = 12


def strong(view: FivesView, seed: int) -> Move:
    """It has the network only against one player, and with its last few tiles."""
    if view.layout.arms and view.options.players == 2 and len(view.hand) <= _FEW_TILES:
        return first_thought(FivesSearch(view, seed))
    return careful.choose(view, seed)


def advanced(view: FivesView, seed: int) -> Move:
    if not view.layout.arms:
        return careful.choose(view, seed)
    search = FivesSearch(view, seed)
    return short_search(search, search.distinct_moves(), _GUESSES, trust=1)
