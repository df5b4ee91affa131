"""The family's search, with Draw's rules, weights and match equity. It suits any options."""

from functools import cached_property
from pathlib import Path

import numpy as np

from bonepile.bots.compiled import Floats, Ints
from bonepile.bots.draw.equity import MOST_POINTS, match_equity
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.draw.opponents import draw_rates
from bonepile.bots.ends.counting import plainest
from bonepile.bots.ends.playouts import read_weights
from bonepile.bots.ends.search import EndsSearch
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.moves import Move

WEIGHTS = Path(__file__).with_name("playout_weights.json")


def weights_for(options: DrawOptions) -> Floats:
    kind = "partners" if options.teams else "two" if options.players == 2 else "several"
    return read_weights(WEIGHTS, kind)


class DrawSearch(EndsSearch):
    view: DrawView

    def __init__(self, view: DrawView, seed: int) -> None:
        self.by_choice = view.options.drawing == "any"
        super().__init__(view, seed, new_position(view.options), weights_for(view.options))

    def equity(self, points: Ints) -> Floats:
        winners, won = points.argmax(axis=-1), points.max(axis=-1)
        return np.asarray(self.equities[winners, np.minimum(won, MOST_POINTS)])

    def same_as(self, move: Move) -> Move:
        return plainest(self.view, move)

    def draw_rates(self) -> Floats:
        return draw_rates(self.view)

    @cached_property
    def equities(self) -> Floats:
        return match_equity(self.view, self.view.seat or 0)
