"""Who wins a hand of Draw, and how much."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.tiles import Tiles, pips
from bonepile.rules.words import listed

_PIPS: "attrgetter[int]" = attrgetter("pips")


class Side(NamedTuple):
    seats: tuple[int, ...]
    pips: int
    went_out: bool

    def name(self, names: Sequence[str]) -> str:
        return listed(names[seat] for seat in self.seats)


class Score(NamedTuple):
    sides: tuple[Side, ...]
    winner: Side | None
    added: tuple[Side, ...] = ()
    subtracted: tuple[Side, ...] = ()

    @property
    def total(self) -> int:
        return sum(map(_PIPS, self.added)) - sum(map(_PIPS, self.subtracted))

    def points(self, players: int) -> tuple[int, ...]:
        winners, total = self.winner.seats if self.winner else (), self.total
        return tuple([total if seat in winners else 0 for seat in range(players)])

    def explain(self, names: Sequence[str]) -> str:
        if self.winner is None:
            return (
                f"A tie for the fewest pips, at {min(s.pips for s in self.sides)}: nobody scores."
            )
        terms = " + ".join(f"{side.pips} ({side.name(names)})" for side in self.added)
        terms += "".join(f" - {side.pips} ({side.name(names)})" for side in self.subtracted)
        verb = "scores" if len(self.winner.seats) == 1 else "score"
        return f"{self.winner.name(names)} {verb} {terms} = {self.total}."


def score(options: DrawOptions, held: Sequence[Tiles]) -> Score:
    sides = tuple([_side(seats, [held[seat] for seat in seats]) for seats in options.sides])
    winner = hand_winner(sides)
    if winner is None:
        return Score(sides, None)
    others = tuple([side for side in sides if side is not winner])
    if options.scoring == "all" and winner.pips:
        return Score(sides, winner, added=(*others, winner))
    if options.scoring == "difference" and not winner.went_out:
        return Score(sides, winner, added=others, subtracted=(winner,))
    return Score(sides, winner, added=others)


def _side(seats: tuple[int, ...], hands: list[Tiles]) -> Side:
    return Side(seats, sum(map(pips, hands)), went_out=not all(hands))


def hand_winner(sides: Sequence[Side]) -> Side | None:
    """Going out wins. After a block the fewest pips win, unless two sides share them."""
    for side in sides:
        if side.went_out:
            return side
    by_weight = sorted(sides, key=_PIPS)
    return by_weight[0] if by_weight[0].pips < by_weight[1].pips else None


def winning_seat(options: DrawOptions, held: Sequence[Tiles]) -> int | None:
    """Of the winning side, the player who went out, or else the lighter and then the earlier."""
    winner = score(options, held).winner
    if winner is None:
        return None
    return min(winner.seats, key=lambda seat: (bool(held[seat]), pips(held[seat])))
