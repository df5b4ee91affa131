"""What a hand is worth with every tile open. A hand has many draws, so this must be cheap."""

import numpy as np

from bonepile.bots.compiled import first_state
from bonepile.bots.ends.history import history_of, shuffle_of
from bonepile.bots.train.kernel import new_position
from bonepile.bots.train.networks import Workspace, shipped_networks
from bonepile.bots.train.playouts import NO_RUN, try_runs
from bonepile.rules.train.hand import TrainHand


def expected_points(hand: TrainHand, seed: int) -> list[float]:
    """The judge's verdict, once this turn and any first turns are played out."""
    position = new_position(hand.options, hand.number)
    position.to_move = hand.to_move
    known = shuffle_of(hand)[None], history_of(hand.events, hand.options)
    points, how = np.empty((1, 1, hand.options.players)), (0, first_state(seed))
    space = Workspace.zeros(1)[0]
    try_runs(position, known, np.array([NO_RUN]), how, shipped_networks(), space, points)
    return [max(each, 0.0) for each in points[0, 0].tolist()]
