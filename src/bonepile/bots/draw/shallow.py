"""`strong` and `advanced`: by the network where there is one, and elsewhere by a short search."""

from bonepile.bots.default.levels import without_needless_draws
from bonepile.bots.draw import club
from bonepile.bots.draw.duel.search import is_duel
from bonepile.bots.draw.duel.shallow import Habits
from bonepile.bots.draw.playouts import DrawSearch
from bonepile.bots.ends.shallow import short_search
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Move
from bonepile.rules.tiles import full_set

# Drawing by choice is worth more than a level, so where it counts it parts the two by itself.
_STRONG = {True: Habits(), False: Habits(tiles_recalled=9)}
# To draw too readily costs most against a player who does not draw, and to draw too seldom against
# one who does. Only the first fault leaves `advanced` within reach of both its neighbours.
_ADVANCED = {True: Habits(recalls_lacks=False, gain_to_draw=-2.2), False: Habits(gain_to_draw=0)}
_DRAWS_THAT_COUNT = 6


def strong(view: DrawView, seed: int) -> Move:
    if len(plays := without_needless_draws(view.legal_moves)) == 1:
        return plays[0]
    if is_duel(view.options):
        return _STRONG[_drawing_counts(view.options)].choose(view, seed)
    if not view.layout.arms:
        return club.choose(view, seed)
    search = DrawSearch(view, seed)
    return short_search(search, without_needless_draws(search.distinct_moves()), 24, trust=2)


def advanced(view: DrawView, seed: int) -> Move:
    if is_duel(view.options):
        return _ADVANCED[_drawing_counts(view.options)].choose(view, seed)
    if not view.layout.arms:
        return club.choose(view, seed)
    search = DrawSearch(view, seed)
    return short_search(search, search.distinct_moves(), 120, trust=1)


def _drawing_counts(options: DrawOptions) -> bool:
    boneyard = len(full_set(options.set)) - options.players * options.tiles
    return options.drawing == "any" and options.drawable(boneyard) >= _DRAWS_THAT_COUNT
