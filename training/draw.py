"""The tables at which the networks of Draw are learned."""

from numpy.random import Generator

from bonepile.bots.draw.double_six.kernel import SIZE, Rules
from bonepile.bots.draw.double_six.weights import FOR_SEVERAL, FOR_TWO, FOR_TWO_PLAIN
from training.draw_networks import DrawNetworks

_NO_DRAWING = SIZE


def _house_rules(lots: Generator, usual: Rules) -> Rules:
    """Each rule by lot."""
    tiles = lots.integers(2, SIZE // usual.players + 1) if lots.random() < 0.3 else usual.tiles
    reserve = lots.choice([_NO_DRAWING, 0, int(lots.integers(15)), 2], p=[0.2, 0.3, 0.2, 0.3])
    own_pips = lots.choice([1, 0, -1], p=[0.25, 0.35, 0.4])
    return Rules(usual.players, int(tiles), int(reserve), int(lots.random() < 0.4), int(own_pips))


def _usual_rules(players: int, reserve: int = 2) -> Rules:
    return Rules(players, 7 if players == 2 else 5, reserve, closed_ends=0, own_pips=-1)


class DrawForTwo(DrawNetworks):
    steps, shipped, temperatures = 50_000, FOR_TWO, (1.2, 0.3)

    def setting(self, lots: Generator) -> tuple[Rules, int]:
        rules = _usual_rules(2) if lots.random() < 0.4 else _house_rules(lots, _usual_rules(2))
        return rules, int(lots.choice(4, p=[0.2, 0.25, 0.25, 0.3]))


class DrawForTwoPlain(DrawNetworks):
    steps, rate, shipped, temperatures = 60_000, 7e-4, FOR_TWO_PLAIN, (0.5, 0.5)

    def setting(self, lots: Generator) -> tuple[Rules, int]:
        usual = _usual_rules(2, reserve=0)
        return usual if lots.random() < 0.55 else _house_rules(lots, usual), 0


class DrawForSeveral(DrawNetworks):
    steps, shipped, temperatures = 80_000, FOR_SEVERAL, (0.7, 0.3)

    def setting(self, lots: Generator) -> tuple[Rules, int]:
        players = 3 if lots.random() < 0.3 else 4
        usual = _usual_rules(players)
        rules = usual if lots.random() < 0.6 else _house_rules(lots, usual)
        # Mostly one bold seat among plain ones, as the expert finds itself.
        one, some = 1 << int(lots.integers(players)), int(lots.integers(1 << players))
        bold = [0, one, some, (1 << players) - 1]
        return rules, int(lots.choice(bold, p=[0.35, 0.35, 0.15, 0.15]))
