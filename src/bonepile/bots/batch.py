"""Many single hands, as arrays. A fast simulation returns one of these."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Batch(NamedTuple):
    endings: tuple[str, ...]
    ending: NDArray[np.int32]
    """For each hand, an index into `endings`."""
    opener: NDArray[np.int32]
    """The seat that moved first."""
    moves: NDArray[np.int32]
    """How many move lines the hand's record would have."""
    points: NDArray[np.int32]
    """A row for each hand and a column for each seat."""
