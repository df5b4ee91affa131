"""A small network: the sum of one row of weights for each fact that holds, then three layers."""

from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel
from bonepile.bots.vectors import hidden_layer, last_layer, sum_rows

MOST_ROWS = 2048
WIDE, NARROW, OUTPUTS = 128, 32, 16
POINTS_A_UNIT = 20.0
"""The first output is in units of this many points."""


def _network(weight: type) -> np.dtype[Any]:
    layers = [
        ("rows", weight, (MOST_ROWS, WIDE)),
        # The last row of each layer is its bias.
        ("second", np.float32, (WIDE + 1, NARROW)),
        ("third", np.float32, (NARROW + 1, NARROW)),
        ("last", np.float32, (NARROW + 1, OUTPUTS)),
    ]
    return np.dtype(layers, align=True)


NETWORK, PLAYING_NETWORK = _network(np.float32), _network(np.int16)
"""To learn, and to play: rows of whole numbers add up twice as fast."""
WORK = np.dtype(
    [
        ("first", np.float32, WIDE),
        ("second", np.float32, NARROW),
        ("third", np.float32, NARROW),
        ("outputs", np.float32, OUTPUTS),
        ("facts", np.uint16, 112),
        ("kinds", np.uint8, 24),
        ("count", np.int64),
    ],
    align=True,
)
Network = Any
Work = Any
"""One record of `WORK`: the facts of a position, and what each layer made of them."""


def aligned_zeros(count: int, dtype: np.dtype[Any]) -> Any:
    """Records that start on a cache line: a vector that straddles two loads at half the speed."""
    size, line = count * dtype.itemsize, 64
    memory = np.zeros(size + line, np.uint8)
    return memory[-memory.ctypes.data % line :][:size].view(dtype)


@kernel
def forward(network: Network, work: Work) -> float:
    """Points, from the facts in `work`. The other outputs are left there."""
    sum_rows(network.rows, work.facts, work.count, work.first)
    hidden_layer(work.first, network.second, work.second)
    hidden_layer(work.second, network.third, work.third)
    last_layer(work.third, network.last, work.outputs)
    points: float = POINTS_A_UNIT * work.outputs[0]
    return points
