"""The puzzles that the package ships."""

import datetime
import pickle
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from bonepile import puzzles
from bonepile.coach.kinds import is_specific
from bonepile.coach.shapes import ERRORS
from bonepile.coach.wording import reason_text
from bonepile.puzzles import collection
from bonepile.puzzles.entries import THEMES, Entry, read_file
from bonepile.words import knows, languages
from training.puzzles.choosing import likeness
from training.puzzles.finding import is_within_reach
from training.puzzles.guessing import chances_by_habit
from training.puzzles.recipes import RECIPES

each_game = pytest.mark.parametrize("game", RECIPES)
DAY = datetime.date(2027, 3, 1)


@cache
def every(game):
    return [puzzles.puzzle(game, number) for number in range(1, puzzles.count(game) + 1)]


@pytest.mark.slow
@each_game
def test_each_puzzle_is_a_real_choice_with_one_answer(game):
    assert len(every(game)) >= 400
    for puzzle in every(game):
        view, wrong = puzzle.view, puzzle.moves[len(puzzle.answers) :]
        assert view.seat == view.to_move and view.hand_number == 1 and is_within_reach(view)
        assert sorted(each["move"] for each in puzzle.moves) == sorted(map(str, view.legal_moves))
        assert puzzle.answers and puzzle.tempting in [each["move"] for each in wrong]
        assert all(each["verdict"] in ERRORS for each in wrong)
        assert puzzle.theme in THEMES and knows(puzzles.theme_name(puzzle).key)


@pytest.mark.slow
@each_game
def test_they_vary_and_no_habit_solves_them(game):
    shipped = every(game)
    assert len(set(map(likeness, shipped))) == len(shipped)
    assert {puzzle.difficulty for puzzle in shipped} == {1, 2, 3}
    assert all(one.theme != other.theme for one, other in pairwise(shipped))
    solved = sum((Counter(chances_by_habit(puzzle)) for puzzle in shipped), Counter())
    assert max(solved.values()) < 0.6 * len(shipped)


@pytest.mark.slow
@each_game
def test_each_has_a_fact_to_explain_it(game):
    step = 6 if game == "draw" else 1  # whose reasons sample the hidden tiles
    for puzzle in every(game)[::step]:
        reason = puzzles.explain(puzzle)
        assert is_specific(reason), puzzle.view
        assert reason["details"]["against"] == puzzle.tempting


@pytest.mark.slow
@each_game
def test_any_try_is_answered_in_each_language(game):
    for puzzle in every(game)[::40]:
        for tried in (each["move"] for each in puzzle.moves):
            reason, proof = puzzles.explain(puzzle, tried), puzzles.proof(puzzle, tried)
            assert is_specific(reason) and reason["details"]["against"] in (tried, puzzle.tempting)
            assert (proof is not None) == puzzle.proved
            if proof and tried not in puzzle.answers:
                assert proof["details"]["against"] == tried
            for said in filter(None, (reason, proof)):
                texts = {
                    reason_text(said["code"], said["details"], puzzle.view.names, language)
                    for language in languages()
                }
                assert len(texts) == len(languages())


@each_game
def test_a_puzzle_holds_no_hand_but_its_view(game):
    pickled = pickle.dumps(puzzles.puzzle(game, 1))
    assert b"View" in pickled
    assert not any(word in pickled for word in (b"dealt", b"held", b"Chance", b"seed"))


@each_game
def test_an_entry_is_written_as_it_is_read(game):
    _, lines = read_file(game)
    assert [str(Entry.read(line)) for line in lines] == lines


def test_no_day_repeats_for_four_hundred_days_and_more_puzzles_change_none(monkeypatch):
    days = [DAY + datetime.timedelta(each) for each in range(-200, 200)]
    numbers = [puzzles.daily_number("draw", day) for day in days]
    assert sorted(numbers) == list(range(1, 401))
    monkeypatch.setattr(collection, "count", lambda game: 1000)
    assert [puzzles.daily_number("draw", day) for day in days] == numbers


@pytest.mark.parametrize("game", ["tricks", "../data/draw", ""])
def test_a_game_may_have_none(game):
    assert puzzles.count(game) == 0
    with pytest.raises(LookupError, match="has no puzzles"):
        puzzles.daily_number(game, DAY)


@pytest.mark.parametrize("number", [0, -1, 100_000])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(LookupError, match=f"none is number {number}"):
        puzzles.puzzle("draw", number)


@pytest.mark.slow
def test_setting_a_puzzle_needs_no_compiler():
    program = f"""
import sys
from bonepile import puzzles
for game in {list(RECIPES)}:
    puzzles.puzzle(game, 1)
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
