"""Who probably holds what."""

import numpy as np

from bonepile.bots.draw.table import HIGH, LOW, index_of
from bonepile.bots.draw.trials import trials_for
from bonepile.rules.draw.hand import DrawView

_GUESSES = 500


def holding_chances(view: DrawView, seed: int) -> tuple[tuple[float, ...], ...]:
    """For each seat and each number of the set, the chance that the seat holds a tile showing it.

    They are exactly 0 or 1 for the view's own seat. A spectator's view will do.
    """
    options = view.options
    if not any(view.counts):
        return ((0.0,) * (options.set + 1),) * options.players
    numbers = np.zeros(len(HIGH), np.int64)
    in_play = [index_of(tile) for tile in (*view.unseen, *view.hand)]
    numbers[in_play] = 1 << HIGH[in_play].astype(int) | 1 << LOW[in_play].astype(int)
    shown = numbers[trials_for(view, seed).guess(_GUESSES)]

    dealt = [seat for seat in range(options.players) for _ in range(options.tiles)]
    owners = np.array(dealt + [event.seat for event in view.events if event.move.verb == "draw"])
    chances = []
    for seat in range(options.players):
        held = np.bitwise_or.reduce(shown[:, np.flatnonzero(owners == seat)], axis=1)
        chances.append(tuple((held[:, None] >> np.arange(options.set + 1) & 1).mean(0).tolist()))
    return tuple(chances)
