"""Timetables with the fewest repeats, for as long as the field stays as it is."""

from collections.abc import Sequence

from bonepile.tournaments.matching import Pair, pair_of

_FIELDS = {4: (2, (1, 1)), 8: (2, (1, 1, 0)), 9: (3, (2, 0)), 16: (2, (1, 1, 0, 0))}
"""By size, a finite field's prime, and its x to the next power in terms of the lower powers."""
_WHIST_STEPS = ((1, 2), (2, 4), (6, 7), (3, 6), (4, 3), (7, 5), (5, 1))
"""Each round, the bits in which a player's number differs from the partner's and an opponent's."""


def circle_round(size: int, number: int) -> set[Pair]:
    """The circle method, for an even size: the last stays put and the others move round it."""
    moving = size - 1
    facing = ((place, (number - place) % moving) for place in range(moving))
    return {pair_of(one, moving if other == one else other) for one, other in facing}


def whist_for_eight(number: int) -> list[list[int]]:
    """Two tables, partners side by side. In seven rounds all are partners once and opponents twice.

    No opponent comes again before round 4.
    """
    partner, opponent = _WHIST_STEPS[number % len(_WHIST_STEPS)]
    first = [0, partner, opponent, opponent ^ partner]
    other = min(set(range(8)).difference(first))
    return [first, [player ^ other for player in first]]


def shifted_tables(sizes: Sequence[int], number: int) -> list[list[int]]:
    """Each round, each seat's players move on by their own number of tables.

    Where the number of tables is a prime or in `_FIELDS`, and no less than the number of seats,
    nobody meets twice for as many rounds as there are tables. A square has one round more.
    The players are numbered seat by seat, so the sizes may differ by one.
    """
    tables, players = len(sizes), sum(sizes)
    if number == tables and players == tables * tables:
        return [list(range(first, first + tables)) for first in range(0, players, tables)]
    seated: list[list[int]] = [[] for _ in sizes]
    for player in range(players):
        seat, start = divmod(player, tables)
        seated[_moved(tables, start, seat % tables, number % tables)].append(player)
    return seated


def _moved(size: int, start: int, step: int, times: int) -> int:
    """start + step * times, in the field of that size if there is one."""
    if size not in _FIELDS:
        return (start + step * times) % size
    prime, overflow = _FIELDS[size]
    powers = [prime**power for power in range(len(overflow))]
    total, term = ([number // power % prime for power in powers] for number in (start, step))
    for power in powers:
        total = [own + times // power % prime * more for own, more in zip(total, term, strict=True)]
        term = [low + term[-1] * more for low, more in zip([0, *term[:-1]], overflow, strict=True)]
    return sum(digit % prime * power for digit, power in zip(total, powers, strict=True))
