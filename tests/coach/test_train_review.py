"""A review where the lowest total wins, and where one choice can take many moves."""

from dataclasses import replace
from random import Random

import pytest

import bonepile
from bonepile.bots.games import SEARCHES
from bonepile.bots.values import MoveValue
from bonepile.coach import counting_aid, hint, review
from bonepile.coach.luck import luck_of_deal, luck_of_event
from bonepile.coach.parts import decision
from bonepile.coach.story import story_of
from bonepile.coach.train.turns import Turn
from bonepile.rules.ends.moves import DRAW, Play
from bonepile.rules.moves import Event
from bonepile.rules.tiles import Tile, pips, read_tile
from bonepile.rules.train.moves import STOP
from tests.support import dealt, played_by

RIVAL = "9-2 8-8 7-7 6-6 2-0 1-1 0-0"
SLIPS = "A play 9-5; A play 5-4; A play 4-1; A stop"


@pytest.fixture
def by_pips_left(monkeypatch):
    """A search whose values can be worked out by hand."""

    def evaluate(view, seed, effort):
        values = (MoveValue(m, -pips(Turn(view, m).hand), 0.0, 0.0) for m in view.legal_moves)
        return sorted(values, key=lambda value: -value.points)

    search = replace(
        SEARCHES["train"], evaluate=evaluate, expected_points=lambda hand, seed: [0, 0]
    )
    monkeypatch.setattr(SEARCHES, "overrides", {"train": lambda: search})


@pytest.mark.parametrize("steps_a_part", [2, 20])
def test_a_long_first_turn_is_one_decision_at_its_worst_move(
    by_pips_left, monkeypatch, steps_a_part
):
    monkeypatch.setattr("bonepile.coach.parts._STEPS_A_PART", steps_a_part)
    match = dealt("train", "9-5 5-4 4-8 8-7 7-6 4-1 1-3", RIVAL, moves=SLIPS, set=9)
    (turn,) = review(match)["decisions"]
    assert (turn["step"], turn["played"], turn["best"]) == (2, "play 4-1 A", "play 8-4 A")
    assert (turn["loss"], turn["merged"], turn["verdict"]) == (31 + 4, 2, "blunder")
    assert {each["move"]: each["loss"] for each in turn["moves"]}[turn["played"]] == 31
    assert turn["reason"]["text"].startswith("A good train: 4-8, 8-7, 7-6. ")


def test_a_faultless_first_turn_is_one_best_decision(by_pips_left):
    moves = "A play 9-5; A play 5-4; A play 4-1; A play 3-1; A stop"
    match = dealt("train", "9-5 5-4 4-1 1-3 8-7 7-6 8-6", RIVAL, moves=moves, set=9)
    (turn,) = review(match)["decisions"]
    assert (turn["verdict"], "merged" in turn) == ("best", False)


def test_a_hint_names_the_train_that_the_search_chose_even_if_one_tile_must_start_it(monkeypatch):
    view = dealt("train", "9-5 5-4 4-1 1-3 8-7 7-6 8-6", RIVAL, set=9).view(0)
    value = MoveValue(view.legal_moves[0], 0.0, 0.0, 0.0, (Play(Tile(5, 4), "A"), STOP))
    search = replace(SEARCHES["train"], evaluate=lambda view, seed, effort: [value])
    monkeypatch.setattr(SEARCHES, "overrides", {"train": lambda: search})
    assert hint(view)["reason"]["text"] == (
        "A good train: 9-5, 5-4. Keep the next 2, to save draws later. "
        "There is no other way to begin."
    )


@pytest.mark.slow
def test_laying_the_train_of_a_hint_is_no_serious_error():
    match = bonepile.new_match("train", seed=4, players=2, first=0)
    for tile in hint(match.view(0))["reason"]["details"]["train"].split(", "):
        if match.hand.legal_moves()[1:]:
            played = Play(read_tile(tile), "A")
            assert decision(match.view(0), played)["verdict"] not in ("mistake", "blunder")
        match = match.play(f"play {tile}")
    assert decision(match.view(0), STOP)["verdict"] not in ("mistake", "blunder")


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_the_plan_of_a_long_first_turn_is_the_hints_train(players):
    view = bonepile.new_match("train", seed=4, players=players, first=0).view(0)
    plan = counting_aid(view)["plan"]
    plays = [str(Play(Tile(*ends), "A")) for ends in plan["tiles"][: plan["now"]]]
    assert hint(view)["turn"] == [*plays, "stop"]


def test_the_story_has_the_lowest_total_win():
    moves = "A play 6-5; A play 5-4; B play 6-1; B stop; C play 6-2; C stop"
    match = dealt("train", "6-5 5-4", "6-1 5-5", "6-2 2-1", moves=moves, set=6, hands=1)
    assert match.scores == (0, 10, 3)
    won, lost = (story_of(match, [0, 9, 0], [6, -3, -3], seat) for seat in (0, 1))
    assert won["text"].startswith("Luck decided it. A beat C by 3 points: ")
    assert "B lost to A by 10 points: A played better, and luck favoured A." in lost["text"]
    assert lost["parts"] == {"luck": -6, "play": -9, "rest": 5}
    so_far = dealt("train", "6-5 5-4", "6-1 5-5", "6-2 2-1", moves=moves, set=6, hands=2)
    assert "A led C by 3 points" in story_of(so_far, [0] * 3, [0] * 3, 0)["text"]


@pytest.mark.slow
def test_a_draw_that_sheds_a_hand_is_lucky_and_a_heavy_misfit_is_not():
    hand = dealt("train", "5-4 4-3 3-2", "6-1 2-2 3-3", set=6).hand
    fits, misfit = (luck_of_event(hand, Event(0, DRAW, Tile(n, 5)), Random(0)) for n in (6, 5))
    assert fits[0] > 0 > misfit[0] and fits[1] < 0 < misfit[1]


@pytest.mark.slow
def test_a_deal_that_goes_out_at_once_is_lucky(monkeypatch):
    monkeypatch.setattr("bonepile.coach.luck._OTHER_DEALS", 40)
    match = dealt("train", "6-1 1-0 0-2", "5-5 5-4 4-4", set=6)
    lucky, unlucky = luck_of_deal(match.before_hand(1), match.hand, Random(0))
    assert lucky > 10 > -10 > unlucky


@pytest.mark.slow
def test_keeping_pips_is_the_loss_and_the_review_adds_up(monkeypatch):
    monkeypatch.setattr("bonepile.coach.luck._OTHER_DEALS", 8)
    moves = "A play 6-1; A play 1-0; B play 6-5; B stop"
    match = dealt("train", "6-1 1-0", "6-5 5-4", moves=moves, set=6, hands=2)
    match = played_by(match.resume(1), [bonepile.bot("greedy", 1)] * 2)
    result = review(match)
    stopped = result["decisions"][1]
    assert (stopped["played"], stopped["loss"]) == ("stop", pytest.approx(9, abs=0.5))
    assert all(each["loss"] >= 0 for d in result["decisions"] for each in d["moves"])
    gains = zip(*(each["points"] for each in result["scored"]), strict=True)
    assert (tuple(map(sum, gains)), result["sign"]) == (match.scores, -1)
    for seat, summary in enumerate(result["seats"]):
        lead = match.scores[1 - seat] - match.scores[seat]
        assert sum(summary["story"]["parts"].values()) == lead
        assert summary["story"]["code"].startswith("story.won") == (lead > 0)
