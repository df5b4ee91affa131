"""What each tile of the boneyard would be worth to one who draws it at the table for two."""

from collections import defaultdict
from statistics import fmean

from bonepile.bots.draw.double_six.evaluation import Evaluator, best_move, judge
from bonepile.bots.draw.double_six.kernel import DRAW, TILES, drawn, moved, replay, rules_of
from bonepile.bots.draw.double_six.search import DoubleSixSearch
from bonepile.bots.network import POINTS_A_UNIT
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.tiles import Tile

_GUESSES = 8
_BOTH_BY_CHOICE = 0b11


def worth_of_draws(view: DrawView, seed: int) -> dict[Tile, float]:
    """In points above the mean draw. A tile that no guess leaves in the boneyard is left out.

    It calls only kernels that measuring luck calls, so there is nothing more to compile.
    """
    search, evaluator = DoubleSixSearch(view, seed), Evaluator.zeros(1)[0]
    gains, layers, nets = defaultdict(list), evaluator.layers, search.networks
    known = search.history, rules_of(view.options), view.seat or 0, _BOTH_BY_CHOICE
    for shuffle in search.guess(_GUESSES):
        table = moved(replay(shuffle, *known), DRAW)
        points = {}
        for index, tile in enumerate(TILES):
            if table.boneyard >> index & 1:
                after = drawn(table, index)
                move = best_move(nets, evaluator, after)
                judge(nets, layers, moved(after, move), move)
                points[tile] = POINTS_A_UNIT * float(layers.outputs[0])
        mean = fmean(points.values())
        for tile, own in points.items():
            gains[tile].append(own - mean)
    return {tile: fmean(each) for tile, each in gains.items()}
