"""What every game gets above its rules: guesses, players, a coach, environments and simulations.

A game with draws and one with dice are tried a second time, on the defaults.
"""

import json
from dataclasses import replace
from itertools import accumulate

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import bonepile
from bonepile import coach
from bonepile.bots import LEVELS
from bonepile.bots.games import FAST_SIMULATIONS, QUICK_LEVELS, SEARCHES
from bonepile.coach.games import COACHINGS
from bonepile.envs import aec_env, encoding, guess_match, gym_env
from bonepile.envs.games import ENCODINGS
from bonepile.lab.findings import Findings
from bonepile.lab.simulation import Simulation
from bonepile.rules.games import GAMES
from tests.support import options, played_by, quick, reshuffled, seeds, some_position

pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")

REGISTRIES = QUICK_LEVELS, SEARCHES, FAST_SIMULATIONS, COACHINGS, ENCODINGS


@pytest.fixture(params=[*GAMES, "draw-defaults", "diominoes-defaults"])
def game(request, monkeypatch):
    if request.param not in GAMES:
        for registry in REGISTRIES:
            monkeypatch.setattr(registry, "overrides", {})
    encoding.cache_clear()
    yield request.param.removesuffix("-defaults")
    encoding.cache_clear()


def short(game):
    """One hand of few tiles."""
    return {
        "hands": 1,
        "tiles": max(3, min(GAMES[game].options.declared()["tiles"].spellings.values())),
    }


def a_choice(game, chosen, seed):
    """A position with more than one legal move, if this seed or one of the next gives any."""
    positions = (some_position(game, chosen, seed + tries) for tries in range(50))
    return next((match for match in positions if match.hand.legal_moves()[1:]), None)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@quick(40)
@given(st.data(), seeds)
def test_a_guess_is_a_legal_match_with_the_same_view(game, data, seed):
    match = some_position(game, data.draw(options(game)), seed, most_moves=200)
    view = match.view(seed % match.options.players)
    guess = guess_match(view, seed)
    assert guess.view(view.seat) == view
    assert bonepile.loads(bonepile.dumps(guess)) == guess


@pytest.mark.slow
def test_every_level_plays_a_match_to_its_end(game):
    for level in LEVELS:
        match = bonepile.new_match(game, seed=1, **short(game))
        assert played_by(match, [bonepile.bot(level, 1), *[bonepile.bot("random", 1)] * 7]).winners


@pytest.mark.slow
@quick(4)
@given(st.data(), seeds)
def test_no_level_peeks_or_keeps_state(game, data, seed):
    chosen = data.draw(options(game))
    match = a_choice(game, chosen | {"tiles": min(chosen["tiles"], short(game)["tiles"])}, seed)
    assume(match)
    view, other = match.view(match.to_move), reshuffled(match, match.to_move, seed)
    for level in LEVELS:
        bot = bonepile.bot(level, 4)
        assert bot.choose(view) in view.legal_moves
        assert bot.choose(other.view(view.seat)) == bonepile.bot(level, 4).choose(view)


@pytest.mark.slow
def test_a_hint_ranks_legal_moves_and_gives_a_reason(game):
    match = a_choice(game, short(game), seed=1)
    view = match.view(match.to_move)
    hint = coach.hint(view)
    assert hint == coach.hint(reshuffled(match, view.seat).view(view.seat))
    assert {each["move"] for each in hint["moves"]} <= {*map(str, view.legal_moves)}
    losses = [each["loss"] for each in hint["moves"]]
    assert losses == sorted(losses) and losses[0] == 0
    assert hint["reason"]["text"]
    json.dumps([hint, coach.counting_aid(view)])


@pytest.mark.slow
def test_a_review_grades_each_choice_and_tells_the_result_truly(game):
    start = bonepile.new_match(game, seed=2, **short(game))
    match = played_by(start, [bonepile.bot("greedy", 1)] * 8)
    review, history = coach.review(match), list(match.history())
    assert review["status"] == "done"
    whole = COACHINGS[game].chooses_whole_turn
    moved_last = [None, *(event.seat for _, event in history)]
    choices = accumulate(
        event.seat != last or not whole(m.view(event.seat))
        for (m, event), last in zip(history, moved_last, strict=False)
    )
    unforced = {n for n, (m, _) in zip(choices, history, strict=True) if m.hand.legal_moves()[1:]}
    assert len(review["decisions"]) == len(unforced)
    assert all(each["loss"] >= 0 for each in review["decisions"])
    assert len(review["luck"]) == 1 + sum(event.outcome is not None for _, event in history)
    assert all(sum(each["points"]) == pytest.approx(0, abs=0.01) for each in review["luck"])
    for seat, summary in enumerate(review["seats"]):
        assert summary["story"]["code"].startswith("story.lost") == (seat not in match.winners)
    json.dumps(review)


@quick(10)
@given(st.data(), seeds)
def test_actions_and_observations_stand_for_moves_and_views(game, data, seed):
    match = some_position(game, data.draw(options(game)), seed)
    view, coded = match.view(match.to_move), encoding(match.options)
    assert {coded.move(action) for action in coded.mask(view).nonzero()[0]} == {*view.legal_moves}
    assert all(coded.move(coded.action(move)) == move for move in view.legal_moves)
    seen = coded.observe(view)
    assert (seen >= 0).all() and (seen <= coded.highest).all()
    assert (seen == coded.observe(reshuffled(match, view.seat).view(view.seat))).all()
    assert (seen != coded.observe(replace(view, hand=view.hand[1:]))).any()


@pytest.mark.slow
@pytest.mark.parametrize("episode", ["hand", "match"])
def test_pettingzoo_accepts_it_and_it_pays_the_winners_most(game, episode):
    from pettingzoo.test import api_test

    env = aec_env(game, episode=episode, **short(game))
    api_test(env, num_cycles=30)
    for seed in range(3):
        env.reset(seed=seed)
        bot, paid = bonepile.bot("random", seed), {}
        for agent in env.agent_iter():
            _, paid[env.possible_agents.index(agent)], ended, _, _ = env.last()
            view = env.match.view(env.match.to_move)
            env.step(None if ended else env.encoding.action(bot.choose(view)))
        assert {seat for seat in paid if paid[seat] == max(paid.values())} == {*env.match.winners}


@pytest.mark.slow
def test_gymnasium_accepts_it(game):
    from gymnasium.utils.env_checker import check_env

    check_env(gym_env(game, opponents="greedy", **short(game)), skip_render_check=True)


@pytest.mark.slow
def test_openspiel_accepts_it(game):
    pyspiel = pytest.importorskip("pyspiel")
    from bonepile.envs.openspiel import state_from_view

    loaded = pyspiel.load_game(f"bonepile_{game}", short(game))
    pyspiel.random_sim_test(loaded, num_sims=2, serialize=True, verbose=False)
    match = some_position(game, short(game), seed=1)
    view = match.view(match.to_move)
    assert (
        state_from_view(view, 1).observation_tensor()
        == encoding(view.options).observe(view).tolist()
    )


@pytest.mark.slow
def test_a_simulation_is_reported_in_every_form(game):
    from bonepile.lab.page import as_html

    job = Simulation.of(game, {}, None, "random", 40, seed=1)
    findings = Findings(job, job.play(range(job.units)).each, 0.0, complete=True)
    data = json.loads(json.dumps(findings.as_data()))
    assert (data["deals"], sum(data["ends"].values())) == (40, pytest.approx(1))
    assert len(findings.as_csv().splitlines()) == 2
    assert as_html(findings).count("<svg") == 4
