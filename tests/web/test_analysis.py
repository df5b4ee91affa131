"""The routes for a position from a real table."""

import pytest

from bonepile.coach import hint
from bonepile.records import load_view
from tests.web.client import Browser, answer, refusal
from tests.web.forked import ForkedServer

START = {"game": "draw", "options": {"tiles": 3}, "hand": ["6-6", "1-6", "3-2"], "opener": 0}


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home")) as server, Browser(server) as browser:
        yield lambda path, body=None, **more: browser.ask(
            "POST", f"/api/analysis{path}", body, **more
        )
    assert server.log == ""


def told(post, *moves):
    analysis = answer(post("/start", START))
    for move in moves:
        analysis = answer(post("", {"code": analysis["code"], "move": move}))
    return analysis


def test_a_story_grows_and_can_be_looked_back_on_cut_short_and_opened_again(post):
    analysis = told(post, "play 6-6", "draw", "play 6-3")
    code, position = analysis["code"], analysis["position"]
    assert (position["hand"], position["counts"], analysis["undo"]) == (["6-1", "3-2"], [2, 3], 2)
    assert analysis["next"]["moves"] == position["legal"]
    assert analysis["next"]["draws"] == ["draw"]
    assert "B deal ? ? ?\nA play 6-6\nB draw = ?\nB play 6-3 right" in analysis["record"]
    assert answer(post("/record", content=analysis["record"].encode("utf-16"))) == analysis
    earlier = answer(post("", {"code": code, "step": 1}))
    assert (earlier["code"], earlier["next"], len(earlier["events"])) == (code, None, 3)
    assert answer(post("", {"code": code, "step": 1, "forget": True})) == told(post, "play 6-6")


@pytest.mark.slow
def test_advice_is_the_hint_and_grades_the_move_that_was_made(post):
    before = told(post, "play 6-6", "draw", "play 6-3")
    advice = answer(post("/advice", {"code": before["code"]}))
    assert advice == hint(load_view(before["record"]))
    worst = advice["moves"][-1]
    move = "draw = 0-0" if worst["move"] == "draw" else worst["move"]
    after = answer(post("", {"code": before["code"], "move": move}))
    graded = answer(post("/advice", {"code": after["code"], "step": 3}))
    assert (graded["played"], graded["moves"]) == (worst, advice["moves"])


def test_refusals(post):
    code = told(post, "play 6-6")["code"]
    impossible = post("", {"code": code, "move": "play 6-1"})
    assert refusal(impossible) == (422, "impossible")
    assert "you had 6-1 in the deal" in impossible.json()["error"]["message"]
    for path, body, expected in [
        ("", {"code": code[:-1]}, "bad_link"),
        ("", {"code": code, "step": 2}, "bad_step"),
        ("", {"code": code, "move": "dance"}, "unreadable"),
        ("/advice", {"code": code}, "not_your_turn"),
        ("/start", START | {"hand": ["6-6", "6-6", "1-0"]}, "bad_hand"),
        ("/start", START | {"hand": ["6-6", "9-6", "1-0"]}, "bad_hand"),
        ("/start", START | {"opener": 1}, "not_opener"),
        ("/start", START | {"opener": 2}, "no_such_seat"),
        ("/start", START | {"played": 1, "scores": [5]}, "bad_standing"),
    ]:
        assert refusal(post(path, body)) == (422, expected)
    assert refusal(post("/record", content=b"bonepile 2")) == (422, "bad_record")
