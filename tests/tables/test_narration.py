"""The sentences that the server sends for a game whose board has none of its own."""

from bonepile.rules.draw.hand import DrawView
from bonepile.tables.states.open_hands import event_states, open_hand
from bonepile.words import say_json
from tests.support import dealt

MOVES = "A play 6-6; B draw = 3-3; B play 6-4 left; A play 6-1 right"


def test_moves_and_the_result_are_sent_as_messages_that_name_no_drawn_tile(monkeypatch):
    match = dealt("draw", "6-6 6-1", "6-4 2-2", moves=MOVES)
    view, hand = match.view(1), match.finished.last
    assert not any("words" in state for state in event_states(view, view.events))
    assert "headline" not in open_hand(hand, match, match.scores)

    monkeypatch.setattr(DrawView, "client_narrates", False)
    drawn = event_states(view, view.events)[1]
    assert (drawn["outcome"], say_json(drawn["words"], "es")) == ("3-3", "B robó una ficha.")
    shown = open_hand(hand, match, match.scores)
    told = [say_json(each, "en") for each in (shown["headline"], *shown["explanation"])]
    assert told == ["A went out", "A scores 10 (B) = 10."]
