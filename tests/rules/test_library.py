"""What a Python programmer takes for granted."""

from dataclasses import replace

import pytest

import bonepile
from tests.support import dealt, random_play


def test_finished_hands_and_their_events_are_sequences():
    *_, match = random_play(bonepile.new_match("draw", hands=3, seed=1))
    hands = match.view(0).finished
    assert (hands[0].number, hands[-1].number, len(hands[1:])) == (1, 3, 2)
    assert hands[0].events[0].move.verb == "play"


def test_tiles_and_moves_line_up_in_formatted_text():
    view = dealt("draw", "6-6 1-0", "6-4 2-2").view(0)
    assert f"{view.hand[0]:>5}|{view.legal_moves[0]:<9}|" == "  6-6|play 6-6 |"


def test_a_play_on_no_such_end_is_refused():
    match = dealt("draw", "6-6 1-0", "6-4 2-2", moves="A play 6-6")
    with pytest.raises(bonepile.IllegalMove, match='"Left" is not an end'):
        match.play(replace(match.view(1).legal_moves[0], end="Left"))


def test_a_view_has_no_record():
    with pytest.raises(TypeError, match="from a Match"):
        bonepile.dumps(bonepile.new_match("draw").view(0))


def test_a_printed_view_names_partners_and_says_when_only_a_pass_is_left():
    assert "partner of C" in str(bonepile.new_match("draw", players=4, teams=True).view(0))
    match = dealt("diominoes", "6-6 5-5", "6-4 2-2", moves="A throw 1 = 1")
    assert "nothing makes 1" in str(match.view(0))
    assert "nothing makes" not in str(match.view(1))
