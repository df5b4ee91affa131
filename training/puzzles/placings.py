"""Every way that the hidden tiles may lie, in a game that matches ends."""

from collections.abc import Iterator
from itertools import combinations

from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.view import EndsView
from bonepile.rules.frozen import replace
from bonepile.rules.match import Match
from bonepile.rules.tiles import Tile, Tiles, full_set, in_order


class _Past:
    """What a seat's moves prove about its tiles. A time is a number of moves made."""

    def __init__(self, view: EndsView, match: Match, seat: int) -> None:
        self._arrivals = [0] * view.options.tiles
        self._earliest = dict.fromkeys(full_set(view.options.set), 0)
        self._earliest |= dict.fromkeys(view.dealt_to_nobody, 1)
        self._stays: list[tuple[int, int]] = []
        """For each tile that it played: the times between which it must have come."""
        self._now = len(view.events)
        for time, (before, (mover, move, _)) in enumerate(match.history(), 1):
            if mover == seat:
                self._stays += [(time, self._earliest[tile]) for tile in move.named_tiles]
                if not move.named_tiles:
                    lacked = before.hand_in_play().ruled_out_by(move)
                    self._earliest |= {tile: time for (tile,) in lacked}
                self._arrivals += [time] * move.draws

    def may_hold(self, tile: Tile) -> bool:
        return self._earliest[tile] <= self._arrivals[-1]

    def allows(self, tiles: Tiles) -> bool:
        """Whether each of these and of its played tiles can be one that it was dealt or drew."""
        free = list(self._arrivals)
        for latest, earliest in [*self._stays, *((self._now, self._earliest[t]) for t in tiles)]:
            arrival = next((time for time in free if earliest <= time <= latest), None)
            if arrival is None:
                return False
            free.remove(arrival)
        return True


def placings(match: Match) -> Iterator[EndsHand]:
    """The first hand of the match, with each placing that the seat to move cannot rule out."""
    view, hand = match.view(match.to_move), match.hand
    assert isinstance(view, EndsView) and isinstance(hand, EndsHand)
    others = [seat for seat in range(view.options.players) if seat != view.seat]
    pasts = {seat: _Past(view, match, seat) for seat in others}

    def dealt_out(seats: list[int], pool: set[Tile], held: list[Tiles]) -> Iterator[EndsHand]:
        if not seats:
            yield replace(hand, held=tuple(held), boneyard=frozenset(pool))
            return
        seat, past = seats[0], pasts[seats[0]]
        for tiles in combinations(in_order(filter(past.may_hold, pool)), view.counts[seat]):
            if past.allows(tiles):
                yield from dealt_out(
                    seats[1:], pool - {*tiles}, [*held[:seat], tiles, *held[seat + 1 :]]
                )

    return dealt_out(others, set(view.unseen), list(hand.held))
