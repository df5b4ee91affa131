"""An exact search for one choice for each item, where places have room for only so many.

Room is a bipartite matching. Exclusions and needs are met by branching on one that the matching
breaks. A set of choices is a bit mask of their numbers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from bonepile.records.stories.story import MOST_SEARCH_STEPS, TooHard

_FIRST_TRY = 40
"""Steps before the search starts again, with what failed most going first. It grows by half."""
_FEW = 4
"""A need with more choices left than this hardly ever rules anything out."""

Matching = dict[int, int]
"""Each item's choice."""


class Budget:
    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > MOST_SEARCH_STEPS:
            raise TooHard


class Search:
    def __init__(self, room: Sequence[int], places: Sequence[Sequence[int]]) -> None:
        """`places` has the place of each choice of each item. Choices are numbered in order."""
        self._room = room
        self._place = [place for own in places for place in own]
        self._item = [item for item, own in enumerate(places) for _ in own]
        self._of_item = [0] * len(places)
        for choice, item in enumerate(self._item):
            self._of_item[item] |= 1 << choice
        self._excluded = [0] * len(self._item)
        self._needs: list[int] = []
        self._failures = Counter[int]()
        self._random = Random(0)

    def exclude(self, one: int, other: int) -> None:
        self._excluded[one] |= 1 << other
        self._excluded[other] |= 1 << one

    def need(self, choices: Sequence[int]) -> None:
        """At least one of these must be made."""
        self._needs.append(sum(1 << choice for choice in choices))

    def solve(self, budget: Budget) -> list[int] | None:
        """The choices, or None if it is proved that there are none."""
        for tries in count():
            open_branches: list[tuple[int, Matching, int]] = [((1 << len(self._item)) - 1, {}, -1)]
            for _ in range(int(_FIRST_TRY * 1.5**tries) + 2 * len(self._of_item)):
                if not open_branches:
                    return None
                budget.spend()
                alive, start, item = open_branches.pop()
                alive = self._narrowed(alive)
                if not alive or (matching := self._matched(alive, start)) is None:
                    self._failures[item] += 1
                    continue
                if not (branch := self._branch(alive, matching)):
                    return list(matching.values())
                item = self._item[branch.bit_length() - 1]
                open_branches.append((alive & ~branch, matching, item))
                open_branches.append((alive & ~(self._of_item[item] & ~branch), matching, item))
        raise AssertionError

    def _narrowed(self, alive: int) -> int:
        """Without the choices that would leave an item or a need with none."""
        before = 0
        while alive != before:
            before = alive
            for need in (*self._of_item, *self._needs):
                if not (left := need & alive):
                    return 0
                if left.bit_count() <= _FEW:
                    ruled_out = alive
                    for choice in _members(left):
                        rivals = self._of_item[self._item[choice]] & ~(1 << choice)
                        ruled_out &= self._excluded[choice] | rivals
                    alive &= ~ruled_out
        return alive

    def _matched(self, alive: int, start: Matching) -> Matching | None:
        """Keeps what it can of `start`, and adds each other item by an augmenting path."""
        matching = {item: choice for item, choice in start.items() if alive >> choice & 1}
        taken: list[list[int]] = [[] for _ in self._room]
        for item, choice in matching.items():
            taken[self._place[choice]].append(item)

        def seated(item: int, tried: set[int]) -> bool:
            choices = _members(alive & self._of_item[item])
            ordered = sorted(choices, key=lambda each: not has_room(self._place[each]))
            for choice in ordered:
                if (place := self._place[choice]) in tried:
                    continue
                tried.add(place)
                if not has_room(place):
                    moved = next((other for other in taken[place] if seated(other, tried)), None)
                    if moved is None:
                        continue
                    taken[place].remove(moved)
                taken[place].append(item)
                matching[item] = choice
                return True
            return False

        def has_room(place: int) -> bool:
            return len(taken[place]) < self._room[place]

        waiting = [item for item in range(len(self._of_item)) if item not in matching]
        self._random.shuffle(waiting)
        return matching if all(seated(item, set()) for item in waiting) else None

    def _branch(self, alive: int, matching: Matching) -> int:
        """Some of one item's choices, to try and then to do without. 0 if nothing is broken."""
        made = sum(1 << choice for choice in matching.values())
        branches = [1 << choice for choice in matching.values() if self._excluded[choice] & made]
        for need in self._needs:
            if not need & made:
                branches.append(
                    need & alive & self._of_item[self._item[(need & alive).bit_length() - 1]]
                )

        def urgency(branch: int) -> float:
            item = self._item[branch.bit_length() - 1]
            left = (alive & self._of_item[item]).bit_count()
            return (self._failures[item] + 1 + self._random.random()) / left if left > 1 else 0

        return max(branches, key=urgency, default=0)


def _members(choices: int) -> Iterator[int]:
    while choices:
        lowest = choices & -choices
        yield lowest.bit_length() - 1
        choices ^= lowest
