"""The exact odds of a hand for every number of dice at once, and the club player's use of them."""

import numpy as np

from bonepile.bots.diominoes.kernel import MOST_DICE, Position, lean, totals_covered
from bonepile.rules.diominoes.totals import throws_showing

MOST_TOTAL = 6 * MOST_DICE
CHANCE = np.array(
    [
        [throws_showing(dice)[total] / 6**dice for total in range(MOST_TOTAL + 1)]
        for dice in range(MOST_DICE + 1)
    ]
)
"""`CHANCE[dice, total]`."""

# Odds are four counts of throws out of 6**4, in 16 bits each, so that one addition sums them all.
_A_THROW: float = 1 / 6**MOST_DICE
_ODDS_OF_TOTAL = sum(
    np.rint(CHANCE[dice] / _A_THROW).astype(np.int64) << 16 * (dice - 1)
    for dice in range(1, MOST_DICE + 1)
)
_BITS_OF_BYTE = np.arange(256)[:, None] >> np.arange(8) & 1
_ODDS_OF_BYTE = np.ascontiguousarray(np.asarray(_ODDS_OF_TOTAL)[1:].reshape(3, 8) @ _BITS_OF_BYTE.T)


@lean
def odds_of(totals: int) -> int:
    """The packed odds of throwing one of the totals. Those of up to 15 hands may be added up."""
    low, middle, high = totals >> 1 & 255, totals >> 9 & 255, totals >> 17 & 255
    return int(_ODDS_OF_BYTE[0, low] + _ODDS_OF_BYTE[1, middle] + _ODDS_OF_BYTE[2, high])


@lean
def hand_odds(position: Position, seat: int, held: int) -> int:
    return odds_of(totals_covered(position, seat, held))


@lean
def chance(odds: int, dice: int) -> float:
    return (odds >> 16 * (dice - 1) & 0xFFFF) * _A_THROW


@lean
def best_dice(odds: int, most_dice: int) -> int:
    """The likeliest number of dice; of equals, the most."""
    best = most_dice
    for dice in range(most_dice - 1, 0, -1):
        if chance(odds, dice) > chance(odds, best):
            best = dice
    return best


@lean
def cover(odds: int, most_dice: int) -> float:
    """The club player's measure of a hand: its best chance, and half its mean chance."""
    best = every = 0.0
    for dice in range(1, most_dice + 1):
        best = max(best, chance(odds, dice))
        every += chance(odds, dice)
    return best + 0.5 * every / most_dice
