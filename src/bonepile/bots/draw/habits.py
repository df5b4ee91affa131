"""What finished hands, which are open to everyone, show about each player."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np

from bonepile.bots.compiled import kernel
from bonepile.bots.draw.history import History, Shuffle, history_of, replay, shuffle_of
from bonepile.bots.draw.table import DRAW, OPEN, Table, can_draw, make, new_table, plays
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


def recent_hands(view: DrawView) -> list[OpenHand]:
    return list(map(_opened, islice(reversed(view.finished), _HANDS_REMEMBERED)))


@lru_cache(HANDS_CACHED)
def _opened(hand: DrawHand) -> OpenHand:
    history = history_of(hand.events)
    return OpenHand(shuffle_of(hand, history), history)


def drawing_habits(view: DrawView, hands: list[OpenHand]) -> Any:
    """For each seat, the chance that it starts to draw although it holds a match."""
    chances, draws = np.zeros((2, view.options.players))
    table = new_table(view.options)
    for hand in hands:
        _count_draws_by_choice(table, hand.shuffle, hand.history, chances, draws)
    return (draws + _PRIOR_DRAWS) / (chances + _PRIOR_CHANCES)


@kernel
def _count_draws_by_choice(
    table: Table, shuffle: Shuffle, history: History, chances: Any, draws: Any
) -> None:
    replay(table, shuffle, history[:0], history[0].seat)
    drawing_on = False
    for event in history:
        has_choice = event.kind != OPEN and plays(table) != 0 and can_draw(table)
        if has_choice and not drawing_on:
            chances[event.seat] += 1
            draws[event.seat] += event.kind == DRAW
        drawing_on = has_choice and event.kind == DRAW
        make(table, event.kind, event.tile)
