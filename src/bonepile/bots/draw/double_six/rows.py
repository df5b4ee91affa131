"""What the features of every network are made with. Any change to them needs new weights.

Most speak of a number by its part in the position and not by its name, so that what is learned
about sixes holds for twos.
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import kernel
from bonepile.bots.draw.double_six.kernel import Table
from bonepile.bots.network import MOST_ROWS


class Rows:
    """Hands out a network's rows, as tables that are indexed by the parts of a feature."""

    def __init__(self) -> None:
        self.used = 0

    def table(self, *shape: int) -> NDArray[np.uint16]:
        self.used += prod(shape)
        assert self.used <= MOST_ROWS
        return np.arange(self.used - prod(shape), self.used, dtype=np.uint16).reshape(shape)

    def tiles(self, kinds: int) -> NDArray[np.uint16]:
        """By the kinds of a tile's two numbers, in either order; a double's second is `kinds`."""
        table = np.zeros((kinds + 1, kinds + 1), np.uint16)
        first, second = np.triu_indices(kinds + 1)
        table[first, second] = table[second, first] = self.table(len(first))
        return table


@kernel(inline="always")
def ends_showing(table: Table, number: int) -> int:
    return (table.left == number) + (table.right == number)
