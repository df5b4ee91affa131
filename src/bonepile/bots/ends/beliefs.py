"""Who probably holds what."""

import numpy as np

from bonepile.bots.compiled import Ints
from bonepile.bots.ends.history import Shuffle
from bonepile.bots.ends.kernel import HIGH, INDEX, LOW
from bonepile.rules.ends.view import EndsView


def number_chances(view: EndsView, owners: Ints, shuffles: Shuffle) -> list[list[float]]:
    """By seat and number, the share of these guesses in which the seat holds a tile showing it."""
    numbers = np.zeros(len(HIGH), np.int64)
    in_play = [INDEX[tile] for tile in (*view.unseen, *view.hand)]
    numbers[in_play] = 1 << HIGH[in_play].astype(int) | 1 << LOW[in_play].astype(int)
    shown, bits = numbers[shuffles], np.arange(view.options.set + 1)
    held = [np.bitwise_or.reduce(shown[:, owners == s], axis=1) for s in range(len(view.counts))]
    return [(masks[:, None] >> bits & 1).mean(axis=0).tolist() for masks in held]
