"""Two moves of one decision, compared by what follows them. Only the view is ever seen here."""

from bonepile.coach.outlook.shapes import Outlook
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.rules.words import quoted


def compare(view: View, move: Move | str, other: Move | str, seed: int = 0) -> Outlook:
    """What tells the two apart, and a likely line for each. Either may be the better."""
    from bonepile.coach.outlook.prospects import outlook_of  # a server need not load NumPy

    return outlook_of(view, two_moves(view, move, other), seed)


def two_moves(view: View, move: Move | str, other: Move | str) -> tuple[Move, Move]:
    """Text must be spelled as a record, a hint or a review spells it."""
    if not view.legal_moves:
        raise IllegalMove.of("not_your_turn-hint")
    first, second = _legal(view, move), _legal(view, other)
    if first == second:
        raise IllegalMove.of("refused-outlook-same")
    return first, second


def _legal(view: View, move: Move | str) -> Move:
    for legal in view.legal_moves:
        if move in (legal, str(legal)):
            return legal
    raise IllegalMove.of("refused-outlook-move", move=quoted(str(move)))
