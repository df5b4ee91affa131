"""Draw's expert and its values: exact if they can be, else by the networks or by playouts."""

from bonepile.bots.draw.double_six.search import DoubleSixSearch, judged_points
from bonepile.bots.draw.double_six.weights import is_duel
from bonepile.bots.draw.endgame import solve
from bonepile.bots.draw.kernel import new_position
from bonepile.bots.draw.playouts import DrawSearch, weights_for
from bonepile.bots.ends.counting import plainest
from bonepile.bots.ends.playouts import expected_by_playouts
from bonepile.bots.values import MoveValue
from bonepile.rules.draw.hand import DrawHand, DrawView
from bonepile.rules.moves import Move


def best_move(view: DrawView, seed: int, budget: float = 1.0) -> Move:
    if exact := _exact_points(view):
        return plainest(view, max(exact, key=exact.__getitem__))
    return search(view, seed).with_budget(budget).best_move()


def evaluate(view: DrawView, seed: int, effort: float = 1.0) -> tuple[MoveValue, ...]:
    if exact := _exact_points(view):
        ranking = sorted(exact, key=exact.__getitem__, reverse=True)
        return tuple(MoveValue(move, float(exact[move]), 0.0, 0.0) for move in ranking)
    return search(view, seed).evaluate(effort)


def search(view: DrawView, seed: int) -> DrawSearch:
    if is_duel(view.options) and view.seat is not None:
        return DoubleSixSearch(view, seed)
    return DrawSearch(view, seed)


def _exact_points(view: DrawView) -> dict[Move, float]:
    """Of each move. Empty unless the ending can be worked out."""
    is_open = is_duel(view.options) and not view.boneyard and view.legal_moves
    return (DoubleSixSearch(view, 0).solution() if is_open else {}) or solve(view)


def expected_points(hand: DrawHand, seed: int) -> tuple[float, ...]:
    """Each seat's at the end of the hand, told by one who sees every hand. It measures luck."""
    if hand.ending is not None:
        return tuple(map(float, hand.points))
    if is_duel(hand.options):
        return judged_points(hand)
    return expected_by_playouts(hand, seed, new_position(hand.options), weights_for(hand.options))
