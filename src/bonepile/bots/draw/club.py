"""Rules of thumb: shed doubles and weight, keep variety, play to what others lack."""

from math import prod

from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Draw, Play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tiles, without

# What each consideration is worth, in pips shed.
_DOUBLE = 9.0
_EACH_NUMBER_KEPT = 2.5
_EACH_FOLLOW_UP = 2.0
_SURE_OF_A_PLAY = 14.0
_OPPONENT_STUCK = 22.0
_PARTNER_STUCK = -16.0

Lacks = list[frozenset[int]]
"""For each tile that a player holds, the numbers that it cannot show."""


def choose(view: DrawView, seed: int) -> Move:
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if len(plays) == 1:
        return plays[0]
    lacks, unseen = _what_each_lacks(view), view.unseen
    return max(plays, key=lambda play: _worth(play, view, lacks, unseen))


def _worth(play: Play, view: DrawView, lacks: list[Lacks], unseen: Tiles) -> float:
    kept = without(view.hand, play.tile)
    ends = set(view.layout.after(play, view.to_move or 0).numbers)
    follow_ups = [tile for tile in kept if not ends.isdisjoint(tile)]
    worth = play.tile.pips + _DOUBLE * play.tile.is_double
    worth += _EACH_NUMBER_KEPT * len({number for tile in kept for number in tile})
    worth += _EACH_FOLLOW_UP * len(follow_ups)
    worth += _SURE_OF_A_PLAY * sum(any(end in tile for tile in kept) for end in ends) / len(ends)
    seat, players = view.to_move or 0, view.options.players
    worth += _OPPONENT_STUCK * _chance_stuck(lacks[(seat + 1) % players], ends, unseen)
    if view.options.teams:
        worth += _PARTNER_STUCK * _chance_stuck(lacks[(seat + 2) % players], ends, unseen)
    return worth


def _chance_stuck(lacks: Lacks, ends: set[int], unseen: Tiles) -> float:
    """Roughly, the chance that none of a player's tiles fits these ends."""
    misfit = {}
    for numbers in set(lacks):
        possible = [tile for tile in unseen if numbers.isdisjoint(tile)] or unseen
        misfit[numbers] = sum(ends.isdisjoint(tile) for tile in possible) / len(possible)
    return prod(misfit[numbers] for numbers in lacks)


def _what_each_lacks(view: DrawView) -> list[Lacks]:
    """Take every draw and pass to mean that the player had nothing for those ends."""
    lacks: list[Lacks] = [[frozenset()] * view.options.tiles for _ in view.counts]
    for (seat, move, _), ends in view.events_with_ends():
        if isinstance(move, Play):
            possible = [numbers for numbers in lacks[seat] if numbers.isdisjoint(move.tile)]
            if not possible:  # so a draw was by choice
                possible = lacks[seat] = [numbers.difference(move.tile) for numbers in lacks[seat]]
            lacks[seat].remove(max(possible, key=len))
        else:
            lacks[seat] = [numbers.union(ends or ()) for numbers in lacks[seat]]
            if isinstance(move, Draw):
                lacks[seat].append(frozenset())
    return lacks
