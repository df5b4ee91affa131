"""What a Python programmer takes for granted."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

import bonepile
from bonepile.rules.hand import Hand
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


def test_a_refusal_is_english_until_its_message_is_said():
    with pytest.raises(bonepile.OptionError) as caught:
        bonepile.new_match("draw", drawing="neded")
    error = pickle.loads(pickle.dumps(caught.value))
    error.args = error.args  # as unpickling does, once Dask is loaded
    assert (error.code, error.details["allowed"]) == ("bad_option", "any, needed or none")
    assert error.message.say("es").endswith('none, no "neded": ¿quisiste decir "needed"?')
    plain = bonepile.IllegalMove("my own {reason}")
    assert (plain.code, plain.details) == ("refused", {})
    assert str(plain) == plain.message.say("es") == "my own {reason}"


def test_catching_an_error_does_not_load_fluent():
    program = """
import contextlib, sys, bonepile
for call in (
    lambda: bonepile.new_match("draw").play("play"),
    lambda: bonepile.new_match("draw", playrs=2),
    lambda: bonepile.loads("bonepile 1\\ngame: draw\\nplayers: 9"),
):
    with contextlib.suppress(ValueError):
        call()
        sys.exit("not refused")
sys.exit("fluent" in sys.modules or "babel" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_game_with_no_words_of_its_own_still_tells_its_moves_and_result():
    *_, match = random_play(bonepile.new_match("draw", hands=1, seed=1, names=["Ada", "Bo"]))
    view, hand = match.view(0), match.finished.last
    first = view.events[0]
    assert str(bonepile.View.narrate(view, first)) == f"{view.names[first.seat]}: {first}."
    scored = [f"{view.names[seat]} scores {hand.points[seat] or 'nothing'}." for seat in (0, 1)]
    assert list(map(str, Hand.explain(hand, view.names))) == scored
    assert str(replace(hand, ending="odd", held=hand.dealt).headline([])) == "The hand is over"
