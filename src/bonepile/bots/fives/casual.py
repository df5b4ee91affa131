"""A player who takes points and minds its own tiles, but does not look at the reply."""

from bonepile.bots.ends.casual import just_lacked, worth
from bonepile.rules.ends.moves import Play
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move

A_PIP_SHED = 0.2
"""In points."""


def choose(view: FivesView, seed: int) -> Move:
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    most, target = max(plays, key=view.points_for), view.options.target
    if target and view.scores[view.to_move or 0] + view.points_for(most) >= target:
        return most
    lacked = just_lacked(view)
    return max(plays, key=lambda p: view.points_for(p) + A_PIP_SHED * worth(p, view, lacked))
