"""What finished hands, which are open to everyone, show about each player."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from bonepile.bots.compiled import Floats
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.ends.history import History, Shuffle, history_of, shuffle_of, situations
from bonepile.bots.ends.kernel import DRAW
from bonepile.rules.draw.hand import DrawHand, DrawView

_HANDS_REMEMBERED = 6
HANDS_CACHED = 256
"""Each is looked at again for every decision of the hands that follow it."""
# Before any evidence: as if a player had had this many chances, and drawn by choice at this many.
_PRIOR_CHANCES, _PRIOR_DRAWS = 3.0, 0.12


@dataclass(frozen=True, eq=False)
class OpenHand:
    shuffle: Shuffle
    history: History
    choices: Floats
    """How often each seat could have begun to draw by choice, and below that how often it did."""


def recent_hands(view: DrawView) -> list[OpenHand]:
    return list(map(_opened, islice(reversed(view.finished), _HANDS_REMEMBERED)))


def draw_rates(players: int, hands: list[OpenHand]) -> Floats:
    """For each seat, the chance that it starts to draw although it holds a match."""
    chances, draws = sum((hand.choices for hand in hands), np.zeros((2, players)))
    return np.asarray((draws + _PRIOR_DRAWS) / (chances + _PRIOR_CHANCES))


@lru_cache(HANDS_CACHED)
def _opened(hand: DrawHand) -> OpenHand:
    shuffle, history = shuffle_of(hand), history_of(hand.events, hand.options)
    choices, drawing_on = np.zeros((2, hand.options.players)), False
    all_faced = situations(new_position(hand.options), shuffle, history)
    for step, faced in zip(history, all_faced, strict=True):
        has_choice = faced.can_play and faced.can_draw
        if has_choice and not drawing_on:
            choices[:, step.seat] += 1, step.action == DRAW
        drawing_on = has_choice and step.action == DRAW
    return OpenHand(shuffle, history, choices)
