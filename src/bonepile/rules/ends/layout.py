"""The tiles on the table: arms that grow from a centre, each with one open number."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple, Self

from bonepile.rules.ends.moves import Play, play
from bonepile.rules.frozen import Frozen, frozen, named_tuple, replace
from bonepile.rules.moves import Move
from bonepile.rules.options import SETS
from bonepile.rules.picture import Ends
from bonepile.rules.tiles import Tile, Tiles, full_set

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


@frozen(repr=True)
class Layout(Frozen):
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

    def plays(self, seat: int, tiles: Tiles) -> tuple[Play, ...]:
        """Every way in which this seat could join one of the tiles to an arm."""
        return _plays_on(self.open_to(seat), tiles)

    def after(self, move: Move, seat: int) -> Self:
        """The layout after a legal move by this seat."""
        if not isinstance(move, Play):
            return self
        arms = list(self.arms)
        for arm in arms:
            if arm.name == move.end:
                inner, tile = arm.number, move.tile
                outer = tile.low if tile.high == inner else tile.high
                tiles = (*arm.tiles, (inner, outer))
                arms[arms.index(arm)] = named_tuple(Arm, (move.end, outer, tiles, arm.only_for))
                layout = self._draft()
                layout.arms = tuple(arms)
                return layout.frozen()
        return self._opened_with(move.tile)

    def _opened_with(self, tile: Tile) -> Self:
        """After the opening play, which names no arm."""
        return self

    def implied(self, fitting: Sequence[Arm]) -> Arm | None:
        """The arm meant by a play that names none, among those that its tile fits."""
        return fitting[0] if len(fitting) == 1 else None


@frozen(repr=True)
class Line(Layout):
    """An opening tile, with an arm to its left and one to its right. Anyone may play on any."""

    @property
    def tiles(self) -> tuple[Ends, ...]:
        """From left to right, each turned as it lies; then those of any further arm."""
        if self.centre is None:
            return ()
        left, *others = self.arms
        leftward = [(outer, inner) for inner, outer in reversed(left.tiles)]
        return (*leftward, self.centre, *(tile for arm in others for tile in arm.tiles))

    def open_to(self, seat: int) -> Sequence[Arm]:
        return self.arms

    def plays(self, seat: int, tiles: Tiles) -> tuple[Play, ...]:
        if len(self.arms) != 2:
            return _plays_on(self.arms, tiles)
        left, right = self.arms
        by_tile = _plays_by_tile(left.number, right.number)
        plays: tuple[Play, ...] = ()
        for tile in tiles:
            plays += by_tile.get(tile, ())
        return plays

    def _opened_with(self, tile: Tile) -> Self:
        high, low = tile
        return replace(self, centre=(high, low), arms=(Arm("left", high), Arm("right", low)))

    def implied(self, fitting: Sequence[Arm]) -> Arm | None:
        return fitting[-1] if len({arm.number for arm in fitting}) == 1 else None


EMPTY_LINE = Line()


def _plays_on(arms: Sequence[Arm], tiles: Tiles) -> tuple[Play, ...]:
    return tuple([play(tile, arm.name) for tile in tiles for arm in arms if arm.number in tile])


@cache
def _plays_by_tile(left: int, right: int) -> dict[Tile, tuple[Play, ...]]:
    """Two ends can show few pairs of numbers, so what fits each pair is worked out once."""
    arms = Arm("left", left), Arm("right", right)
    return {tile: plays for tile in full_set(max(SETS)) if (plays := _plays_on(arms, (tile,)))}
