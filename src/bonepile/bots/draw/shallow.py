"""`strong` and `advanced`: by the network where there is one, and elsewhere by a short search."""

from bonepile.bots.default.levels import without_needless_draws
from bonepile.bots.draw import club
from bonepile.bots.draw.double_six.shallow import Habits
from bonepile.bots.draw.double_six.weights import is_duel
from bonepile.bots.draw.playouts import DrawSearch
from bonepile.bots.ends.shallow import short_search
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Move
from bonepile.rules.tiles import full_set

# Where drawing by choice counts it is worth more than a level, so `strong` lacks nothing else.
_STRONG, _STRONG_WITH_FEW_DRAWS = Habits(), Habits(tiles_recalled=2)
# To draw too readily costs most against a player who does not draw, and to draw too seldom against
# one who does. Only the first fault leaves `advanced` within reach of both its neighbours.
_ADVANCED = Habits(recalls_lacks=False, gain_to_draw=-2.2)
_ADVANCED_WITH_FEW_DRAWS = Habits(tiles_recalled=8)
_STRONG_GUESSES, _ADVANCED_GUESSES = 16, 80
_DRAWS_THAT_COUNT = 6


def strong(view: DrawView, seed: int) -> Move:
    if len(plays := without_needless_draws(view.legal_moves)) == 1:
        return plays[0]
    if is_duel(view.options):
        habits = _STRONG if _drawing_counts(view.options) else _STRONG_WITH_FEW_DRAWS
        return habits.choose(view, seed)
    if not view.layout.arms:
        return club.choose(view, seed)
    search = DrawSearch(view, seed)
    plays = without_needless_draws(search.distinct_moves())
    return short_search(search, plays, _STRONG_GUESSES, trust=2)


def advanced(view: DrawView, seed: int) -> Move:
    if is_duel(view.options):
        habits = _ADVANCED if _drawing_counts(view.options) else _ADVANCED_WITH_FEW_DRAWS
        return habits.choose(view, seed)
    if not view.layout.arms:
        return club.choose(view, seed)
    search = DrawSearch(view, seed)
    return short_search(search, search.distinct_moves(), _ADVANCED_GUESSES, trust=1)


def _drawing_counts(options: DrawOptions) -> bool:
    boneyard = len(full_set(options.set)) - options.players * options.tiles
    return options.drawing == "any" and options.drawable(boneyard) >= _DRAWS_THAT_COUNT
