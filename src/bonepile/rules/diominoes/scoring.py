"""Where the points of a hand of Diominoes come from."""

from typing import NamedTuple

THROWER_POINTS = 4
ANSWER_POINTS = 2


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

    def explain(self) -> str:
        terms = [
            (self.thrown, f"{self.thrown} x {THROWER_POINTS} thrown"),
            (self.answered, f"{self.answered} x {ANSWER_POINTS} answered"),
            (self.bonus, f"{self.bonus} for the others' tiles"),
        ]
        written = " + ".join(text for count, text in terms if count)
        return f"{written} = {self.points}" if written else "nothing"
