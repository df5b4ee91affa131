from fractions import Fraction
from itertools import chain, islice

import pytest
from hypothesis import given

import bonepile
from bonepile.rules.diominoes.totals import chance_of
from tests.support import dealt, options, quick, random_play, seeds

# The published part game names these tiles; the others only fill the hands.
PART_GAME = (
    "6-4 4-2 1-1 6-6 6-5 5-4 3-3",
    "4-3 1-0 6-3 6-2 5-3 4-0 3-2",
    "5-5 5-1 5-2 3-1 6-1 4-1 2-2",
    "4-4 2-1 6-0 5-0 3-0 2-0 0-0",
)


def two(moves, a="6-4 3-1 2-2", b="5-5 5-1 1-0", **rules):
    return dealt("diominoes", a, b, moves=moves, **rules)


def hands(match):
    return [(hand["end"], hand["points"]) for hand in match.summary()["hands"]]


def test_published_part_game_scores_8_2_4_0():
    moves = (
        "A throw 2 = 5+5; A lay 4-6 4-2; B pass; C lay 5-5 5-1; D pass; A scrap 6-4; C scrap 5-5;"
        "A throw 2 = 1+2; A lay 4-2 1-1; B lay 4-3 0-1; C lay 5-2 1-3; D pass;"
        "A scrap 1-1; B scrap 1-0; C scrap 3-1"
    )
    match = dealt("diominoes", *PART_GAME, moves=moves)
    assert (match.scores, match.view(None).at_risk) == ((0, 2, 4, 0), 8)
    view = match.play("stop").view(None)
    assert (view.scores, view.counts, view.scrapped) == ((8, 2, 4, 0), (5, 6, 5, 7), 5)
    assert view.to_move == 1


def test_published_ending_the_thrower_keeps_4_and_going_out_adds_2_2_3():
    tiles = ("6-6 6-5 5-5", "4-1 1-1 2-0", "5-0 3-2 6-0", "4-4 2-1 6-4")
    moves = (
        "B throw 1 = 1; B lay 1-1 2-0; C pass; D pass; A pass; B scrap 2-0;"
        "B throw 1 = 2; B lay 4-1 1-1; C pass; D pass; A pass; B scrap 1-1; B stop;"
        "C throw 2 = 6+6; C pass; D pass; A lay 6-6 6-5; B pass; A scrap 6-6"
    )
    before = dealt("diominoes", *tiles, first="B", moves=moves)
    assert before.view(None).counts == (2, 1, 3, 3)
    moves += "; D throw 1 = 5; D lay 4-4 1-2; A pass; B lay 4-1; D scrap 4-4"
    after = dealt("diominoes", *tiles, first="B", moves=moves)
    gains = [new - old for new, old in zip(after.scores, before.scores, strict=True)]
    assert gains == [0, 2 + 2 + 2 + 3, 0, 4]
    assert hands(after)[0][0] == "out"


def test_a_failed_throw_loses_the_turn_but_the_others_are_still_asked():
    match = two("A throw 1 = 5; A lay 6-4 3-1; B pass; A scrap 6-4; A throw 2 = 5+5; A pass")
    assert (match.view(0).at_risk, match.summary()["legal"]) == (0, ["lay 5-5 5-1", "pass"])
    match = match.play("lay 5-1 5-5").play("scrap 5-5")
    assert (match.scores, match.to_move) == ((0, 2), 1)


def test_last_tiles_ends_the_hand_and_the_thrower_keeps_the_points():
    moves = "A throw 1 = 6; A lay 4-0 2-2; B lay 5-5 1-0; A scrap 4-0; B scrap 5-5"
    assert hands(two(moves, "4-0 2-2", "5-5 1-0")) == [("last-tiles", [4, 2])]


def test_points_at_risk_do_not_reach_a_target_until_the_thrower_stops():
    match = two("A throw 1 = 5; A lay 6-4 3-1; B pass; A scrap 6-4", target=4)
    assert not match.over
    assert hands(match.play("stop")) == [("target", [4, 0])]
    beaten = two("A throw 1 = 5; A lay 6-4 3-1; B lay 5-5 1-0; A scrap 6-4; B scrap 1-0", target=2)
    assert (hands(beaten), beaten.winners) == ([("target", [0, 2])], (1,))


