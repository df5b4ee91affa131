"""A good regular's rules of thumb: plan a train, and get rid of the spare tiles elsewhere."""

from bonepile.bots.train.planning import Train, plan_train, spare_tiles
from bonepile.rules.ends.moves import Play, play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, without
from bonepile.rules.train.view import TrainView

# What each consideration is worth, in pips shed.
_SPARE_TILE = -30.0
_MARKER_OFF = 40.0
_COVERED_DOUBLE, _UNCOVERED_DOUBLE = 25.0, -5.0
_SPARE_FOLLOWS = 6.0
_NEARLY_OUT = 2
"""With this many tiles or fewer."""
_PLAN_WHEN_NEARLY_OUT = 0.1
"""How much the plan and the marker still count then, beside the pips."""


def choose(view: TrainView, seed: int) -> Move:
    seat = view.to_move or 0
    own = view.layout.arms[seat]
    plan = plan_train(view.hand, own.number, view.options)
    if seat in view.layout.starting:
        return play(Tile(*plan[0]), own.name)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    return max(plays, key=lambda move: _worth(move, view, plan))


def _worth(move: Play, view: TrainView, plan: Train) -> float:
    seat, tile, kept = view.to_move or 0, move.tile, without(view.hand, move.tile)
    after, place = view.layout.after(move, seat), view.layout.place_of(move.end)
    if place == seat or not spare_tiles([tile], plan):
        plan = plan_train(kept, after.arms[seat].number, view.options)
    spare = spare_tiles(kept, plan)
    prospects = _SPARE_TILE * len(spare)
    prospects += _MARKER_OFF * (seat not in after.marked)
    prospects += _SPARE_FOLLOWS * any(after.arms[place].number in each for each in spare)
    others = view.counts[:seat] + view.counts[seat + 1 :]
    if min(others) <= _NEARLY_OUT:
        prospects *= _PLAN_WHEN_NEARLY_OUT
    if tile.is_double and kept:
        # A double is a free play if another tile can follow it, and otherwise costs a draw.
        can_follow = any(arm.number in each for arm in after.open_to(seat) for each in kept)
        prospects += _COVERED_DOUBLE if can_follow else _UNCOVERED_DOUBLE
    return view.options.cost(tile) + prospects
