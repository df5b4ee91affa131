"""The turn clock: a whole turn to a count, a wait for results, and rest when nobody is there."""

from dataclasses import replace
from itertools import groupby

import pytest

import bonepile
from bonepile.tables.live.presence import mark_present, subscribed
from bonepile.tables.model.clock import LATE_SECONDS, LEAST_SECONDS, SECONDS_FOR_A_RESULT
from bonepile.tables.playing.moves import bot_moves, person_moves
from tests.tables.helpers import cache_in, eventually, in_a_loop, seated, token


@pytest.fixture
def now(monkeypatch):
    """Time stands still, but for what a test puts in `now[0]`."""
    seconds = [1000.0]
    for module in ("playing.moves", "seating.arranging", "seating.creation"):
        monkeypatch.setattr(f"bonepile.tables.{module}.time", lambda: seconds[0])
    return seconds


def own_move(table, move=None):
    move = move or str(table.match.hand.legal_moves()[0])
    return person_moves(table, token(table, table.to_move), "id", table.version, move)


def computers_move(table):
    move = bonepile.bot("club", seed=1).choose(table.match.view(table.to_move))
    return bot_moves(table, "club", move)


def test_drawing_does_not_start_the_clock_again(now):
    table, left = own_move(seated(clock=15, set=9)), []
    for _ in range(4):
        now[0] += 4
        table = own_move(table, "draw")
        left.append(table.clock_runs_out - now[0])
    assert left == [11, 7, LEAST_SECONDS, LEAST_SECONDS]


def idle_hand(table, now):
    """Each move of a hand that nobody plays: the hand before it, and the seconds waited."""
    while not table.match.finished:
        waited, now[0] = table.clock_runs_out - now[0], table.clock_runs_out
        yield table.match.hand, waited
        table = computers_move(table)


def test_an_idle_turn_of_draw_takes_one_count_however_many_draws(now):
    moves = list(idle_hand(seated(kinds=["human"] * 8, clock=15, tiles=3, hands=1), now))
    turns = [[waited for _, waited in turn] for _, turn in groupby(moves, lambda m: m[0].to_move)]
    assert max(map(len, turns)) > 1
    assert all(waits == [15] + [0] * (len(waits) - 1) for waits in turns)


def test_an_idle_thrower_takes_one_count_and_an_answerer_one_for_each_throw(now):
    moves = idle_hand(seated("diominoes", clock=15, hands=1), now)
    for thrower, steps in groupby(moves, lambda move: move[0].thrower):
        turn = list(steps)
        throws = sum(hand.phase == "answer" and hand.to_move != thrower for hand, _ in turn)
        own = [waited for hand, waited in turn if hand.to_move == thrower]
        others = [waited for hand, waited in turn if hand.to_move != thrower]
        assert (own.count(15), others.count(15)) == (1, throws)
        assert {*own, *others} <= {15, LATE_SECONDS, 0}


def test_a_late_player_who_moves_has_the_rest_of_the_turn(now):
    table = seated("diominoes", clock=15, first=0)
    now[0] += 15
    table = computers_move(table)
    assert table.clock_runs_out == now[0]
    table = own_move(table)
    assert table.clock.late == () and table.clock_runs_out > now[0]


def test_a_late_thrower_has_a_moment_to_send_a_scrap_chosen_meanwhile(now):
    table = seated("diominoes", clock=15, first=0, hands=100, set=9, tiles=15)
    while (table.match.hand.phase, table.to_move, table.clock.late) != ("scrap", 0, (0,)):
        table = own_move(table) if table.to_move else computers_move(table)
    assert table.clock_runs_out == now[0] + LATE_SECONDS


def test_the_clock_waits_for_a_result_to_be_read_even_when_a_bot_opens(now):
    table = seated(kinds=("human", "club"), clock=15, lead="rotate", first=0, hands=2, set=9)
    while not table.match.finished:
        table = computers_move(table) if table.level_to_move else own_move(table)
    table = computers_move(table)
    assert table.clock_runs_out == now[0] + SECONDS_FOR_A_RESULT + 15
    table = own_move(table, "draw")
    assert table.clock_runs_out == now[0] + 15


@pytest.mark.parametrize("visitor", ["a poller", "a spectator"])
@in_a_loop
async def test_a_table_that_nobody_attends_rests_until_somebody_comes(tmp_path, visitor):
    table = seated(kinds=("human", "greedy"), hands=100)
    async with cache_in(tmp_path) as cache:
        cached = await cache.add(replace(table, terms=replace(table.terms, clock=0.05)))
        await eventually(lambda: cached.table.clock.resting)
        rested = cached.table
        assert cached.snapshot.state(None)["seconds_left"] is None and not rested.match.finished
    async with cache_in(tmp_path) as cache:
        cached = await cache.get(table.id)
        assert cached.table.clock == rested.clock and cached.table.due > rested.updated + 3600
        if visitor == "a poller":
            await mark_present(cache, cached, token(table, 0))
            await eventually(lambda: cached.table.clock.missed > 2)
        else:
            async with subscribed(cache, cached, [], 1):
                await eventually(lambda: cached.table.clock.missed > 2)
