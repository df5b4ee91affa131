"""Settling a hand by the pips left in it: which side wins, and how much."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from bonepile.rules.tiles import Tiles, pips
from bonepile.rules.words import named
from bonepile.words import Message, Words, joined

Counting = Literal["difference", "opponents", "all"]
_PIPS: "attrgetter[int]" = attrgetter("pips")


class Side(NamedTuple):
    seats: tuple[int, ...]
    pips: int
    went_out: bool

    def term(self, names: Sequence[str]) -> Message:
        return Message("ends-term", pips=self.pips, names=named(names, self.seats))


class Settlement(NamedTuple):
    held: Sequence[Tiles]
    sides: tuple[Side, ...]
    winner: Side | None
    added: tuple[Side, ...] = ()
    subtracted: tuple[Side, ...] = ()

    @property
    def total(self) -> int:
        return sum(map(_PIPS, self.added)) - sum(map(_PIPS, self.subtracted))

    @property
    def fewest(self) -> int:
        return min(map(_PIPS, self.sides))

    @property
    def points(self) -> tuple[int, ...]:
        points, total = [0] * len(self.held), self.total
        for seat in self.winner.seats if self.winner else ():
            points[seat] = total
        return tuple(points)

    @property
    def winning_seat(self) -> int | None:
        """Of the winning side, whoever went out, or else the lighter and then the earlier."""
        if self.winner is None:
            return None
        held = self.held
        return min(self.winner.seats, key=lambda seat: (bool(held[seat]), pips(held[seat])))

    def terms(self, names: Sequence[str]) -> Words:
        """The terms of the winner's total."""
        added = joined(" + ", (side.term(names) for side in self.added))
        return joined(" - ", [added, *(side.term(names) for side in self.subtracted)])

    def explain(self, names: Sequence[str]) -> list[Message]:
        if self.winner is None:
            return [Message("ends-tie", fewest=self.fewest)]
        seats, sums = self.winner.seats, {"terms": self.terms(names), "total": self.total}
        return [Message("ends-scored", names=named(names, seats), count=len(seats), **sums)]

    def as_data(self) -> dict[str, object]:
        terms = [(1, side) for side in self.added] + [(-1, side) for side in self.subtracted]
        return {
            "winners": list(self.winner.seats) if self.winner else [],
            "terms": [{"sign": sign, "seats": list(s.seats), "pips": s.pips} for sign, s in terms],
            "total": self.total,
            "fewest": self.fewest,
        }


def settle(
    partners: Sequence[tuple[int, ...]], held: Sequence[Tiles], counting: Counting
) -> Settlement:
    sides = tuple([_side(seats, held) for seats in partners])
    winner = hand_winner(sides)
    if winner is None:
        return Settlement(held, sides, None)
    others = tuple([side for side in sides if side is not winner])
    if counting == "all" and winner.pips:
        return Settlement(held, sides, winner, added=(*others, winner))
    if counting == "difference" and not winner.went_out:
        return Settlement(held, sides, winner, added=others, subtracted=(winner,))
    return Settlement(held, sides, winner, added=others)


def _side(seats: tuple[int, ...], held: Sequence[Tiles]) -> Side:
    total, went_out = 0, False
    for seat in seats:
        total += pips(held[seat])
        went_out |= not held[seat]
    return Side(seats, total, went_out)


def hand_winner(sides: Sequence[Side]) -> Side | None:
    """Going out wins. After a block the fewest pips win, unless two sides share them."""
    for side in sides:
        if side.went_out:
            return side
    by_weight = sorted(sides, key=_PIPS)
    return by_weight[0] if by_weight[0].pips < by_weight[1].pips else None
