"""Guesses at the whole shuffle, each as often as the evidence makes it likely.

They come from a Metropolis chain that swaps two tiles at a time. It may pass through disproved
shuffles, because between two that are possible there is not always a way round; it yields none.
"""

from typing import Any

import numpy as np

from bonepile.bots.compiled import below, first_state, kernel, popcount, uniform
from bonepile.bots.draw.evidence import IMPOSSIBLE, NO_SEAT, gather
from bonepile.bots.draw.habits import drawing_habits, recent_hands
from bonepile.bots.draw.history import history_of, opener_of
from bonepile.rules.draw.hand import DrawView

_BURN_IN = 40
_DISPROOF = 6.0
_MOST_SWEEPS = 200
_LOG_DRAWING_ON = float(np.log(0.7))


class Guesser:
    def __init__(self, view: DrawView, seed: int) -> None:
        self.history = history_of(view.events)
        self.opener = opener_of(self.history, view.to_move)
        self.recent_hands = recent_hands(view)
        self.evidence = gather(view, self.history)
        self._log_habits = np.log(drawing_habits(view, self.recent_hands))
        self._state = first_state(seed)
        self.guess(_BURN_IN)

    def guess(self, count: int) -> tuple[Any, Any]:
        """Some shuffles, and the log of the likelihood that each was given."""
        shuffles = np.empty((count, len(self.evidence.shuffle)), np.uint8)
        logs = np.empty(count)
        self._state = _walk(*self.evidence, self._log_habits, self._state, shuffles, logs)
        return shuffles, logs


@kernel
def _walk(
    shuffle: Any,
    owners: Any,
    places: Any,
    clues: Any,
    same_turn: int,
    log_habits: Any,
    state: int,
    shuffles: Any,
    logs: Any,
) -> int:
    """Go on from `shuffle`, which is left where the chain stops."""
    # The places in doubt, seat by seat, and the draws that each one's tile makes needless.
    first, sorted_places = np.zeros(NO_SEAT + 2, np.int64), np.empty_like(places)
    for seat in range(NO_SEAT + 1):
        first[seat + 1] = first[seat]
        for place in places:
            if owners[place] == seat:
                sorted_places[first[seat + 1]] = place
                first[seat + 1] += 1
    in_hands, needless = first[NO_SEAT], np.zeros(len(places), np.int64)
    weight, disproofs, drawing = 0.0, 0, np.zeros(NO_SEAT + 1)
    for i in range(len(places)):
        clue = clues[sorted_places[i], shuffle[sorted_places[i]]]
        weight, disproofs, needless[i] = weight + clue.weight, disproofs + clue.verdict, clue.draws

    def log_of_draws(seat: int) -> float:
        mask = 0
        for i in range(first[seat], min(first[seat + 1], in_hands)):
            mask |= needless[i]
        if not mask:
            return 0.0
        drew_on = popcount(mask & mask << 1 & same_turn)
        return float(drew_on * _LOG_DRAWING_ON + (popcount(mask) - drew_on) * log_habits[seat])

    for seat in range(NO_SEAT):
        drawing[seat] = log_of_draws(seat)

    for guess in range(len(shuffles)):
        for _ in range(_MOST_SWEEPS):
            for _ in range(2 * in_hands):
                state, i = below(state, in_hands)
                state, j = below(state, len(places))
                here, there = sorted_places[i], sorted_places[j]
                old_i, new_i = clues[here, shuffle[here]], clues[here, shuffle[there]]
                old_j, new_j = clues[there, shuffle[there]], clues[there, shuffle[here]]
                if max(new_i.verdict, new_j.verdict) == IMPOSSIBLE:
                    continue
                more_disproofs = new_i.verdict + new_j.verdict - old_i.verdict - old_j.verdict
                gain = new_i.weight + new_j.weight - old_i.weight - old_j.weight
                one, other = owners[here], owners[there]
                drawing_one, drawing_other = drawing[one], drawing[other]
                needless[i], needless[j] = new_i.draws, new_j.draws
                if new_i.draws != old_i.draws or new_j.draws != old_j.draws:
                    drawing_one, drawing_other = log_of_draws(one), log_of_draws(other)
                change = gain - _DISPROOF * more_disproofs + drawing_one - drawing[one]
                change += (drawing_other - drawing[other]) * (one != other)
                state, lot = uniform(state)
                if change >= 0 or lot < np.exp(change):
                    shuffle[here], shuffle[there] = shuffle[there], shuffle[here]
                    drawing[one], drawing[other] = drawing_one, drawing_other
                    weight, disproofs = weight + gain, disproofs + more_disproofs
                else:
                    needless[i], needless[j] = old_i.draws, old_j.draws
            if not disproofs:
                break
        for i in range(in_hands, len(places) - 1):
            state, ahead = below(state, len(places) - i)
            here, there = sorted_places[i], sorted_places[i + ahead]
            shuffle[here], shuffle[there] = shuffle[there], shuffle[here]
        for place in range(len(shuffle)):
            shuffles[guess, place] = shuffle[place]
        logs[guess] = weight
        for seat in range(NO_SEAT):
            logs[guess] += drawing[seat]
    return state
