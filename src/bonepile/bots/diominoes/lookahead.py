"""One throw ahead on a known deal: every total, answered by every seat, and then appraised.

An eager seat plays by the club player's rules. Any other plays for the network's net points.
Each function that takes `after` writes the tables that it reaches there.
"""

import numpy as np

from bonepile.bots.compiled import lowest_bit, popcount
from bonepile.bots.diominoes.kernel import (
    IN_PLAY,
    PASSED,
    UNANSWERED,
    Table,
    Tables,
    inner,
    layable,
    lean,
    seat_after,
    settle,
    stop,
)
from bonepile.bots.diominoes.network import Mind, Network, appraise
from bonepile.bots.diominoes.odds import CHANCE, MOST_TOTAL, best_dice, chance, cover, hand_odds
from bonepile.rules.diominoes.scoring import THROWER_POINTS

STOPPED = 0
"""As an index into `after`, beside the totals; and as a choice, beside the numbers of dice."""
_ANSWERED, _TRIAL, AFTER_LENGTH = range(MOST_TOTAL + 1, MOST_TOTAL + 4)


@lean
def net_value(table: Table, seat: int) -> float:
    """The seat's expected points, less the mean of the others'."""
    everyone = 0.0
    for other in range(table.players):
        everyone += table.value[other]
    return float(table.value[seat] - (everyone - table.value[seat]) / (table.players - 1))


@lean
def rank_scraps(table: Table, mind: Mind, network: Network, after: Tables) -> None:
    """Fill `mind.liking`. Which tile a seat can best spare hardly depends on the total."""
    after[_TRIAL] = table
    trial = after[_TRIAL]
    trial.run += 1
    for seat in range(table.players):
        held = table.held[seat]
        rest = held if popcount(held) > 1 and table.answers[seat] == UNANSWERED else 0
        while rest:
            slot = lowest_bit(rest)
            if mind.eager[seat]:
                odds = hand_odds(table, seat, held ^ 1 << slot)
                mind.liking[seat, slot] = cover(odds, table.most_dice)
            else:
                trial.held[seat] = held ^ 1 << slot
                appraise(trial, mind, network)
                mind.liking[seat, slot] = net_value(trial, seat)
            rest &= rest - 1
        trial.held[seat] = held


@lean
def favourite(mind: Mind, seat: int, slots: int) -> int:
    """Of these slots, the one that the seat would rather be rid of; PASSED if there is none."""
    best = PASSED
    while slots:
        slot = lowest_bit(slots)
        if best == PASSED or mind.liking[seat, slot] > mind.liking[seat, best]:
            best = slot
        slots &= slots - 1
    return best


@lean
def resolve(
    table: Table, total: int, mind: Mind, network: Network, after: Tables, index: int
) -> None:
    """Let the seats that have yet to answer do so, into `after[index]`. Rank their scraps first."""
    after[_ANSWERED] = table
    answered = after[_ANSWERED]
    for seat in range(table.players):
        if table.answers[seat] == UNANSWERED:
            answered.answers[seat] = favourite(mind, seat, layable(table, seat, total))
    after[index] = answered
    settle(after[index])
    appraise(after[index], mind, network)
    seat = table.thrower
    for _ in range(table.players - 1):
        seat = seat_after(table, seat)
        if mind.eager[seat] or table.answers[seat] == answered.answers[seat]:
            continue
        if answered.answers[seat] != PASSED:
            after[_TRIAL] = answered
            trial = after[_TRIAL]
            trial.answers[seat] = PASSED
            settle(trial)
            appraise(trial, mind, network)
            if net_value(trial, seat) > net_value(after[index], seat):
                answered.answers[seat] = PASSED
                after[index] = trial


@lean
def expand(
    table: Table, fewest: int, most: int, mind: Mind, network: Network, after: Tables
) -> None:
    """Reach the table after a stop, and after each total of `fewest` to `most` dice."""
    after[STOPPED] = table
    if table.run:
        stop(after[STOPPED])
        appraise(after[STOPPED], mind, network)
    if most:
        rank_scraps(table, mind, network, after)
        for total in range(fewest, 6 * most + 1):
            resolve(table, total, mind, network, after, total)


@lean
def back_up(table: Table, mind: Mind, network: Network, after: Tables) -> int:
    """Set `table.value` from the tables a throw later. Returns the thrower's dice, or STOPPED."""
    thrower, choice = table.thrower, STOPPED
    if table.ending != IN_PLAY:
        appraise(table, mind, network)
        return STOPPED
    safe = table.scores_before[thrower] + table.points[thrower]
    if safe + THROWER_POINTS * table.run >= table.target:
        fewest = most = choice
    elif mind.eager[thrower]:
        fewest = most = _club_choice(table)
    else:
        fewest, most = 1, table.most_dice
    expand(table, fewest, most, mind, network, after)
    best = -np.inf
    if table.run and fewest != most:
        best = net_value(after[STOPPED], thrower)
    for dice in range(max(fewest, 1), most + 1):
        expected = 0.0
        for total in range(dice, 6 * dice + 1):
            expected += CHANCE[dice, total] * net_value(after[total], thrower)
        if expected > best:
            best, choice = expected, dice
    for seat in range(table.players):
        expected = 0.0
        for total in range(choice, 6 * choice + 1):  # no dice always show 0, which is STOPPED
            expected += CHANCE[choice, total] * after[total].value[seat]
        table.value[seat] = expected
    return choice


@inner
def _club_choice(table: Table) -> int:
    held = table.held[table.thrower]
    odds = hand_odds(table, table.thrower, held)
    dice = best_dice(odds, table.most_dice)
    gain = THROWER_POINTS
    if popcount(held) == 1:
        for seat in range(table.players):
            gain += popcount(table.held[seat]) if seat != table.thrower else 0
    makes = chance(odds, dice)
    worth_it = makes * gain > (1 - makes) * THROWER_POINTS * table.run
    return dice if worth_it or not table.run else STOPPED
