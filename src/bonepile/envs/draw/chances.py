"""Chance in Draw, and guesses at its hidden tiles.

A guess matches tiles to the places that they came from: each place in another player's deal,
each of their draws, and the boneyard. What the rules prove limits which tile may have which place.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bonepile.envs.chances import World
from bonepile.rules.draw.hand import DrawHand, DrawView
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.ends.layout import opening_rank
from bonepile.rules.ends.moves import DRAW, PASS, Play
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.tiles import Tile, full_set

_DEALT = -1
_SWAPS_A_TILE = 12


class _Place(NamedTuple):
    seat: int | None
    """None for the boneyard."""
    since: int = _DEALT
    """The event that drew it."""


def outcomes(options: DrawOptions) -> Sequence[Outcome]:
    return full_set(options.set)


def odds(hand: DrawHand, move: Move) -> dict[Outcome, float]:
    return dict.fromkeys(hand.boneyard, 1 / len(hand.boneyard)) if move == DRAW else {}


def plain(outcome: Outcome) -> Outcome:
    return outcome


def guess(view: DrawView, random: Random, pending: Move | None = None) -> World:
    others = [seat for seat in range(view.options.players) if seat != view.seat]
    places = [_Place(seat) for seat in others for _ in range(view.options.tiles)]
    places += [
        _Place(seat, time)
        for time, (seat, move, _) in enumerate(view.events)
        if move == DRAW and seat != view.seat
    ]
    places += [_Place(None)] * view.boneyard
    allowed = _allowed_places(view, places, pending)
    while True:
        tiles = _matching(allowed, random)
        if _hand_goes_on(view, places, tiles):
            return _world(view, places, tiles)


def _allowed_places(
    view: DrawView, places: list[_Place], pending: Move | None
) -> dict[Tile, set[int]]:
    """For each tile that was never this seat's."""
    plays: dict[Tile, tuple[int, int]] = {}
    lacks = []
    turns = [*view.events_with_ends()]
    if pending:
        turns.append((Event(view.to_move or 0, pending), view.ends))
    for time, ((seat, move, _), ends) in enumerate(turns):
        if isinstance(move, Play) and seat != view.seat:
            plays[move.tile] = seat, time
        elif move == PASS or (move == DRAW and view.options.drawing == "needed"):
            lacks.append((seat, time, set(ends or ())))
    opening, kinds = _opening_tile(view), set(places)

    def allows(place: _Place, tile: Tile) -> bool:
        holder, until = plays.get(tile, (place.seat, len(turns)))
        if place.seat != holder or place.since > until:
            return False
        if place.seat is None:
            return True
        if opening and place.since == _DEALT and opening_rank(tile) > opening_rank(opening):
            return False
        if tile == opening and place.since != _DEALT:
            return False
        return all(
            ends.isdisjoint(tile)
            for seat, time, ends in lacks
            if seat == holder and place.since < time < until
        )

    allowed = {}
    for tile in (*view.unseen, *plays):
        possible = {kind for kind in kinds if allows(kind, tile)}
        allowed[tile] = {number for number, place in enumerate(places) if place in possible}
    return allowed


def _opening_tile(view: DrawView) -> Tile | None:
    """If it had to be the highest that was dealt, and this seat knows it."""
    moves = [event.move for event in view.events[:1]] or view.legal_moves
    return moves[0].tile if view.highest_opens and moves and isinstance(moves[0], Play) else None


def _matching(allowed: dict[Tile, set[int]], random: Random) -> list[Tile]:
    """A tile for each place: found by augmenting paths, and then evened out by random swaps."""
    holders: dict[int, Tile] = {}

    def settle(tile: Tile, tried: set[int]) -> bool:
        if free := allowed[tile] - holders.keys():
            holders[random.choice(sorted(free))] = tile
            return True
        for place in random.sample(sorted(allowed[tile]), len(allowed[tile])):
            if place not in tried:
                tried.add(place)
                if settle(holders[place], tried):
                    holders[place] = tile
                    return True
        return False

    for tile in random.sample(list(allowed), len(allowed)):
        if not settle(tile, set()):
            raise ValueError("no deal gives this view")
    tiles = [holders[place] for place in range(len(holders))]
    picks = random.choices(range(len(tiles)), k=2 * _SWAPS_A_TILE * len(tiles))
    for one, other in zip(picks[::2], picks[1::2], strict=True):
        if other in allowed[tiles[one]] and one in allowed[tiles[other]]:
            tiles[one], tiles[other] = tiles[other], tiles[one]
    return tiles


def _hand_goes_on(view: DrawView, places: list[_Place], tiles: list[Tile]) -> bool:
    """Whether the right seat would be to move. This is about all hands at once."""
    unseen = set(view.unseen)
    holders = {
        tile: place.seat
        for tile, place in zip(tiles, places, strict=True)
        if place.seat is not None and tile in unseen
    } | dict.fromkeys(view.hand, view.seat or 0)
    if view.ends is None:
        return not view.highest_opens or holders[max(holders, key=opening_rank)] == view.to_move
    return view.drawable > 0 or any(end in tile for tile in holders for end in view.ends)


def _world(view: DrawView, places: list[_Place], tiles: list[Tile]) -> World:
    dealt: list[list[Tile]] = [[] for _ in view.counts]
    events = list(view.events)
    for (seat, since), tile in zip(places, tiles, strict=True):
        if since != _DEALT:
            events[since] = events[since]._replace(outcome=tile)
        elif seat is not None:
            dealt[seat].append(tile)
    own = [event for event in view.events if event.seat == view.seat]
    ever_held = [*view.hand, *(move.tile for _, move, _ in own if isinstance(move, Play))]
    drawn = {event.outcome for event in own}
    dealt[view.seat or 0] = [tile for tile in ever_held if tile not in drawn]
    return World([tuple(hand) for hand in dealt], events)
