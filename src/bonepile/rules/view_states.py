"""A view as JSON values: what the HTTP state and a bot's program are both told."""

from typing import TypedDict

from bonepile.rules.options import Value
from bonepile.rules.view import View


class ViewState(TypedDict):
    options: dict[str, Value]
    legal: list[str]
    hand_number: int
    hands_to_play: int | None
    hand: list[str]
    counts: list[int]


def view_state(view: View, may_move: bool = True) -> ViewState:
    """Without `events` and `table`, which grow with the hand: a server keeps those as it goes."""
    return {
        "options": view.options.as_dict(),
        "legal": list(map(str, view.legal_moves)) if may_move else [],
        "hand_number": view.hand_number,
        "hands_to_play": view.options.hands_to_play,
        "hand": list(map(str, view.hand)),
        "counts": list(view.counts),
    }
