"""What a careful player of Draw can count from a view."""

from collections.abc import Iterable
from itertools import chain

from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Draw, Pass, Play, play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, pips, without


class After:
    """The table as a play would leave it."""

    def __init__(self, tile: Tile, ends: Iterable[int], hand: Tiles, unseen: Tiles) -> None:
        self.tile, self.ends, self.hand, self.unseen = tile, set(ends), hand, unseen
        self.numbers = set(chain(*hand))
        self.own_fits = showing(hand, *self.ends)
        self.unseen_fits = showing(unseen, *self.ends)
        self.closed = not self.own_fits and not self.unseen_fits

    @staticmethod
    def of(view: DrawView, move: Play) -> "After":
        ends = view.layout.after(move, view.to_move or 0).numbers
        return After(move.tile, ends, without(view.hand, move.tile), view.unseen)

    @property
    def owned_ends(self) -> set[int]:
        """Those on which nobody else can ever play, and this seat can."""
        return {end for end in self.ends & self.numbers if not showing(self.unseen, end)}


def plainest(view: DrawView, move: Move) -> Move:
    if isinstance(move, Play) and view.ends and view.ends[0] == view.ends[1]:
        return play(move.tile, "right")
    return move


def wins_match(view: DrawView, move: Move) -> bool:
    if not isinstance(move, Play) or len(view.hand) > 1 or view.seat is None:
        return False
    options, rivals = view.options, opponents(view)
    lightest = sorted(view.unseen, key=sum)[: sum(view.counts[seat] for seat in rivals)]
    least = view.scores[view.seat] + pips(lightest)
    if options.target is not None:
        return least >= options.target
    return view.hand_number == options.hands and all(least > view.scores[seat] for seat in rivals)


def opponents(view: DrawView) -> list[int]:
    """In the order that they play."""
    own = next(side for side in view.options.sides if view.seat in side)
    seats = (((view.seat or 0) + turn) % len(view.counts) for turn in range(len(view.counts)))
    return [seat for seat in seats if seat not in own]


def partner(view: DrawView) -> int | None:
    return ((view.seat or 0) + 2) % 4 if view.options.teams else None


def showing(tiles: Iterable[Tile], *numbers: int) -> Tiles:
    return tuple(tile for tile in tiles if tile.high in numbers or tile.low in numbers)


def by_length(view: DrawView, numbers: Iterable[int]) -> list[int]:
    """Those of which the hand has most come first."""
    return sorted(set(numbers), key=lambda number: (-len(showing(view.hand, number)), number))


def passed_on(view: DrawView, seat: int) -> set[int]:
    """Numbers that the seat cannot hold: nobody passes until all drawing is over."""
    passes = (
        ends or ()
        for event, ends in view.events_with_ends()
        if event.seat == seat and isinstance(event.move, Pass)
    )
    return set().union(*passes)


def drew_on(view: DrawView, seat: int) -> set[int]:
    """The ends that the seat faced when it last drew."""
    draws = [
        ends or ()
        for event, ends in view.events_with_ends()
        if event.seat == seat and isinstance(event.move, Draw)
    ]
    return set(draws[-1] if draws else ())


def played_by(view: DrawView, seat: int) -> Tiles:
    moves = (event.move for event in view.events if event.seat == seat)
    return tuple(move.tile for move in moves if isinstance(move, Play))
