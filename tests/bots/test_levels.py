"""`casual`, `strong` and `advanced`, and every level's rating."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bonepile
from bonepile.bots.ends.casual import just_lacked
from bonepile.bots.games import QUICK_LEVELS, SEARCHES
from bonepile.bots.ladder import LADDER, LEVELS
from bonepile.bots.ratings import level_rating
from bonepile.rules.games import GAMES
from tests.support import dealt, options, played_by, quick, seeds

BETWEEN = ("casual", "strong", "advanced")


def choice(level, match):
    return str(bonepile.bot(level, 0).choose(match.view(match.to_move)))


def draws_by_choice(level, deals, **rules):
    player, count = bonepile.bot(level, 1), 0
    for seed in range(deals):
        match = bonepile.new_match("draw", seed=seed, hands=1, **rules)
        while not match.over:
            view = match.view(match.to_move)
            move = player.choose(view)
            count += move.draws and len(view.legal_moves) > 1
            match = match.play(move)
    return count


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@quick(6)
@given(st.data())
def test_each_plays_a_hand_under_any_options(game, data):
    match = bonepile.new_match(game, seed=data.draw(seeds), **data.draw(options(game)))
    players = [bonepile.bot(level, 1) for level in data.draw(st.permutations(BETWEEN))] * 3
    while match.hand is not None:
        view = match.view(match.to_move)
        move = players[view.seat].choose(view)
        assert move in view.legal_moves
        match = match.play_without_dealing(move)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, {"players": 3}, {"set": 9}], ids=str)
@pytest.mark.parametrize("level", LADDER[:-2])
def test_below_the_top_two_nobody_draws_by_choice(level, rules):
    assert draws_by_choice(level, 6, **rules) == 0


@pytest.mark.slow
def test_advanced_does_draw_by_choice():
    assert draws_by_choice("advanced", 6) > 0


@pytest.mark.parametrize("level", LADDER[:-2])
def test_nor_do_the_default_players_below_the_top_two(level, monkeypatch):
    for registry in (QUICK_LEVELS, SEARCHES):
        monkeypatch.setattr(registry, "overrides", {})
    assert draws_by_choice(level, 1, tiles=3) == 0


def test_casual_remembers_a_pass_for_one_turn_only():
    hands = "6-6 6-2 4-2 5-5 0-0", "2-1 3-3 5-3 5-0 3-0"
    rules = {"drawing": "none", "moves": "A play 6-6; B pass"}
    match = dealt("draw", *hands, **rules)
    assert just_lacked(match.view(0)) == {6}
    assert just_lacked(match.play("play 6-2 right").play("play 2-1 right").view(0)) == set()


def test_casual_takes_the_points_that_win_all_fives():
    match = dealt("fives", "5-5 1-0 2-0", "5-0 6-5 6-6", moves="A play 5-5", lead="rotate")
    view = replace(match.view(1), scores=(10, 145))
    assert view.points_for(bonepile.bot("casual").choose(view)) == 10


def test_casual_sees_a_few_tiles_along_its_train_where_greedy_sees_none():
    match = dealt("train", "6-5 6-1 2-1 3-2", "4-4 4-0 0-0 3-3", set=6)
    assert choice("greedy", match).startswith("play 6-5")
    assert choice("casual", match).startswith("play 6-1")


@pytest.mark.slow
@pytest.mark.parametrize("level", BETWEEN)
def test_each_beats_the_level_two_below_it_at_draw(level):
    lower, lead = LEVELS[LEVELS.index(level) - 2], 0
    for seed in range(10):
        for seat in (0, 1):
            players = [bonepile.bot(level if each == seat else lower, seed) for each in (0, 1)]
            scores = played_by(bonepile.new_match("draw", seed=seed, hands=5), players).scores
            lead += scores[seat] - scores[1 - seat]
    assert lead > 0


@pytest.mark.parametrize("game", GAMES)
@quick(20)
@given(st.data())
def test_ratings_rise_with_the_level_from_greedy_at_1000(game, data):
    rules = GAMES[game].options.settle(data.draw(options(game)))
    ratings = [level_rating(rules, level) for level in LEVELS]
    assert ratings == sorted(set(ratings))
    assert level_rating(rules, "greedy") == 1000


def test_the_expert_is_rated_lower_where_skill_counts_for_less():
    def expert(**rules):
        return level_rating(bonepile.new_match("draw", **rules).options, "expert")

    assert expert() > expert(drawing="needed") == expert(drawing="none") > expert(players=3)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_measured_ratings(game):
    rules = bonepile.new_match(game).options
    assert [level_rating(rules, level) for level in LEVELS] != [*range(900, 1600, 100)]


def test_a_game_that_was_never_measured_has_even_steps(monkeypatch):
    rules = bonepile.new_match("draw").options
    monkeypatch.setattr(type(rules), "game", "new")
    assert [level_rating(rules, level) for level in LEVELS] == [*range(900, 1600, 100)]
