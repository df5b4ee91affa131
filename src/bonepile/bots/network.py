"""A small network: the sum of a row of weights for each feature that holds, then three layers."""

from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Array, Record, kernel
from bonepile.bots.vectors import ROW_GRAIN, hidden_layer, last_layer, sum_rows

MOST_ROWS = 3072
WIDE, NARROW, OUTPUTS = 128, 32, 16
PLAYER, JUDGE = 0, 1
"""A file of weights holds two networks, in this order."""
POINTS_A_UNIT = 20.0
"""The first output is in units of this many points."""


class Network(Record):
    rows: Annotated[Array[float], np.float32, MOST_ROWS, WIDE]
    # The last row of each layer is its bias.
    second: Annotated[Array[float], np.float32, WIDE + 1, NARROW]
    third: Annotated[Array[float], np.float32, NARROW + 1, NARROW]
    last: Annotated[Array[float], np.float32, NARROW + 1, OUTPUTS]


class PlayingNetwork(Network):
    """Rows of whole numbers add up twice as fast."""

    rows: Annotated[Array[float], np.int16, MOST_ROWS, WIDE]


Networks = Array[Network]


class Layers(Record):
    """The features of a position, and what each layer made of them."""

    first: Annotated[Array[float], np.float32, WIDE]
    second: Annotated[Array[float], np.float32, NARROW]
    third: Annotated[Array[float], np.float32, NARROW]
    outputs: Annotated[Array[float], np.float32, OUTPUTS]
    features: Annotated[Array[int], np.uint16, 160]
    kinds: Annotated[Array[int], np.uint8, 24]
    count: int


@kernel
def forward(network: Network, layers: Layers) -> float:
    """Points, from the features in `layers`. The other outputs are left there."""
    sum_rows(network.rows, layers.features, layers.count, layers.first)
    hidden_layer(layers.first, network.second, layers.second)
    hidden_layer(layers.second, network.third, layers.third)
    last_layer(layers.third, network.last, layers.outputs)
    return POINTS_A_UNIT * layers.outputs[0]


@cache
def playing_networks(path: Path) -> NDArray[np.void]:
    learned, both = read_networks(path), np.asarray(PlayingNetwork.zeros(2))
    learned["rows"] /= ROW_GRAIN
    both[:] = learned
    return both


def read_networks(path: Path) -> NDArray[np.void]:
    both = np.asarray(Network.zeros(2))
    with np.load(path) as saved:
        for layer in saved.files:
            both[layer][:, : saved[layer].shape[1]] = saved[layer]  # rows beyond a file's are 0
    return both
