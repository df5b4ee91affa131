"""One seat's view as JSON, away from any table: a puzzle, a lesson or an analysis."""

from typing import Any

from bonepile.rules.event_states import event_states
from bonepile.rules.games import scoring_of
from bonepile.rules.options import Value
from bonepile.rules.view import View
from bonepile.tables.states.open_hands import scores_state
from bonepile.tables.states.shapes import EventState, Scores


class Position(Scores):
    """Enough to draw the table as `seat` sees it. The keys are those of a table's state."""

    game: str
    options: dict[str, Value]
    seat: int | None
    to_move: int | None
    legal: list[str]
    hand_number: int
    hands_to_play: int | None
    hand: list[str]
    counts: list[int]
    events: list[EventState]
    table: dict[str, Any]


def position_state(view: View) -> Position:
    return {
        "game": view.game,
        "options": view.options.as_dict(),
        **scores_state(scoring_of(view.options), view.scores),
        "seat": view.seat,
        "to_move": view.to_move,
        "legal": list(map(str, view.legal_moves)),
        "hand_number": view.hand_number,
        "hands_to_play": view.options.hands_to_play,
        "hand": list(map(str, view.hand)),
        "counts": list(view.counts),
        "events": event_states(view, view.events),
        "table": view.table_data(),
    }