def test_a_hand_stalls_on_the_200th_throw_that_nobody_made():
    pair = "A throw 1 = 1; A pass; B pass; B throw 1 = 1; B pass; A pass;"
    almost = two((pair * 100).removesuffix("A pass;"), "6-6 5-5", "6-5 4-4", hands=1)
    assert not almost.over
    stalled = almost.play("pass")
    assert (hands(stalled), stalled.winners) == ([("stalled", [0, 0])], (0, 1))


def test_a_pair_is_one_move_spelled_with_its_touching_ends():
    match = two("A throw 1 = 6", "4-2 4-0 2-0")
    assert match.summary()["legal"] == ["lay 4-2 4-0", "lay 2-4 2-0", "lay 0-4 2-0"]
    assert match.play("lay 0-2 4-2") == match.play("lay 2-4 2-0")


def test_a_scrap_is_secret_until_the_hand_is_over():
    match = two("A throw 1 = 5; A lay 6-4 3-1; B pass; A scrap 6-4")
    assert [str(match.view(seat).events[-1]) for seat in (0, 1)] == ["scrap 6-4", "scrap ?"]


def test_could_not_and_would_not_look_alike():
    moves = "A throw 1 = 5; A lay 6-4 3-1; B pass"
    assert two(moves, b="5-5 5-1 1-0").view(0) == two(moves, b="6-6 5-5 6-5").view(0)


@pytest.mark.parametrize(("highest", "dice"), [(6, 2), (9, 3), (12, 4)])
def test_larger_sets_allow_more_dice(highest, dice):
    assert two("", set=highest).summary()["legal"] == [f"throw {n + 1}" for n in range(dice)]


def test_every_player_starts_one_hand_in_a_round():
    match = bonepile.new_match("diominoes", players=3, rounds=2, first=2, seed=1)
    while not match.over:
        match = match.play(match.view(match.to_move).legal_moves[0])
    assert [next(iter(hand.events)).seat for hand in match.finished] == [2, 0, 1, 2, 0, 1]


def test_exact_odds():
    assert (chance_of({1, 7}, 1), chance_of({1, 7}, 2)) == (Fraction(1, 6), Fraction(1, 6))
    assert chance_of({3, 4}, 3) == Fraction(4, 216)


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "stop", "you must throw at least once in your turn"),
        ("", "throw 3", "with this set you throw 1 to 2 dice"),
        ("A throw 1 = 5", "pass", "you can make 5, and the thrower must if able"),
        ("A throw 1 = 5", "lay 6-4 2-2", "6-4 and 2-2 can make 6 or 8, not 5"),
        ("A throw 1 = 4", "lay 3-1", "lay two different tiles, or your last one alone"),
        ("A throw 1 = 4", "lay 2-2 2-2", "lay two different tiles, or your last one alone"),
        (
            "A throw 1 = 5; A lay 6-4 3-1; B pass",
            "scrap 2-2",
            "scrap one of the pair that you laid: 6-4 or 3-1",
        ),
    ],
)
def test_a_refused_move_says_why(moves, move, reason):
    with pytest.raises(bonepile.IllegalMove) as refusal:
        two(moves).play(move)
    assert str(refusal.value) == reason


def test_the_stake_of_a_last_tile_includes_going_out():
    match = two("A throw 2 = 6+3; A lay 4-6 3-1; B pass; A scrap 6-4", a="6-4 3-1", b="5-5 5-1")
    table = match.view(0).table_data()
    out = dealt(
        "diominoes",
        "6-4 3-1",
        "5-5 5-1",
        moves="A throw 2 = 6+3; A lay 4-6 3-1; B pass; A scrap 6-4; A throw 1 = 4; A lay 3-1",
    )
    assert table["at_risk"] + table["gain"] + table["bonus"] == out.scores[0] == 10
    assert two("").view(0).table_data()["bonus"] == 0


@pytest.mark.slow
@quick(40)
@given(options("diominoes"), seeds)
def test_each_dealt_tile_is_held_scrapped_or_laid_last(chosen, seed):
    for match in islice(random_play(bonepile.new_match("diominoes", seed=seed, **chosen)), 250):
        for hand in match.all_hands()[-2:]:
            gone = [e.move.named_tiles for e in hand.events if len(e.move.named_tiles) == 1]
            assert sorted(chain(*hand.held, *gone)) == sorted(chain(*hand.dealt))
