"""`strong` goes by the player network alone, and `advanced` checks it with a short search."""

from bonepile.bots.ends.shallow import first_thought, short_search
from bonepile.bots.fives import club
from bonepile.bots.fives.search import FivesSearch
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move

_FORESIGHT = 0.4
"""How much what comes later counts with `strong`, beside the points on offer now."""


def strong(view: FivesView, seed: int) -> Move:
    if not view.layout.arms:
        return club.choose(view, seed)
    search = FivesSearch(view, seed)
    search.weights = search.weights._replace(foresight=_FORESIGHT)
    return first_thought(search)


def advanced(view: FivesView, seed: int) -> Move:
    if not view.layout.arms:
        return club.choose(view, seed)
    search = FivesSearch(view, seed)
    return short_search(search, search.distinct_moves(), 32, trust=1)
