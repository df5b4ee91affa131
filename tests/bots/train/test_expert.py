"""What the expert of Mexican Train does where there is one right answer, and what it may know."""

import numpy as np
import pytest

import bonepile
from benchmarks.train_big_hand import drawn_up_to
from bonepile.bots.ends.kernel import TILES
from bonepile.bots.train import search
from bonepile.bots.train.luck import expected_points
from bonepile.bots.train.reading import stop_weights
from bonepile.bots.train.search import TrainSearch, evaluate
from tests.bots.ends.lockstep import assert_gives_the_view
from tests.support import dealt, played_by, random_play, reshuffled, some_position

pytestmark = pytest.mark.slow
TABLES = [
    {},
    {"players": 8, "blank": 50},
    {"players": 2, "set": 9, "opening": "single"},
    {"players": 3, "set": 6, "tiles": 9, "doubles": "anywhere"},
]
EXPERT = bonepile.bot("expert", 1)


def to_move(match):
    return match.view(match.to_move)


def turn(match, bot=EXPERT):
    moves, seat = [], match.to_move
    while match.to_move == seat:
        moves.append(bot.choose(to_move(match)))
        match = match.play(moves[-1])
    return "; ".join(map(str, moves))


@pytest.mark.parametrize("table", TABLES)
def test_guesses_fit_the_view_and_nothing_hidden_changes_a_choice(table):
    fresh = bonepile.new_match("train", seed=1, **table)
    for seed, match in enumerate([fresh, *(some_position("train", table, i) for i in range(3))]):
        view, other = to_move(match), to_move(reshuffled(match, match.to_move, seed))
        for guess in TrainSearch(view, seed).guesser.guess(3)[0]:
            assert_gives_the_view(guess, match)
        move = EXPERT.choose(view)
        search._first_turn.cache_clear()
        assert EXPERT.choose(other) == move
        values = evaluate(view, seed, 0.1)
        assert values == evaluate(other, seed, 0.1)
        assert sorted(map(str, (value.move for value in values))) == sorted(
            map(str, view.legal_moves)
        )
        assert np.isfinite([(value.points, value.gap_error) for value in values]).all()


def test_a_first_turn_is_searched_once_and_goes_the_same_way_if_that_is_forgotten():
    class Forgetful:
        def choose(self, view):
            search._first_turn.cache_clear()
            return EXPERT.choose(view)

    match = bonepile.new_match("train", seed=3, first=0)
    search._first_turn.cache_clear()
    moves = turn(match)
    assert moves.count("play") > 4
    assert search._first_turn.cache_info().misses == 1
    assert turn(match, Forgetful()) == moves


@pytest.mark.parametrize("begun", ["12-1", "12-2"])
def test_it_goes_on_from_a_train_that_another_began(begun):
    hands = "12-1 12-2 11-1 11-2 11-11 11-10 4-0", "9-8 8-7 7-6 6-5 5-4 4-3 12-9"
    moves = "B play 12-9 B; B play 9-8 B; B play 8-7 B; B play 7-6 B; B play 6-5 B; B play 5-4 B"
    match = dealt("train", *hands, moves=f"{moves}; B stop; A play {begun} A", first="B")
    assert turn(match).startswith(f"play 11-{begun[-1]} A; play 11-11 A")


def test_values_are_for_the_lowest_score():
    moves = "A play 12-11 A; A stop; B play 12-1 B; B play 2-1 B; B play 3-2 B; B stop"
    match = dealt("train", "12-11 11-1 0-0 10-10", "12-1 2-1 3-2 12-4", moves=moves, blank=50)
    assert evaluate(to_move(match), 1)[0].points < -5
    assert expected_points(match.hand, 1)[0] > expected_points(match.hand, 1)[1] + 5
    moves = "A play 12-11 A; A stop; B play 12-1 B; B stop"
    won = dealt("train", "12-11 11-0", "12-1 10-10", moves=moves)
    assert evaluate(to_move(won), 1)[0].points > 10
    assert expected_points(won.play_without_dealing("play 11-0 A").finished.last, 1) == [0, 20]


def test_it_sheds_the_costly_blank_before_somebody_goes_out():
    moves = "A play 12-0 A; A stop; B play 12-1 B; B play 2-1 B; B play 3-2 B; B stop"
    match = dealt("train", "12-0 0-0 9-0 9-8", "12-1 2-1 3-2 12-4", moves=moves, blank=50)
    assert str(EXPERT.choose(to_move(match))) == "play 0-0 A"


def test_a_stop_suggests_that_nothing_fitted_unless_the_seat_usually_keeps_tiles():
    class Keeper:
        def choose(self, view):
            return view.legal_moves[-1]

    table = {"players": 2, "set": 9, "first": 0}
    bots, match = [Keeper(), bonepile.bot("club", 1)], bonepile.new_match("train", seed=2, **table)
    while match.hand.number < 7 or match.hand.layout.starting:
        match = match.play(bots[match.to_move].choose(to_move(match)))
    keeper, club = stop_weights(to_move(match))
    assert keeper > 0 > -3 > club

    found = TrainSearch(to_move(match), 1)
    theirs = found.guesser.guess(200)[0][:, found.evidence.owners == 1].tolist()
    end, unseen = match.hand.layout.arms[1].number, to_move(match).unseen
    holding = [any(end in TILES[i] and TILES[i] in unseen for i in guess) for guess in theirs]
    assert match.to_move == 0
    assert np.mean(holding) < 0.1


def test_open_hands_are_judged_about_right():
    misses = []
    for seed in range(40):
        match = bonepile.new_match("train", seed=seed, hands=1)
        ended = played_by(match, [bonepile.bot("club", 1)] * 4).finished.last
        misses.append([*ended.points, *expected_points(match.hand, seed)])
    real, expected = np.reshape(misses, (-1, 2, 4)).transpose(1, 0, 2).reshape(2, -1)
    assert np.corrcoef(real, expected)[0, 1] > 0.4
    assert expected.mean() == pytest.approx(real.mean(), rel=0.3)


@pytest.mark.parametrize("table", TABLES[1:])
def test_every_position_of_a_hand_gets_a_legal_move(table):
    for match in random_play(bonepile.new_match("train", seed=1, hands=1, **table), 1):
        if not match.over and len(match.hand.events) % 6 == 0:
            assert EXPERT.choose(to_move(match)) in to_move(match).legal_moves


@pytest.mark.parametrize("tiles", [30, 39])
def test_a_big_hand_takes_no_more_work_than_is_allowed(tiles):
    """The pitfall "Big hand". `benchmarks/train_big_hand.py` times it."""
    match = drawn_up_to(tiles, 1, hands=1)
    view = to_move(match)
    assert len(view.hand) == tiles and len(view.legal_moves) > 1
    moving, hinting = TrainSearch(view, 1), TrainSearch(view, 1)
    assert moving.best_run().moves(view)[0] in view.legal_moves
    assert len(hinting.evaluate(1.0)) == len(view.legal_moves)
    assert max(moving.work, hinting.work) < 4 * search.WORK
