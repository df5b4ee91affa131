"""Choosing partners with an eye on the opponents that they will then have."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from bonepile.tournaments.history import History, Side

_SWAPS_WEIGHED = 60_000
_MOST_SWAPS = 300
_MOVERS = 3
# Each cost is more than all the lesser ones can add up to. Having met in the other role costs 1.
_OPPONENT_AGAIN, _PARTNER_AGAIN, _LEFT_OVER_AGAIN = 1 << 20, 1 << 40, 1 << 60


def better_teams(
    tables: Sequence[Sequence[Side]], field: Sequence[int], history: History, random: Random
) -> list[Side]:
    """The sides after a tabu search that swaps people between seats, and with those on a bye."""
    seats = _Seats(tables, field, history)
    best, change, least = seats.sides(), 0, 0
    rests_until = dict.fromkeys(field, 0)
    for step in range(min(_MOST_SWAPS, _SWAPS_WEIGHED // (_MOVERS * len(field)))):
        if not (repeating := seats.repeating()):
            break
        swaps = [
            (added, one, other)
            for one in random.sample(repeating, min(_MOVERS, len(repeating)))
            for other in random.sample(field, len(field))
            if (added := seats.change(one, other)) is not None
            and (max(rests_until[one], rests_until[other]) <= step or change + added < least)
        ]
        if swaps:
            added, one, other = min(swaps, key=lambda swap: swap[0])
            seats.swap(one, other)
            rests_until[one] = rests_until[other] = step + random.randint(1, 3)
            if (change := change + added) < least:
                best, least = seats.sides(), change
    return best


class _Seats:
    """Every seat of the round, numbered through, and then one for each bye. Bots never move."""

    def __init__(
        self, tables: Sequence[Sequence[Side]], field: Sequence[int], history: History
    ) -> None:
        self._history = history
        sitting: list[int | None] = []
        self._sides: list[range] = []
        self._partners: list[list[int]] = []
        self._opponents: list[list[int]] = []
        self._left_over: set[int] = set()
        for table in tables:
            seated = enumerate(chain(*table), len(sitting))
            people = [seat for seat, entrant in seated if entrant is not None]
            for side in table:
                own = range(len(sitting), len(sitting) + len(side))
                sitting += side
                self._sides.append(own)
                self._partners += [
                    [at for at in people if at in own and at != seat] for seat in own
                ]
                self._opponents += [[at for at in people if at not in own]] * len(side)
                self._left_over.update(own if None in side else ())
        for entrant in sorted(set(field).difference(sitting)):
            self._left_over.add(len(sitting))
            sitting.append(entrant)
            self._partners.append([])
            self._opponents.append([])
        self._seat_of = {each: at for at, each in enumerate(sitting) if each is not None}
        self._person_at = {at: each for each, at in self._seat_of.items()}

    def sides(self) -> list[Side]:
        return [tuple(map(self._person_at.get, side)) for side in self._sides]

    def repeating(self) -> list[int]:
        return [
            each for each in self._seat_of if self._cost(each) % _LEFT_OVER_AGAIN >= _OPPONENT_AGAIN
        ]

    def change(self, one: int, other: int) -> int | None:
        """What swapping them would add. None if it would change nothing."""
        seat, other_seat = self._seat_of[one], self._seat_of[other]
        if other_seat == seat or other_seat in self._partners[seat]:
            return None
        before = self._cost(one) + self._cost(other)
        self.swap(one, other)
        after = self._cost(one) + self._cost(other)
        self.swap(one, other)
        return after - before

    def swap(self, one: int, other: int) -> None:
        seat, other_seat = self._seat_of[one], self._seat_of[other]
        self._seat_of[one], self._seat_of[other] = other_seat, seat
        self._person_at[seat], self._person_at[other_seat] = other, one

    def _cost(self, entrant: int) -> int:
        history, seat = self._history, self._seat_of[entrant]
        partnered, opposed = history.partnered[entrant].get, history.opposed[entrant].get
        cost = _LEFT_OVER_AGAIN * history.left_over[entrant] if seat in self._left_over else 0
        for at in self._partners[seat]:
            other = self._person_at[at]
            cost += _PARTNER_AGAIN * partnered(other, 0) + opposed(other, 0)
        for at in self._opponents[seat]:
            other = self._person_at[at]
            cost += _OPPONENT_AGAIN * opposed(other, 0) + partnered(other, 0)
        return cost
