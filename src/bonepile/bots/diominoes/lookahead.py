"""One throw ahead on a known deal: every total, answered by every seat, and then appraised.

An eager seat plays by the club player's rules. Any other plays for the network's net points.
Each function that takes `after` writes the positions that it reaches there.
"""

import numpy as np

from bonepile.bots.compiled import Array, lowest_bit, popcount
from bonepile.bots.diominoes.kernel import (
    IN_PLAY,
    PASSED,
    UNANSWERED,
    Position,
    layable,
    lean,
    seat_after,
    settle,
    stop,
)
from bonepile.bots.diominoes.network import Network, Workspace, appraise
from bonepile.bots.diominoes.odds import CHANCE, MOST_TOTAL, best_dice, chance, cover, hand_odds
from bonepile.rules.diominoes.scoring import THROWER_POINTS

STOPPED = 0
"""As an index into `after`, beside the totals; and as a choice, beside the numbers of dice."""
_ANSWERED, _TRIAL, AFTER_LENGTH = range(MOST_TOTAL + 1, MOST_TOTAL + 4)


@lean
def net_value(position: Position, seat: int) -> float:
    """The seat's expected points, less the mean of the others'."""
    everyone = 0.0
    for other in range(position.players):
        everyone += position.value[other]
    return float(position.value[seat] - (everyone - position.value[seat]) / (position.players - 1))


@lean
def rank_scraps(
    position: Position, work: Workspace, network: Network, after: Array[Position]
) -> None:
    """Fill `work.scrap_worth`. Which tile a seat can best spare hardly depends on the total."""
    after[_TRIAL] = position
    trial = after[_TRIAL]
    trial.run += 1
    for seat in range(position.players):
        held = position.held[seat]
        rest = held if popcount(held) > 1 and position.answers[seat] == UNANSWERED else 0
        while rest:
            slot = lowest_bit(rest)
            if work.eager[seat]:
                odds = hand_odds(position, seat, held ^ 1 << slot)
                work.scrap_worth[seat, slot] = cover(odds, position.most_dice)
            else:
                trial.held[seat] = held ^ 1 << slot
                appraise(trial, work, network)
                work.scrap_worth[seat, slot] = net_value(trial, seat)
            rest &= rest - 1
        trial.held[seat] = held


@lean
def best_scrap(work: Workspace, seat: int, slots: int) -> int:
    """Of these slots, the one that the seat would rather be rid of; PASSED if there is none."""
    best = PASSED
    while slots:
        slot = lowest_bit(slots)
        if best == PASSED or work.scrap_worth[seat, slot] > work.scrap_worth[seat, best]:
            best = slot
        slots &= slots - 1
    return best


@lean
def resolve(
    position: Position,
    total: int,
    work: Workspace,
    network: Network,
    after: Array[Position],
    index: int,
) -> None:
    """Let the seats that have yet to answer do so, into `after[index]`. Rank their scraps first."""
    after[_ANSWERED] = position
    answered = after[_ANSWERED]
    for seat in range(position.players):
        if position.answers[seat] == UNANSWERED:
            answered.answers[seat] = best_scrap(work, seat, layable(position, seat, total))
    after[index] = answered
    settle(after[index])
    appraise(after[index], work, network)
    seat = position.thrower
    for _ in range(position.players - 1):
        seat = seat_after(position, seat)
        if work.eager[seat] or position.answers[seat] == answered.answers[seat]:
            continue
        if answered.answers[seat] != PASSED:
            after[_TRIAL] = answered
            trial = after[_TRIAL]
            trial.answers[seat] = PASSED
            settle(trial)
            appraise(trial, work, network)
            if net_value(trial, seat) > net_value(after[index], seat):
                answered.answers[seat] = PASSED
                after[index] = trial


@lean
def expand(
    position: Position,
    fewest: int,
    most: int,
    work: Workspace,
    network: Network,
    after: Array[Position],
) -> None:
    """Reach the position after a stop, and after each total of `fewest` to `most` dice."""
    after[STOPPED] = position
    if position.run:
        stop(after[STOPPED])
        appraise(after[STOPPED], work, network)
    if most:
        rank_scraps(position, work, network, after)
        for total in range(fewest, 6 * most + 1):
            resolve(position, total, work, network, after, total)


@lean
def back_up(position: Position, work: Workspace, network: Network, after: Array[Position]) -> int:
    """Set `position.value` from those a throw later. Returns the thrower's dice, or STOPPED."""
    thrower, choice = position.thrower, STOPPED
    if position.ending != IN_PLAY:
        appraise(position, work, network)
        return STOPPED
    safe = position.scores_before[thrower] + position.points[thrower]
    if safe + THROWER_POINTS * position.run >= position.target:
        fewest = most = choice
    elif work.eager[thrower]:
        fewest = most = _club_choice(position)
    else:
        fewest, most = 1, position.most_dice
    expand(position, fewest, most, work, network, after)
    best = -np.inf
    if position.run and fewest != most:
        best = net_value(after[STOPPED], thrower)
    for dice in range(max(fewest, 1), most + 1):
        expected = 0.0
        for total in range(dice, 6 * dice + 1):
            expected += CHANCE[dice, total] * net_value(after[total], thrower)
        if expected > best:
            best, choice = expected, dice
    for seat in range(position.players):
        expected = 0.0
        for total in range(choice, 6 * choice + 1):  # no dice always show 0, which is STOPPED
            expected += CHANCE[choice, total] * after[total].value[seat]
        position.value[seat] = expected
    return choice


@lean
def _club_choice(position: Position) -> int:
    held = position.held[position.thrower]
    odds = hand_odds(position, position.thrower, held)
    dice = best_dice(odds, position.most_dice)
    gain = THROWER_POINTS
    if popcount(held) == 1:
        for seat in range(position.players):
            gain += popcount(position.held[seat]) if seat != position.thrower else 0
    makes = chance(odds, dice)
    worth_it = makes * gain > (1 - makes) * THROWER_POINTS * position.run
    return dice if worth_it or not position.run else STOPPED
