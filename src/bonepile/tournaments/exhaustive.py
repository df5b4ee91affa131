"""Every way to seat a small field so that no two at a table have met. Sets of members are bits."""

from collections.abc import Iterator, Sequence

Groups = list[list[int]]


class Search:
    """All its searches together stop after so many steps."""

    def __init__(self, sizes: Sequence[int], steps: int) -> None:
        self._sizes, self._steps = list(sizes), steps

    def seatings(self, new_to: Sequence[int]) -> Iterator[Groups]:
        """`new_to` has, for each member, those that it has not met."""
        return self._begun(new_to, (1 << len(new_to)) - 1, self._sizes)

    def allows_another(self, new_to: Sequence[int], groups: Groups) -> bool:
        """Whether such a seating is found for the round after these groups."""
        after = list(new_to)
        for group in groups:
            met = sum(1 << member for member in group)
            for member in group:
                after[member] &= ~met
        return any(self.seatings(after))

    def _begun(self, new_to: Sequence[int], free: int, sizes: list[int]) -> Iterator[Groups]:
        if not free:
            yield []
            return
        members = (member for member in range(len(new_to)) if free >> member & 1)
        first = min(members, key=lambda member: (new_to[member] & free).bit_count())
        free ^= 1 << first
        for size in sorted(set(sizes)):
            later = list(sizes)
            later.remove(size)
            for others in self._strangers(new_to, free & new_to[first], size - 1):
                rest = free ^ sum(1 << member for member in others)
                for groups in self._begun(new_to, rest, later):
                    yield [[first, *others], *groups]

    def _strangers(self, new_to: Sequence[int], among: int, count: int) -> Iterator[list[int]]:
        if not count:
            yield []
            return
        while among.bit_count() >= count and self._steps > 0:
            self._steps -= 1
            member = among.bit_length() - 1
            among ^= 1 << member
            for others in self._strangers(new_to, among & new_to[member], count - 1):
                yield [member, *others]
