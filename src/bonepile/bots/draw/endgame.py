"""The end of a hand for two, solved exactly once the opponent's tiles can be deduced."""

from functools import cache

from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Pass, Play
from bonepile.rules.ends.settling import settle
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tiles, without

_MOST_TILES = 11


def solve(view: DrawView) -> dict[Move, int] | None:
    """The net points of each move against perfect play, or None if that is out of reach."""
    if view.options.players > 2 or view.drawable or not view.line or sum(view.counts) > _MOST_TILES:
        return None
    if (other_hand := _deduced_hand(view)) is None:
        return None

    @cache
    def value(mine: Tiles, theirs: Tiles, left: int, right: int) -> int:
        """For the player to move."""
        if not theirs or not any(left in tile or right in tile for tile in mine + theirs):
            own, other = settle(view.options.sides, (mine, theirs), view.options.scoring).points
            return own - other
        replies = [
            value(theirs, without(mine, tile), *sorted((tile.other_end(end), kept)))
            for end, kept in ((left, right), (right, left))
            for tile in mine
            if end in tile
        ]
        return -min(replies) if replies else -value(theirs, mine, left, right)

    def after(move: Move) -> int:
        if isinstance(move, Play):
            ends = view.layout.after(move, view.to_move or 0).numbers
            return -value(other_hand, without(view.hand, move.tile), *ends)
        return -value(other_hand, view.hand, *view.layout.numbers)

    return {move: after(move) for move in view.legal_moves}


def _deduced_hand(view: DrawView) -> Tiles | None:
    """Nobody draws after a pass, so whatever the opponent passed on, it lacks for good."""
    lacks = {
        number
        for event, ends in view.events_with_ends()
        if isinstance(event.move, Pass) and event.seat != view.seat
        for number in ends or ()
    }
    possible = tuple(tile for tile in view.unseen if lacks.isdisjoint(tile))
    return possible if len(possible) + len(view.hand) == sum(view.counts) else None
