"""What each tile of the boneyard would be worth to one who draws it at the table for two."""

from collections import defaultdict
from statistics import fmean

from bonepile.bots.draw.duel.evaluation import Evaluator, best_move, judge
from bonepile.bots.draw.duel.kernel import DRAW, TILES, drawn, moved, replay, rules_of
from bonepile.bots.draw.duel.search import DuelSearch
from bonepile.bots.draw.duel.weights import networks
from bonepile.bots.network import POINTS_A_UNIT
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.tiles import Tile

_GUESSES = 8


def worth_of_draws(view: DrawView, seed: int) -> dict[Tile, float]:
    """In points above the mean draw. A tile that no guess leaves in the boneyard is left out.

    It calls only kernels that measuring luck calls, so there is nothing more to compile.
    """
    search, evaluator, nets = DuelSearch(view, seed), Evaluator.zeros(1)[0], networks()
    gains, layers = defaultdict(list), evaluator.layers
    for shuffle in search.guess(_GUESSES):
        duel = moved(replay(shuffle, search.history, rules_of(view.options), view.seat or 0), DRAW)
        points = {}
        for index, tile in enumerate(TILES):
            if duel.boneyard >> index & 1:
                after = drawn(duel, index)
                move = best_move(nets, evaluator, after, 1)
                judge(nets, layers, moved(after, move), move, 1, 1)
                points[tile] = POINTS_A_UNIT * float(layers.outputs[0])
        mean = fmean(points.values())
        for tile, own in points.items():
            gains[tile].append(own - mean)
    return {tile: fmean(each) for tile, each in gains.items()}
