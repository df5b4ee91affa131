"""What a careful player can count from a view."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from bonepile.bots.ends.counting import passed_on
from bonepile.rules.ends.moves import Draw, Pass, Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.tiles import Tile, Tiles, pips, without


class After:
    """The table as a play would leave it."""

    def __init__(self, tile: Tile, ends: Iterable[int], hand: Tiles, unseen: Tiles) -> None:
        self.tile, self.arms, self.hand, self.unseen = tile, tuple(ends), hand, unseen
        self.ends = set(self.arms)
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


def plays_on(ends: Sequence[int], hand: Tiles, unseen: Tiles) -> Iterator[After]:
    """Every play of these tiles on a line with these two ends."""
    for covered, kept in dict.fromkeys([tuple(ends), tuple(ends[::-1])]):
        for tile in showing(hand, covered):
            yield After(tile, (tile.other_end(covered), kept), without(hand, tile), unseen)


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


def lacking(view: EndsView, seat: int, by_choice: bool = False) -> set[int]:
    """Numbers that the seat has shown it lacks. `by_choice`: whether one who can play may draw."""
    if by_choice:
        return passed_on(view, seat)
    lacks, has_drawn = set[int](), False
    for event, layout in view.events_with_layouts():
        if event.seat == seat:
            if isinstance(event.move, Draw | Pass):
                # A drawn tile that is kept may show any number but those that it failed to match.
                faced = {arm.number for arm in layout.open_to(seat)}
                lacks = faced if has_drawn else lacks | faced
            has_drawn = isinstance(event.move, Draw)
    return set() if has_drawn else lacks


def may_hold(view: EndsView, seat: int, by_choice: bool = False) -> Tiles:
    """The tiles that neither the seat's passes and draws nor the opening rule out."""
    if seat == view.seat:
        return view.hand
    lacks = lacking(view, seat, by_choice)
    has_drawn = any(event.seat == seat and event.move.draws for event in view.events)
    undealt = () if has_drawn else view.dealt_to_nobody
    possible = (tile for tile in view.unseen if lacks.isdisjoint(tile) and tile not in undealt)
    return tuple(possible) if view.counts[seat] else ()


def fewest_pips(view: EndsView, seats: Iterable[int]) -> int:
    """The least that these other seats can hold between them."""
    return pips(sorted(view.unseen, key=sum)[: sum(view.counts[seat] for seat in seats)])


def wins_by_scoring(view: EndsView, points: int) -> bool:
    """Whether the seat wins the match if the hand ends with so many more points for its side."""
    options, score = view.options, view.scores[view.seat or 0] + points
    if options.target is not None:
        return score >= options.target
    is_ahead = all(score > view.scores[seat] for seat in opponents(view))
    return view.hand_number == options.hands and is_ahead


def played_by(view: EndsView, seat: int) -> Tiles:
    moves = (event.move for event in view.events if event.seat == seat)
    return tuple(move.tile for move in moves if isinstance(move, Play))
