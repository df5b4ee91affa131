"""Moves as JSON values, for a client to narrate."""

from collections.abc import Sequence
from typing import Any

from bonepile.rules.moves import Event
from bonepile.rules.tiles import Tile
from bonepile.rules.view import View


def event_states(view: View, events: Sequence[Event], start: int = 0) -> list[Any]:
    """Of the events from `start` on. Each has the keys of the HTTP API's `EventState`."""
    states = list(map(_event_state, events[start:]))
    if not view.client_narrates:
        for place, state in enumerate(states, start):
            event = events[place]
            if view.sends_move_words:
                # Without what only its player saw, since people may be sharing the screen.
                unseen = Event(event.seat, event.move.as_others_see())
                words = view.narrate(unseen if event.move.hides_a_tile else event)
                state["words"] = words.as_json()
            if remarks := view.remarks(place):
                state["remarks"] = [each.as_json() for each in remarks]
    return states


def _event_state(event: Event) -> dict[str, object]:
    seat, move, outcome = event
    shown = None if outcome is None else str(outcome) if type(outcome) is Tile else list(outcome)
    return {"seat": seat, "move": str(move), "outcome": shown}
