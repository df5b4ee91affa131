"""A player who sees only a few tiles along its train, and keeps no plan between turns."""

from bonepile.rules.ends.moves import Play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tiles, without
from bonepile.rules.train.view import TrainView

_TILES_AHEAD = 3
# What each consideration is worth, in pips shed.
_EACH_TILE_AHEAD = 25.0
_MARKER_OFF = 40.0


def choose(view: TrainView, seed: int) -> Move:
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    return max(plays, key=lambda play: _worth(play, view))


def _worth(play: Play, view: TrainView) -> float:
    seat = view.to_move or 0
    after = view.layout.after(play, seat)
    ahead = _longest(without(view.hand, play.tile), after.arms[seat].number, _TILES_AHEAD)
    prospects = _EACH_TILE_AHEAD * ahead + _MARKER_OFF * (seat not in after.marked)
    return view.options.cost(play.tile) + prospects


def _longest(tiles: Tiles, number: int, most: int) -> int:
    """How many of the tiles can follow one another from a number, up to so many."""
    longest = 0
    for tile in tiles:
        if longest < most and number in tile:
            further = _longest(without(tiles, tile), tile.other_end(number), most - 1)
            longest = max(longest, 1 + further)
    return longest
