"""Guesses at the hidden tiles, each as likely as it makes what the other seats have done.

A Metropolis walk swaps hidden tiles and changes which tile of a pair was scrapped. A thrower's
failure rules a guess out; passes, dice and scraps only weigh for or against it.
"""

from math import exp, inf, log, log1p

from bonepile.bots.compiled import below, lowest_bit, popcount, uniform
from bonepile.bots.diominoes.evidence import EAGER_DECLINES, PATIENT_DECLINES, Evidence
from bonepile.bots.diominoes.kernel import Position, lean, totals_covered
from bonepile.bots.diominoes.network import Workspace, clear_cache
from bonepile.bots.diominoes.odds import best_dice, chance, cover, hand_odds, odds_of

# Log likelihoods beside the natural choice, for an eager seat and for any other.
_DECLINED = log(EAGER_DECLINES), log(PATIENT_DECLINES)
_WORSE_DICE = log(0.3), log(0.5)
_BETTER_SCRAP = log(2 * 0.85), log(2 * 0.7)
_WORSE_SCRAP = log(2 * 0.15), log(2 * 0.3)
_RULED_OUT = 1000.0
_FEWEST_SWEEPS, _MOST_SWEEPS = 6, 2000


@lean
def first_guess(position: Position, evidence: Evidence, state: int) -> int:
    """Walk from a shuffle to a guess that agrees with every failure. Returns the next state."""
    for place in range(evidence.owned_count):
        state, ahead = below(state, evidence.hidden_count - place)
        _swap(position, evidence, place, place + ahead)
    for seat in range(position.players):
        for stage in range(evidence.lays[seat]):
            evidence.gone[seat, stage] = lowest_bit(evidence.pair[seat, stage])
    for sweep in range(_MOST_SWEEPS):
        if sweep >= _FEWEST_SWEEPS and _refit(position, evidence, inf) > -inf:
            break
        # A contradiction costs little at first, and now and then again, so the walk cannot stick.
        strictness = 2.0 + 2 * (sweep % 12)
        _refit(position, evidence, strictness)
        state = _sweep(position, evidence, strictness, state)
    _refit(position, evidence, _RULED_OUT)
    return state


@lean
def next_guess(position: Position, evidence: Evidence, work: Workspace, state: int) -> int:
    """Walk on, and set the others' hands, their scraps on the open throw, and who is eager."""
    for _ in range(2):
        state = _sweep(position, evidence, _RULED_OUT, state)
    for seat in range(position.players):
        if seat == evidence.seat:
            continue
        done = evidence.lays[seat] - evidence.laid_now[seat]
        position.held[seat] = (1 << position.dealt) - 1
        for stage in range(done):
            position.held[seat] ^= 1 << evidence.gone[seat, stage]
        if evidence.laid_now[seat]:
            position.answers[seat] = evidence.gone[seat, done]
        state, draw = uniform(state)
        work.eager[seat] = draw < _weigh(position, evidence, seat, _RULED_OUT)[1]
    clear_cache(work)
    return state


@lean
def _sweep(position: Position, evidence: Evidence, strictness: float, state: int) -> int:
    """Propose a change to every hidden slot and every secret scrap."""
    for place in range(evidence.owned_count):
        state, other = below(state, evidence.hidden_count)
        seat = evidence.owner[place]
        second = evidence.owner[other] if other < evidence.owned_count else seat
        _swap(position, evidence, place, other)
        state, accepted = _judge(position, evidence, seat, second, strictness, state)
        if not accepted:
            _swap(position, evidence, place, other)
    for seat in range(position.players):
        for stage in range(evidence.lays[seat] if seat != evidence.seat else 0):
            gone = evidence.gone[seat, stage]
            kept = evidence.pair[seat, stage] ^ 1 << gone
            state, tried = below(state, 3)  # always trying would only alternate between equals
            if kept and tried:
                evidence.gone[seat, stage] = lowest_bit(kept)
                state, accepted = _judge(position, evidence, seat, seat, strictness, state)
                if not accepted:
                    evidence.gone[seat, stage] = gone
    return state


@lean
def _swap(position: Position, evidence: Evidence, first: int, second: int) -> None:
    evidence.hidden[first], evidence.hidden[second] = (
        evidence.hidden[second],
        evidence.hidden[first],
    )
    for place in (first, second):
        if place < evidence.owned_count:
            position.tiles[evidence.owner[place], evidence.slot[place]] = evidence.hidden[place]


@lean
def _judge(
    position: Position, evidence: Evidence, seat: int, second: int, strictness: float, state: int
) -> tuple[int, bool]:
    """Whether to keep a change to the guess for one seat or two."""
    fit = second_fit = _weigh(position, evidence, seat, strictness)[0]
    gain = fit - evidence.fit[seat]
    if second != seat:
        second_fit = _weigh(position, evidence, second, strictness)[0]
        gain += second_fit - evidence.fit[second]
    state, draw = uniform(state)
    if gain < 0 and draw >= exp(gain):
        return state, False
    evidence.fit[seat], evidence.fit[second] = fit, second_fit
    return state, True


@lean
def _refit(position: Position, evidence: Evidence, strictness: float) -> float:
    whole = 0.0
    for seat in range(position.players):
        if seat != evidence.seat:
            evidence.fit[seat] = _weigh(position, evidence, seat, strictness)[0]
            whole += evidence.fit[seat]
    return whole


@lean
def _weigh(
    position: Position, evidence: Evidence, seat: int, strictness: float
) -> tuple[float, float]:
    """The log likelihood of the seat's moves under the guess, and the chance that it is eager."""
    contradictions = declined = worse_dice = better_scraps = worse_scraps = 0
    held = (1 << position.dealt) - 1
    for stage in range(evidence.lays[seat] + 1):
        totals = totals_covered(position, seat, held)
        contradictions += popcount(totals & evidence.failed[seat, stage])
        declined += popcount(totals & evidence.passed[seat, stage])
        if evidence.dice[seat, stage]:
            odds = odds_of(totals)
            best = chance(odds, best_dice(odds, position.most_dice))
            worse_dice += chance(odds, lowest_bit(evidence.dice[seat, stage])) < best
        if stage == evidence.lays[seat]:
            break
        gone = 1 << evidence.gone[seat, stage]
        kept = evidence.pair[seat, stage] ^ gone
        if kept:
            left = cover(hand_odds(position, seat, held ^ gone), position.most_dice)
            otherwise = cover(hand_odds(position, seat, held ^ kept), position.most_dice)
            better_scraps += left > otherwise
            worse_scraps += left < otherwise
        held ^= gone
    eager, patient = evidence.eagerness[seat], 0.0
    for times, (if_eager, if_patient) in (
        (declined, _DECLINED),
        (worse_dice, _WORSE_DICE),
        (better_scraps, _BETTER_SCRAP),
        (worse_scraps, _WORSE_SCRAP),
    ):
        eager += times * if_eager
        patient += times * if_patient
    either = max(eager, patient) + log1p(exp(-abs(eager - patient)))
    return either - (strictness * contradictions if contradictions else 0), exp(eager - either)
