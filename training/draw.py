"""The tables at which the networks of Draw are learned."""

from numpy.random import Generator

from bonepile.bots.draw.double_six.kernel import SIZE, Rules
from bonepile.bots.draw.double_six.weights import FOR_TWO, FOR_TWO_PLAIN
from training.draw_networks import DrawNetworks

_NO_DRAWING = SIZE
_USUAL = Rules(tiles=7, reserve=2, closed_ends=0, own_pips=-1)


def _house_rules(lots: Generator) -> Rules:
    """Each rule by lot."""
    tiles = lots.integers(2, SIZE // 2 + 1) if lots.random() < 0.3 else _USUAL.tiles
    reserve = lots.choice([_NO_DRAWING, 0, int(lots.integers(15)), 2], p=[0.2, 0.3, 0.2, 0.3])
    own_pips = lots.choice([1, 0, -1], p=[0.25, 0.35, 0.4])
    return Rules(int(tiles), int(reserve), int(lots.random() < 0.4), int(own_pips))


class DrawForTwo(DrawNetworks):
    steps, shipped, temperatures = 50_000, FOR_TWO, (1.2, 0.3)

    def setting(self, lots: Generator) -> tuple[Rules, int]:
        rules = _USUAL if lots.random() < 0.4 else _house_rules(lots)
        return rules, int(lots.choice(4, p=[0.2, 0.25, 0.25, 0.3]))


class DrawForTwoPlain(DrawNetworks):
    steps, rate, shipped, temperatures = 60_000, 7e-4, FOR_TWO_PLAIN, (0.5, 0.5)

    def setting(self, lots: Generator) -> tuple[Rules, int]:
        return _USUAL._replace(reserve=0) if lots.random() < 0.55 else _house_rules(lots), 0
