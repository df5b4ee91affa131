import pytest

from bonepile.coach import hint
from bonepile.coach.hindsight import hindsight
from tests.support import dealt

pytestmark = pytest.mark.slow


def test_it_is_the_hint_with_a_grade_for_the_played_move():
    match = dealt("train", "6-4 5-3 4-1 3-3 6-3", "2-2 2-1 1-0 5-5 0-0", set=6)
    view = match.view(0)
    advice, found = hint(view), hindsight(view, view.legal_moves[0])
    assert hindsight(view) == advice
    assert (found["moves"], found["turn"]) == (advice["moves"], advice["turn"])
    assert found["played"]["move"] == str(view.legal_moves[0])
