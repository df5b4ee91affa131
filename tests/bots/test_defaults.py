"""The parts that come from the rules alone, in positions where the right answer is known."""

import subprocess
import sys

import numpy as np
import pytest

import bonepile
from bonepile import coach
from bonepile.bots.default import levels, search
from bonepile.coach.thresholds import scaled_to
from bonepile.envs import Encoding, guess_match
from tests.rules.test_family import played_out, variants  # noqa: F401 (a fixture)
from tests.support import dealt, played_by

BLOCK = {"drawing": "none", "lead": "rotate"}


def test_greedy_takes_points_at_once_and_otherwise_sheds_weight():
    match = dealt("branch", "6-6 6-2 1-0", "6-1 6-4 2-2", moves="A play 6-6")
    assert str(levels.quickest_gain(match.view(1), 0)).startswith("play 6-4")
    moves = "A play 6-6; B play 6-1 left; A play 6-2 right"
    match = dealt("branch", "6-6 6-2 1-0", "6-1 6-4 2-2", moves=moves)
    assert str(levels.quickest_gain(match.view(1), 0)) == "play 2-2 right"


def test_the_search_keeps_the_tile_that_is_sure_to_go_out():
    # B lacks fives and sixes, so after 5-5 it must pass, and then A goes out.
    moves = "A play 6-5; B pass"
    view = dealt("draw", "6-5 5-5 5-1", "2-0 3-2 4-1", moves=moves, **BLOCK).view(0)
    best, other = search.evaluate(view, seed=1, effort=0.3)
    assert str(best.move) == "play 5-5 right"
    assert best.gap_error == 0 < other.gap_error < (best.points - other.points) / 2


def test_the_search_counts_penalties_against_their_taker():
    # On its own arm nobody can cover the five, so A goes out and only B takes a penalty.
    view = dealt("spokes", "6-5 5-5", "6-1 1-0").view(0)
    values = {str(value.move): value.points for value in search.evaluate(view, 1, effort=0.3)}
    assert values["play 6-5 A"] > max(0, values["play 6-5 common"])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["branch", "spokes"])
def test_other_games_of_the_family_are_guessed_and_reviewed(game):
    match = played_out(game, 3)
    for before, event in match.history():
        guess = guess_match(before.view(event.seat), seed=1)
        assert bonepile.loads(bonepile.dumps(guess)).view(event.seat) == before.view(event.seat)
    starts = (bonepile.new_match(game, seed=seed, tiles=2, hands=1) for seed in range(30))
    played = (played_by(start, [bonepile.bot("random", 1)] * 2) for start in starts)
    short = min(played, key=lambda each: len(each.finished[0].events))
    story = coach.review(short)["seats"][short.winners[0]]["story"]
    assert story["code"].startswith("story.won")


@pytest.mark.slow
def test_verdicts_are_scaled_to_the_points_at_stake():
    small, large = (scaled_to(bonepile.new_match("draw", set=n).options) for n in (6, 12))
    assert 1 < small.inaccuracy < small.mistake < small.blunder < 12
    assert large.mistake > 2 * small.mistake


def test_an_observation_shows_named_tiles_last_moves_and_dice_but_no_secret():
    moves = "A throw 2 = 6+4; A lay 6-4 4-2; B pass; A scrap 6-4"
    match = dealt("diominoes", "6-4 4-2 1-1", "5-5 2-1 1-0", moves=moves)
    coded = Encoding(match.options)
    own, other = (coded.parts(coded.observe(match.view(seat))) for seat in (0, 1))
    assert [str(coded.tiles[n]) for n in np.flatnonzero(other["named"][1])] == ["4-2", "6-4"]
    assert [str(coded.move(n)) for _, n in np.argwhere(own["last_move"])] == ["scrap 6-4", "pass"]
    assert [str(coded.move(n)) for _, n in np.argwhere(other["last_move"])] == ["pass"]
    assert np.argwhere(own["dice"]).tolist() == [[0, 3], [1, 5]]


def test_the_quick_levels_and_the_defaults_load_no_numpy():
    program = """
import sys, bonepile
from bonepile.bots.default.search import club_move
from bonepile.rules.games import GAMES
for game in GAMES:
    match = bonepile.new_match(game, seed=1, hands=1, tiles=3)
    club_move(match.view(match.to_move), 1)
    while not match.over:
        level = ("club", "casual")[match.to_move % 2]
        match = match.play(bonepile.bot(level).choose(match.view(match.to_move)))
assert not {"numpy", "numba"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
