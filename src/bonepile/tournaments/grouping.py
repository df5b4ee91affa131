"""Tables of three or more sides.

No matching solves that outright, so matchings begin it, a seat at a time, and swaps improve it.
Efforts are counted in steps, so that a slow machine pairs alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, combinations, islice
from random import Random

from bonepile.tournaments.exhaustive import Groups, Search
from bonepile.tournaments.matching import cheapest_assignment

_SWAPS_WEIGHED = 400_000
_MOST_SWAPS = 600
_PLACINGS_TRIED = 60_000
_ALTERNATIVES = 500
_MOST_TO_SEARCH = 40


@dataclass(frozen=True)
class Grouping:
    """Members are numbered from 0, and the groups' sizes add up to their number."""

    sizes: Sequence[int]
    costs: Sequence[Sequence[int]]
    """Of two members sharing a group; 0 for a member with itself."""
    repeat: int
    """A cost of this or more is a repeat. All the lesser costs together come to less."""
    usual_size: int
    odd_size_costs: Sequence[int]
    """Of each member being in a group of another size than the usual."""

    def cheapest(self, random: Random) -> Groups:
        """The best that is found. Members with near numbers start in one group."""
        groups = self._improved(self._matched(random), random)
        if len(self.costs) > _MOST_TO_SEARCH:
            return groups
        new_to = [
            sum(1 << other for other, cost in enumerate(row) if cost < self.repeat)
            for row in self.costs
        ]
        ahead = Search(self.sizes, _PLACINGS_TRIED)
        if not self.repeats(groups) and ahead.allows_another(new_to, groups):
            return groups
        # Either this round has a repeat or the next would. Another seating may spare both.
        found = [*islice(Search(self.sizes, _PLACINGS_TRIED).seatings(new_to), _ALTERNATIVES)]
        found.sort(key=self._total)
        lasting = (seating for seating in found if ahead.allows_another(new_to, seating))
        return next(lasting, min([groups, *found[:1]], key=self._total))

    def _total(self, groups: Groups) -> int:
        pairs = (pair for group in groups for pair in combinations(group, 2))
        at_odd_tables = chain(*(group for group in groups if len(group) != self.usual_size))
        odd = sum(self.odd_size_costs[member] for member in at_odd_tables)
        return odd + sum(self.costs[one][other] for one, other in pairs)

    def repeats(self, groups: Groups) -> int:
        pairs = (pair for group in groups for pair in combinations(group, 2))
        return sum(self.costs[one][other] // self.repeat for one, other in pairs)

    def cost_in(self, member: int, group: Sequence[int], size: int) -> int:
        own = self.costs[member]
        odd = self.odd_size_costs[member] if size != self.usual_size else 0
        return odd + sum(own[other] for other in group)

    def _matched(self, random: Random) -> Groups:
        starts = [sum(self.sizes[:at]) for at in range(len(self.sizes))]
        groups = [[start] for start in starts]
        for seat in range(1, max(self.sizes)):
            unfilled = [at for at, size in enumerate(self.sizes) if size > seat]
            members = [starts[at] + seat for at in unfilled]
            costs = [
                [self.cost_in(member, groups[at], self.sizes[at]) for at in unfilled]
                for member in members
            ]
            for row, column in cheapest_assignment(costs, random).items():
                groups[unfilled[column]].append(members[row])
        return groups

    def _improved(self, groups: Groups, random: Random) -> Groups:
        """A tabu search while there are repeats, and then every swap that still saves anything."""
        if len(groups) == 1:
            return groups
        search = _Swaps(self, groups)
        best, least = search.groups(), search.total
        rests_until = [0] * len(self.costs)
        for step in range(min(_MOST_SWAPS, _SWAPS_WEIGHED // (4 * len(self.costs)))):
            if not (repeating := search.repeating()):
                best = search.groups()
                break
            movers = random.sample(repeating, min(4, len(repeating)))
            swaps = [
                (change, one, other)
                for one in movers
                for change, other in search.changes(one)
                if max(rests_until[one], rests_until[other]) <= step
                or search.total + change < least
            ]
            if swaps:
                _, one, other = min(swaps, key=lambda swap: swap[0])
                search.swap(one, other)
                rests_until[one] = rests_until[other] = step + random.randint(2, 4)
                if search.total < least:
                    best, least = search.groups(), search.total
        search = _Swaps(self, best)
        for _ in range(_SWAPS_WEIGHED // len(self.costs) ** 2):
            before = search.total
            for one in range(len(self.costs)):
                change, other = min(search.changes(one))
                if change < 0:
                    search.swap(one, other)
            if search.total == before:
                break
        return search.groups()


class _Swaps:
    """Groups that know what any swap would cost."""

    def __init__(self, grouping: Grouping, groups: Groups) -> None:
        self._costs, self._repeat = grouping.costs, grouping.repeat
        members = range(len(self._costs))
        homes = {member: at for at, group in enumerate(groups) for member in group}
        self._homes = [homes[member] for member in members]
        self._cost_in = [
            [grouping.cost_in(member, group, len(group)) for member in members] for group in groups
        ]
        self.total = 0
        """What the swaps so far have changed."""

    def groups(self) -> Groups:
        groups: Groups = [[] for _ in self._cost_in]
        for member, home in enumerate(self._homes):
            groups[home].append(member)
        return groups

    def repeating(self) -> list[int]:
        homes = enumerate(self._homes)
        return [member for member, home in homes if self._cost_in[home][member] >= self._repeat]

    def changes(self, one: int) -> list[tuple[int, int]]:
        """What swapping it with each member of another group would add."""
        cost_in, home, costs = self._cost_in, self._homes[one], self._costs[one]
        here = cost_in[home]
        moving = [there[one] - here[one] for there in cost_in]
        return [
            (moving[away] + here[other] - cost_in[away][other] - 2 * costs[other], other)
            for other, away in enumerate(self._homes)
            if away != home
        ]

    def swap(self, one: int, other: int) -> None:
        home, away = self._homes[one], self._homes[other]
        here, there = self._cost_in[home], self._cost_in[away]
        self.total += there[one] - here[one] + here[other] - there[other]
        self.total -= 2 * self._costs[one][other]
        for member, (out, back) in enumerate(
            zip(self._costs[one], self._costs[other], strict=True)
        ):
            here[member] += back - out
            there[member] += out - back
        self._homes[one], self._homes[other] = away, home
