"""Guesses at the whole shuffle, each as often as the evidence makes it likely.

They come from a Metropolis chain that swaps two tiles at a time. It may pass through disproved
shuffles, because between two that are possible there is not always a way round; it yields none.
"""

import numpy as np

from bonepile.bots.compiled import Array, Floats, below, first_state, kernel, popcount, uniform
from bonepile.bots.ends.evidence import IMPOSSIBLE, NO_SEAT, Evidence
from bonepile.bots.ends.history import Shuffle

_BURN_IN = 40
_DISPROOF = 6.0
_MOST_SWEEPS = 200
_LOG_DRAWING_ON = float(np.log(0.7))


class Guesser:
    def __init__(self, evidence: Evidence, draw_rates: Floats, seed: int) -> None:
        """`draw_rates`: for each seat, the chance of a draw by choice, if the rules allow one."""
        self._evidence, self._state = evidence, first_state(seed)
        self._first = np.searchsorted(evidence.owners[evidence.in_doubt], range(NO_SEAT + 2))
        self._log_rates = np.log(draw_rates)
        self.guess(_BURN_IN)

    def guess(self, count: int) -> tuple[Shuffle, Floats]:
        """Some shuffles, a row each, and the log of the likelihood that each was given."""
        shuffles, logs = np.empty((count, len(self._evidence.shuffle)), np.uint8), np.empty(count)
        known = self._evidence, self._first, self._log_rates
        self._state = _walk(*known, self._state, shuffles, logs)
        return shuffles, logs


@kernel
def _walk(
    evidence: Evidence,
    first: Array[int],
    log_rates: Array[float],
    state: int,
    shuffles: Array[int],
    logs: Array[float],
) -> int:
    """Go on from the evidence's shuffle, which is left where the chain stops.

    `first` says where each seat's places begin among those in doubt.
    """
    shuffle, owners, places, clues, same_turn, needs_a_fit = evidence
    in_hands, needless = first[NO_SEAT], np.zeros(len(places), np.int64)
    log, disproofs, fits, drawing = 0.0, 0, 1 - needs_a_fit, np.zeros(NO_SEAT + 1)
    for i in range(len(places)):
        clue = clues[places[i], shuffle[places[i]]]
        log, disproofs, needless[i] = log + clue.weight, disproofs + clue.verdict, clue.draws
        fits += clue.is_needed
    disproofs += fits == 0

    def log_of_draws(seat: int) -> float:
        mask = 0
        for i in range(first[seat], min(first[seat + 1], in_hands)):
            mask |= needless[i]
        if not mask:
            return 0.0
        drew_on = popcount(mask & mask << 1 & same_turn)
        return drew_on * _LOG_DRAWING_ON + (popcount(mask) - drew_on) * log_rates[seat]

    for seat in range(NO_SEAT):
        drawing[seat] = log_of_draws(seat)

    for guess in range(len(shuffles)):
        for _ in range(_MOST_SWEEPS):
            for _ in range(2 * in_hands):
                state, i = below(state, in_hands)
                state, j = below(state, len(places))
                here, there = places[i], places[j]
                old_i, new_i = clues[here, shuffle[here]], clues[here, shuffle[there]]
                old_j, new_j = clues[there, shuffle[there]], clues[there, shuffle[here]]
                if max(new_i.verdict, new_j.verdict) == IMPOSSIBLE:
                    continue
                more_disproofs = new_i.verdict + new_j.verdict - old_i.verdict - old_j.verdict
                more_fits = new_i.is_needed + new_j.is_needed - old_i.is_needed - old_j.is_needed
                more_disproofs += (fits + more_fits == 0) - (fits == 0)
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
                    log, disproofs, fits = log + gain, disproofs + more_disproofs, fits + more_fits
                else:
                    needless[i], needless[j] = old_i.draws, old_j.draws
            if not disproofs:
                break
        for i in range(in_hands, len(places) - 1):
            state, ahead = below(state, len(places) - i)
            here, there = places[i], places[i + ahead]
            shuffle[here], shuffle[there] = shuffle[there], shuffle[here]
        for place in range(len(shuffle)):
            shuffles[guess, place] = shuffle[place]
        logs[guess] = log
        for seat in range(NO_SEAT):
            logs[guess] += drawing[seat]
    return state
