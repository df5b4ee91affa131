"""The costliest tile that fits, for as long as one does."""

from bonepile.bots.default.levels import pick
from bonepile.rules.ends.moves import Play
from bonepile.rules.moves import Move
from bonepile.rules.train.view import TrainView


def choose(view: TrainView, seed: int) -> Move:
    """Of equals, it takes one that removes its marker."""
    layout, seat = view.layout, view.to_move
    marked_own = layout.arms[seat].name if seat in layout.marked else None
    merits = {
        move: (view.options.cost(move.tile), move.end == marked_own)
        for move in view.legal_moves
        if isinstance(move, Play)
    }
    best = max(merits.values())
    return pick([play for play, merit in merits.items() if merit == best], seed)
