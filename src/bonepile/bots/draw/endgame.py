"""The end of a hand for two, solved exactly once the opponent's tiles can be deduced."""

from functools import cache
from math import inf

from bonepile.bots.ends.counting import passed_on, plainest
from bonepile.rules.chain import Chain
from bonepile.rules.draw.hand import DrawHand, DrawView
from bonepile.rules.frozen import replace
from bonepile.rules.moves import Move

_MOST_TILES = 11


def solve(view: DrawView) -> dict[Move, float]:
    """The net points of each move against perfect play. Empty if that is out of reach."""
    if view.options.players > 2 or view.drawable or sum(view.counts) > _MOST_TILES:
        return {}
    if view.seat is None or not view.layout.arms:
        return {}
    lacks = passed_on(view, 1 - view.seat)
    theirs = tuple(tile for tile in view.unseen if lacks.isdisjoint(tile))
    if len(theirs) != view.counts[1 - view.seat]:
        return {}
    held = (theirs, view.hand) if view.seat else (view.hand, theirs)
    hand = DrawHand.start(view.options, held, Chain(), view.scores)
    hand = replace(hand, layout=view.layout, to_move=view.seat, boneyard=frozenset())
    value = cache(lambda move: exact_value(hand, move, -inf, inf))
    return {move: value(plainest(view, move)) for move in view.legal_moves}


def exact_value(before: DrawHand, move: Move, least: float, most: float) -> float:
    """For whoever makes the move, and exact only between two bounds: an alpha-beta search."""
    hand = before.after(move, None)
    if hand.ending:
        return hand.points[before.to_move] - hand.points[1 - before.to_move]
    alike = len(set(hand.layout.numbers)) == 1
    for reply in hand.legal_moves()[:: 1 + alike]:  # alike ends offer each tile twice running
        if most > least:
            most = min(most, -exact_value(hand, reply, -most, -least))
    return most
