"""The table of All Fives: a line that branches at its first double, and the count of its ends."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bonepile.rules.ends.layout import Arm, Line
from bonepile.rules.ends.moves import Play
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.moves import Move


class Term(NamedTuple):
    """What one end adds to the count."""

    end: str
    pips: int


@frozen(repr=True)
class Cross(Line):
    """The spinner becomes the centre when it falls, so all that was laid before it is one arm."""

    has_spinner: bool = True
    """Whether a double is to be one."""

    @property
    def spinner(self) -> int | None:
        """Its number, once it has been laid."""
        return self.centre[0] if self.centre and self.has_spinner and self._on_a_double else None

    @property
    def terms(self) -> tuple[Term, ...]:
        if self._is_a_lone_double:
            return (Term("right", 2 * self.arms[1].number),)
        terms = []
        for name, number, tiles, _ in self.arms:
            if tiles or name in ("left", "right"):
                is_double = tiles[-1][0] == number if tiles else self._on_a_double
                terms.append(Term(name, 2 * number if is_double else number))
        return tuple(terms)

    @property
    def count(self) -> int:
        return sum(term.pips for term in self.terms)

    def after(self, move: Move, seat: int) -> Self:
        laid = super().after(move, seat)
        if not (self.has_spinner and self.arms and isinstance(move, Play)):
            return laid
        if self.spinner is None:
            return laid._centred_on(move) if move.tile.is_double else laid
        if len(laid.arms) == 2 and all(arm.tiles for arm in laid.arms):
            branches = (Arm("up", self.spinner), Arm("down", self.spinner))
            return replace(laid, arms=(*laid.arms, *branches))
        return laid

    def implied(self, fitting: Sequence[Arm]) -> Arm | None:
        if self._is_a_lone_double:
            return fitting[-1]
        only_empty_branches = [*fitting] == [*self.arms[2:]] and not any(a.tiles for a in fitting)
        return fitting[0] if len(fitting) == 1 or only_empty_branches else None

    @property
    def _on_a_double(self) -> bool:
        return self.centre is not None and self.centre[0] == self.centre[1]

    @property
    def _is_a_lone_double(self) -> bool:
        return self._on_a_double and not any(arm.tiles for arm in self.arms)

    def _centred_on(self, double: Play) -> Self:
        """The same line, seen from the double that has just been laid at one of its ends."""
        number, (left, right) = double.tile.high, self.numbers
        if double.end == "left":
            arms = (Arm("left", number), Arm("right", right, self.tiles[1:]))
        else:
            leftward = tuple((inner, outer) for outer, inner in reversed(self.tiles[:-1]))
            arms = (Arm("left", left, leftward), Arm("right", number))
        return replace(self, centre=(number, number), arms=arms)


def points_of(count: int) -> int:
    return 0 if count % 5 else count
