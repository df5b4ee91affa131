"""What can be counted only by the rules of Mexican Train."""

from bonepile.coach.ends.counting import opponents
from bonepile.coach.train.turns import Turn
from bonepile.rules.ends.moves import Play
from bonepile.rules.moves import Move
from bonepile.rules.train.view import TrainView


def plainest(view: TrainView, move: Move) -> Move:
    """A last tile goes out on any train. Otherwise trains differ even when their numbers do not."""
    return view.legal_moves[0] if len(view.hand) == 1 and isinstance(move, Play) else move


def chooses_whole_turn(view: TrainView) -> bool:
    """The train of a long first turn is one choice, for as long as a tile fits."""
    return view.seat in view.layout.starting and any(isinstance(m, Play) for m in view.legal_moves)


def wins_match(view: TrainView, move: Move) -> bool:
    """By going out in the last hand, with a lower total than anybody else can end on."""
    if view.hand_number != view.options.hands:
        return False
    costs = sorted(map(view.options.cost, view.unseen))

    def least_total(seat: int) -> int:
        may_go_out_too = seat in view.layout.starting
        return view.scores[seat] + (0 if may_go_out_too else sum(costs[: view.counts[seat]]))

    is_lowest = view.scores[view.seat or 0] < min(map(least_total, opponents(view)))
    return is_lowest and not Turn(view, move).hand
