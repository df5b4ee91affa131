"""The expert's budget."""

import pytest

import bonepile
from bonepile.rules.games import GAMES
from tests.support import random_play


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_budget_of_one_is_the_expert_and_another_changes_its_play(game):
    usual, one, least = (bonepile.bot("expert", 1, budget=each) for each in (None, 1, 0.01))
    for match in random_play(bonepile.new_match(game, seed=1, hands=30)):
        view = match.view(match.to_move)
        if view.legal_moves and (move := least.choose(view)) != usual.choose(view):
            assert move in view.legal_moves
            assert one.choose(view) == usual.choose(view)
            return
    pytest.fail("the budget changed nothing")


@pytest.mark.parametrize("budget", [0, -1, 101, 10**400, float("nan"), "much", [1]])
def test_a_budget_has_limits(budget):
    with pytest.raises(bonepile.OptionError, match=r"a number from 0\.01 to 100"):
        bonepile.bot("expert", budget=budget)


def test_no_other_level_takes_one():
    with pytest.raises(bonepile.OptionError, match="only the expert"):
        bonepile.bot("club", budget=2)


def test_the_command_lines_spelling_points_to_the_keyword():
    with pytest.raises(bonepile.OptionError, match="budget="):
        bonepile.bot("expert@0.1")
