import pytest

from bonepile.coach.kinds import JUDGEMENT, KINDS, is_specific, kind_of
from bonepile.words import languages, say
from tests.coach.positions import reasons_in

PREFACES = """draws_on stops_drawing reaches_target both_score forgoes begins_train
    begins_short_train last_tiles follows_plan spares_plan breaks_plan risks_double changes_plan"""
OF_DRAWS = """goes_out out_too_cheap no_time_to_draw no_need_to_draw nothing_to_draw_for
    ahead_in_race hard_to_follow"""


def kind(best, played, code="searched"):
    return kind_of({"best": best, "played": played, "reason": {"code": f"reason.{code}"}})


def test_the_stored_ids_stay():
    stored = """draws_too_little draws_too_much wrong_dice stops_too_soon throws_too_long
        lays_too_readily passes_too_readily wrong_scrap blocks control easy_reply no_follow_up
        dead_weight partner missed_score gives_score first_train broken_train spare_tiles
        double_timing judgement"""
    assert set(stored.split()) <= set(KINDS)


@pytest.mark.parametrize("language", languages())
def test_each_kind_has_a_name_and_advice_of_its_own(language):
    said = [say(f"mistake-kind-{each}{part}", language) for each in KINDS for part in ("", "-help")]
    assert len(set(said)) == 2 * len(KINDS)


def test_the_moves_decide_before_the_reason():
    assert kind("draw", "play 6-4 left", "avoids_block") == "draws_too_little"
    assert kind("play 6-4 left", "draw", "owns_end") == "draws_too_much"
    assert kind("throw 2", "stop") == "stops_too_soon"
    assert kind("play 6-4 A", "stop", "lays_on") == "first_train"
    assert kind("bid 3", "fold", "of_a_new_game") == JUDGEMENT


def test_every_reason_for_one_play_against_another_has_a_kind():
    areas = "ends-coach", "fives-coach", "partners-coach", "train-coach"
    codes = set().union(*map(reasons_in, areas)) - {*PREFACES.split(), *OF_DRAWS.split()}
    plays = [code for code in codes if not code.startswith("draws_")]
    assert [code for code in plays if kind("play 6-4", "play 5-4", code) == JUDGEMENT] == []


def test_missing_a_win_of_the_match_is_no_hard_choice():
    assert kind("play 6-4 left", "play 5-4 left", "wins_match") == "missed_score"


def test_only_a_fact_of_the_position_is_specific():
    codes = "owns_end", "wins_match", "searched", "too_close", "equal", "forced"
    assert [code for code in codes if is_specific({"code": f"reason.{code}"})] == [*codes[:2]]
