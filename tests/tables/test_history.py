"""A state that is built on the one before equals one that is built from nothing."""

from dataclasses import fields, replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import from_json, to_json

import bonepile
from bonepile.rules.event_states import event_states
from bonepile.rules.games import GAMES
from bonepile.tables.model.table import Table
from bonepile.tables.states import snapshot
from bonepile.tables.states.shapes import State
from bonepile.tables.states.snapshot import NOBODY, Presence, Snapshot
from tests.support import options, quick, random_play, seeds
from tests.tables.helpers import seated


@pytest.mark.parametrize("game", GAMES)
@quick(6)
@given(data=st.data(), seed=seeds)
def test_a_seat_is_told_the_same_whenever_it_last_looked(game, data, seed):
    chosen, rng = data.draw(options(game)), Random(seed)
    table = seated(game, ["human"] * chosen["players"], **chosen)
    shown = [Snapshot(table)]
    for match in islice(random_play(bonepile.new_match(game, seed=seed, **chosen), seed), 120):
        if rng.random() < 0.05:
            table = table.with_seat(0, table.seats[0]._replace(name=f"Ada {len(shown)}"))
        table = replace(table, status="over" if match.over else "playing").with_match(match)
        shown.append(shown[-1].followed_by(table, Presence(watchers=len(shown) // 10)))
        asked = rng.choice(shown[1:]) if rng.random() < 0.1 else shown[-1]  # as by a slow socket
        seat = rng.choice([None, 0, 1])
        state, view = asked.state(seat), asked.table.match.view(seat)
        assert state == Snapshot(asked.table, asked.presence).state(seat)
        assert state["events"] == from_json(to_json(event_states(view, view.events)))
        assert state["table"] == from_json(to_json(view.table_data()))
        assert state.keys() == State.__required_keys__


def test_the_end_of_a_match_shows_the_draws_that_were_hidden():
    table = seated(hands=1)
    latest = Snapshot(table)
    for match in random_play(bonepile.new_match("draw", hands=1, seed=1)):
        latest = latest.followed_by(table.with_match(match), NOBODY)
        drawn = [e["outcome"] for e in latest.state(None)["events"] if e["move"] == "draw"]
        assert all(drawn) if match.over else not any(drawn)
    assert drawn


def test_the_setting_is_made_again_when_anything_that_it_reads_changes():
    table, read = seated(), set()

    class Watched(Table):
        def __getattribute__(self, name):
            read.add(name)
            return super().__getattribute__(name)

    values = {field.name: getattr(table, field.name) for field in fields(Table)}
    snapshot._setting_state(Watched(**values), NOBODY)
    needed = read & values.keys() - {"id"}
    read.clear()
    snapshot._SETTING(Watched(**values))
    assert "seats" in needed and needed <= read
