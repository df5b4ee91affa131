"""First hands of matches of Draw, by the million."""

from bonepile.bots.batch import Batch
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.ends.kernel import NOBODY
from bonepile.bots.ends.simulation import simulate
from bonepile.rules.draw.options import DrawOptions


def play_hands(options: DrawOptions, level: str, seed: int, count: int) -> Batch:
    opener = options.first if options.lead == "rotate" else NOBODY
    return simulate(new_position(options), opener, level, seed, count)
