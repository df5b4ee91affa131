"""Where the points of a hand of Diominoes come from."""

from collections.abc import Sequence
from typing import NamedTuple

from bonepile.rules.words import about
from bonepile.words import Message, joined

THROWER_POINTS = 4
ANSWER_POINTS = 2
WORTH = {"thrown": THROWER_POINTS, "answered": ANSWER_POINTS}


class Tally(NamedTuple):
    """One seat's safe points in a hand."""

    thrown: int = 0
    """Totals made as the thrower, once they are safe."""
    answered: int = 0
    """Totals made on other players' throws."""
    bonus: int = 0
    """For going out: the tiles that the others then hold."""

    @property
    def points(self) -> int:
        return THROWER_POINTS * self.thrown + ANSWER_POINTS * self.answered + self.bonus

    def explain(self, names: Sequence[str], seat: int) -> Message:
        terms = [
            Message(f"diominoes-tally-{kind}", count=count, times="x", worth=WORTH.get(kind))
            for kind, count in self._asdict().items()
            if count
        ]
        written = joined(" = ", [joined(" + ", terms), str(self.points)]) if terms else 0
        return about(names, seat, "scored", sum=written)
