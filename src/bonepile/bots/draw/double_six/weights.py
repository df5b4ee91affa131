"""Where the networks are kept, as `training/draw_networks.py` writes them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.network import playing_networks
from bonepile.rules.draw.options import DrawOptions

FOR_TWO, FOR_TWO_PLAIN = (Path(__file__).with_name(f"{name}.npz") for name in ("two", "two-plain"))
"""The first pair knows every table for two. The second is better where no draw is by choice."""


def is_duel(options: DrawOptions) -> bool:
    return options.set == 6 and options.players == 2


def file_for(options: DrawOptions) -> Path:
    return FOR_TWO if options.drawing == "any" else FOR_TWO_PLAIN


def networks(options: DrawOptions) -> NDArray[np.void]:
    """The player and the judge."""
    return playing_networks(file_for(options))
