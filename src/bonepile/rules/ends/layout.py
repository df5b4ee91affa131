"""The tiles on the table: arms that grow from a centre, each with one open number."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, Self

from bonepile.rules.ends.moves import Play
from bonepile.rules.frozen import replace
from bonepile.rules.moves import Move
from bonepile.rules.picture import Ends
from bonepile.rules.tiles import Tile

_NUMBER: "attrgetter[int]" = attrgetter("number")


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """Any double opens before any other tile; then weight decides, and then the higher end."""
    return tile.is_double, tile.pips, tile.high


class Arm(NamedTuple):
    name: str
    """What a move calls it, as in "play 6-4 left"."""
    number: int
    tiles: tuple[Ends, ...] = ()
    """From the centre outward, each with its inner half first."""
    only_for: int | None = None
    """The one seat that may play here, or None if any may."""


@dataclass(frozen=True)
class Layout:
    """A subclass overrides `after` to say what else a move does here: branch, or mark an arm."""

    centre: Ends | None = None
    arms: tuple[Arm, ...] = ()
    """Empty while the hand waits for its opening tile."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(_NUMBER, self.arms))

    @property
    def tiles(self) -> tuple[Ends, ...]:
        centre = [self.centre] if self.centre else []
        return (*centre, *(tile for arm in self.arms for tile in arm.tiles))

    def open_to(self, seat: int) -> Sequence[Arm]:
        return [arm for arm in self.arms if arm.only_for in (None, seat)]

    def after(self, move: Move, seat: int) -> Self:
        """The layout after a legal move by this seat."""
        if not isinstance(move, Play):
            return self
        arms = list(self.arms)
        for place, (name, number, tiles, only_for) in enumerate(arms):
            if name == move.end:
                outer = move.tile.other_end(number)
                arms[place] = Arm(name, outer, (*tiles, (number, outer)), only_for)
                break
        return replace(self, arms=tuple(arms))

    def implied(self, fitting: Sequence[Arm]) -> Arm | None:
        """The arm meant by a play that names none, among those that its tile fits."""
        return fitting[0] if len(fitting) == 1 else None


class Line(Layout):
    """An opening tile, with an arm to its left and one to its right."""

    @property
    def tiles(self) -> tuple[Ends, ...]:
        """From left to right, each turned as it lies; then those of any further arm."""
        if self.centre is None:
            return ()
        left, *others = self.arms
        leftward = [(outer, inner) for inner, outer in reversed(left.tiles)]
        return (*leftward, self.centre, *(tile for arm in others for tile in arm.tiles))

    def after(self, move: Move, seat: int) -> Self:
        if self.arms or not isinstance(move, Play):
            return super().after(move, seat)
        high, low = move.tile
        return replace(self, centre=(high, low), arms=(Arm("left", high), Arm("right", low)))

    def implied(self, fitting: Sequence[Arm]) -> Arm | None:
        return fitting[-1] if len({arm.number for arm in fitting}) == 1 else None
