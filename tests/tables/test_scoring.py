"""Tables take sides, places and scores from the game, whatever its scoring."""

from dataclasses import replace

import pytest

from bonepile.rules import games
from bonepile.rules.scoring import LowestWins, Scoring
from bonepile.tables.coaching.hints import earlier_view
from bonepile.tables.model.table import Terms
from bonepile.tables.seating import creation
from bonepile.tables.states.open_hands import numbered_hand
from bonepile.tables.states.snapshot import Snapshot
from bonepile.tables.storage.queries import games_of
from tests.rules.test_family import SpokesHand, SpokesOptions
from tests.tables.helpers import DEVICE, cache_in, first_legal_move, in_a_loop, seated, token


class LastHandCounts(Scoring):
    def banked(self, scores, points):
        return tuple(points)


def test_a_lobby_has_sides_and_one_shared_place():
    terms = creation.agree_terms(Terms("draw", {"teams": True}), 4)
    state = Snapshot(creation.new_table(terms, ["human"] * 4, DEVICE)).state(None)
    assert (state["sides"], state["ranking"]) == ([[0, 2], [1, 3]], [[0, 1, 2, 3]])


@pytest.mark.parametrize(("scoring", "best"), [(LowestWins, min), (LastHandCounts, max)])
@in_a_loop
async def test_a_game_that_sets_a_tile_aside_comes_back_with_its_own_scores(
    tmp_path, monkeypatch, scoring, best
):
    monkeypatch.setitem(games.GAMES, "spokes", games.Game(SpokesOptions, SpokesHand, scoring))
    table = seated("spokes", hands=3)
    async with cache_in(tmp_path) as cache:
        history = [(await cache.add(replace(table, terms=replace(table.terms, coach=True)))).table]
        while not history[-1].match.over:
            history.append(await first_legal_move(cache, history[-1]))
    async with cache_in(tmp_path) as cache:
        table = (await cache.get(table.id)).table
        (listed,) = await cache.store.read(games_of, DEVICE)
    assert table == replace(history[-1], last_command="")
    for then in history[:-1]:
        assert earlier_view(table, token(table, 0), then.version) == then.match.view(0)

    state, sent = Snapshot(table).state(None), [listed]
    for number in 1, 2, 3:
        hand = numbered_hand(table, number, with_steps=True)
        ended = next(then.match for then in history if len(then.match.finished) == number)
        assert hand["scores"] == hand["steps"][-1]["scores"] == list(ended.banked)
        sent += [hand, *hand["steps"]]
    for each in state, state["ended"], *sent:
        leaders = [n for n, score in enumerate(each["scores"]) if score == best(each["scores"])]
        assert (each["sides"], each["ranking"][0]) == ([[0], [1]], leaders)
