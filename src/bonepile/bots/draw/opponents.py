"""What finished hands, which are open to everyone, show about each player."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.ends.history import history_of, replay, shuffle_of
from bonepile.bots.ends.kernel import DRAW
from bonepile.rules.draw.hand import DrawHand, DrawView

_HANDS_REMEMBERED = 6
HANDS_CACHED = 256
"""Each is looked at again for every decision of the hands that follow it."""
# Before any evidence: as if a player had had this many chances, and drawn by choice at this many.
_PRIOR_CHANCES, _PRIOR_DRAWS = 3.0, 0.12


@dataclass(frozen=True)
class PastHand:
    """As the key of a cache: hashing every move would take longer than the look-up saves."""

    hand: DrawHand

    def __hash__(self) -> int:
        return hash(self.hand.dealt)


def recent_hands(view: DrawView) -> list[PastHand]:
    latest = islice(reversed(view.finished), _HANDS_REMEMBERED)
    return [PastHand(hand) for hand in latest if isinstance(hand, DrawHand)]


def draw_rates(view: DrawView) -> Floats:
    """For each seat, the chance that it starts to draw although it holds a match."""
    chances, draws = sum(map(_choices, recent_hands(view)), np.zeros((2, len(view.counts))))
    return np.asarray((draws + _PRIOR_DRAWS) / (chances + _PRIOR_CHANCES))


@lru_cache(HANDS_CACHED)
def _choices(past: PastHand) -> Floats:
    """How often each seat could have begun to draw by choice, and below that how often it did."""
    options = past.hand.options
    history = history_of(past.hand.events, options)
    replay(new_position(options), shuffle_of(past.hand), history)
    choices, drawing_on = np.zeros((2, options.players)), False
    for step in history:
        has_choice = step.could_play and step.could_draw
        if has_choice and not drawing_on:
            choices[:, step.seat] += 1, step.action == DRAW
        drawing_on = has_choice and step.action == DRAW
    return choices
