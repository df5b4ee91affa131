"""`strong` goes by the playout policy alone, and `advanced` checks it with a short search."""

from bonepile.bots.ends.shallow import first_thought, short_search
from bonepile.bots.partners import club
from bonepile.bots.partners.equity import usual_win
from bonepile.bots.partners.search import PartnersSearch
from bonepile.rules.moves import Move
from bonepile.rules.partners.view import PartnersView

_TRUST_A_POINT = 1 / 16
"""For each point of a usual win, since styles score a hand at anything from one point up."""


def strong(view: PartnersView, seed: int) -> Move:
    if not view.layout.arms:
        return club.choose(view, seed)
    return first_thought(PartnersSearch(view, seed))


def advanced(view: PartnersView, seed: int) -> Move:
    if not view.layout.arms:
        return club.choose(view, seed)
    search, trust = PartnersSearch(view, seed), _TRUST_A_POINT * usual_win(view.options)
    return short_search(search, search.distinct_moves(), 24, trust)
