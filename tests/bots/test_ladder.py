"""The instant levels. The expert has tests of its own, beside its kernels'."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bonepile
from bonepile.bots.games import QUICK_LEVELS
from tests.support import dealt, options, played_by, quick, reshuffled, seeds, some_position

LEVELS = ("random", "greedy", "casual", "club")


def choice(level, match, seed=0):
    return str(bonepile.bot(level, seed).choose(match.view(match.to_move)))


@pytest.mark.parametrize("game", QUICK_LEVELS.overrides)
@quick(25)
@given(st.data())
def test_every_level_plays_every_option_to_the_end(game, data):
    match = bonepile.new_match(game, seed=data.draw(seeds), **data.draw(options(game)))
    levels = [*data.draw(st.permutations(LEVELS)), *["club"] * 5]
    assert played_by(match, [bonepile.bot(level, 1) for level in levels]).winners


@pytest.mark.parametrize("game", QUICK_LEVELS.overrides)
@quick(60)
@given(st.data())
def test_no_level_peeks_or_keeps_state(game, data):
    match = some_position(game, data.draw(options(game)), data.draw(seeds))
    other = reshuffled(match, match.to_move)
    for level in LEVELS:
        bot = bonepile.bot(level, 4)
        first = bot.choose(match.view(match.to_move))
        assert bot.choose(other.view(other.to_move)) == first
        assert str(first) == choice(level, other, seed=4)


def test_random_picks_evenly_and_never_draws_by_choice():
    match = dealt("draw", "6-6 1-0 2-0", "6-4 6-1 3-2", moves="A play 6-6")
    picks = Counter(choice("random", match, seed) for seed in range(2000))
    assert len(picks) == 4
    assert "draw" not in picks
    assert min(picks.values()) > 420


def test_greedy_plays_its_heaviest_tile():
    match = dealt("draw", "6-6 1-0 2-0", "6-4 6-1 5-5", moves="A play 6-6")
    assert choice("greedy", match).startswith("play 6-4")


def test_greedy_makes_every_total_and_never_plays_on():
    match = dealt("diominoes", "6-4 3-1 2-2", "5-5 5-1 1-0", moves="A throw 1 = 5; A lay 6-4 3-1")
    assert all(choice("greedy", match, seed).startswith("lay") for seed in range(20))
    assert choice("greedy", match.play("pass").play("scrap 6-4")) == "stop"


@pytest.mark.parametrize("lacking", [4, 5])
def test_club_does_not_leave_both_ends_on_what_its_partner_passed_on(lacking):
    other = 9 - lacking
    tiles = [f"{lacking}-{lacking} 5-4 1-1", f"{lacking}-2 6-6 3-3", "0-0 1-0 3-1"]
    moves = f"A play {lacking}-{lacking}; B play {lacking}-2 right; C pass; D play {other}-2 right"
    rules = {"teams": "yes", "drawing": "none", "lead": "rotate"}
    match = dealt("draw", *tiles, f"{other}-2 6-3 6-1", moves=moves, **rules)
    assert match.play_without_dealing(choice("club", match)).view(0).ends == (other, other)


def test_club_throws_by_the_odds_and_stops_when_too_much_is_at_risk():
    assert choice("club", dealt("diominoes", "1-0 2-1 2-0", "6-6 5-5 4-4")) == "throw 1"
    assert choice("club", dealt("diominoes", "6-5 4-3 5-4", "1-0 2-1 2-0")) == "throw 2"
    moves = "A throw 1 = 6; A lay 6-6 1-0; B pass; A scrap 1-0"
    assert choice("club", dealt("diominoes", "6-6 1-0 5-5", "4-4 2-1 2-0", moves=moves)) == "stop"


def test_an_unknown_level_and_a_view_out_of_turn_are_refused():
    with pytest.raises(bonepile.OptionError, match='did you mean "club"'):
        bonepile.bot("clubb")
    with pytest.raises(bonepile.IllegalMove, match="not this seat's turn"):
        bonepile.bot("club").choose(bonepile.new_match("draw").view(None))
