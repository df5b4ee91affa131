import json

import pytest

import bonepile
from bonepile.coach.outlook import compare
from bonepile.web.limits import Limits, Rate
from tests.web.client import Browser, answer, play_out, refusal, two_seated
from tests.web.test_coach import TIMEOUT, imported

pytestmark = pytest.mark.slow

RECORD = """bonepile 1
game: draw
tiles: 2
drawing: none
hand
A deal 6-6 5-1
B deal 6-5 6-0
A play 6-6
B play 6-5 left
A play 5-1 left
hand
A deal 6-6 5-1
B deal 6-5 6-0
A play 6-6
"""
ASKED = {"hand": 1, "step": 1, "move": "play 6-5 left", "other": "play 6-0 left"}


def test_a_decision_of_a_finished_hand_is_compared_within_the_allowance_of_hints(host):
    before, _ = list(bonepile.loads(RECORD).history())[1]
    expected = compare(before.view(1), ASKED["move"], ASKED["other"])
    with Browser(host(limits=Limits(hints=Rate(12, 0.001)))) as ada:
        table = imported(ada, RECORD)

        def ask(**changes):
            return table.ask("GET", "/outlook", params=ASKED | changes, timeout=TIMEOUT)

        assert refusal(ask(hand=2)) == refusal(ask(step=3)) == (404, "not_found")
        assert refusal(ask(other="play 5-1 left")) == (422, "refused")
        assert "two different moves" in ask(other=ASKED["move"]).json()["error"]["message"]
        assert ask(hand=0).status_code == 422
        assert answer(ask()) == json.loads(json.dumps(expected))
        assert refusal(ask()) == (429, "too_fast")


def test_there_is_none_at_a_live_table_of_people_who_did_not_allow_the_coach(host):
    with Browser(host()) as ada:
        _, *players = two_seated(ada, ada, options={"hands": 2, "drawing": "needed"})
        play_out(*players, until=lambda state: state["hand_number"] == 2)
        assert refusal(players[0].ask("GET", "/outlook", params=ASKED)) == (403, "coach_off")
