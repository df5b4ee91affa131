"""What a careful player can count from a view."""

from collections.abc import Iterable
from itertools import chain

from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.tiles import Tile, Tiles, without


class After:
    """The table as a play would leave it."""

    def __init__(self, tile: Tile, ends: Iterable[int], hand: Tiles, unseen: Tiles) -> None:
        self.tile, self.ends, self.hand, self.unseen = tile, set(ends), hand, unseen
        self.numbers = set(chain(*hand))
        self.own_fits = showing(hand, *self.ends)
        self.unseen_fits = showing(unseen, *self.ends)
        self.closed = not self.own_fits and not self.unseen_fits

    @staticmethod
    def of(view: EndsView, move: Play) -> "After":
        ends = view.layout.after(move, view.to_move or 0).numbers
        return After(move.tile, ends, without(view.hand, move.tile), view.unseen)

    @property
    def owned_ends(self) -> set[int]:
        """Those on which nobody else can ever play, and this seat can."""
        return {end for end in self.ends & self.numbers if not showing(self.unseen, end)}


def opponents(view: EndsView) -> list[int]:
    """In the order that they play."""
    own = view.options.side_of(view.seat or 0)
    seats = (((view.seat or 0) + turn) % len(view.counts) for turn in range(len(view.counts)))
    return [seat for seat in seats if seat not in own]


def partner(view: EndsView) -> int | None:
    return next((seat for seat in view.options.side_of(view.seat or 0) if seat != view.seat), None)


def showing(tiles: Iterable[Tile], *numbers: int) -> Tiles:
    return tuple(tile for tile in tiles if tile.high in numbers or tile.low in numbers)


def by_length(view: EndsView, numbers: Iterable[int]) -> list[int]:
    """Those of which the hand has most come first."""
    return sorted(set(numbers), key=lambda number: (-len(showing(view.hand, number)), number))


def played_by(view: EndsView, seat: int) -> Tiles:
    moves = (event.move for event in view.events if event.seat == seat)
    return tuple(move.tile for move in moves if isinstance(move, Play))
