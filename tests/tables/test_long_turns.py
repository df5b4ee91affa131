"""A turn of many moves, as in Mexican Train, under a clock, a stand-in and a restart."""

from contextlib import suppress
from itertools import groupby

import pytest

from bonepile.tables.model.clock import LEAST_SECONDS
from bonepile.tables.playing.moves import person_moves
from bonepile.tables.seating.absence import add_stand_in
from tests.tables.helpers import cache_in, eventually, in_a_loop, seated, token
from tests.tables.test_clock import idle_hand, now, own_move  # noqa: F401 (a fixture)


def table_where_a_can_lay_three(**terms):
    while True:
        dealt = table = seated("train", first=0, hands=1, **terms)
        with suppress(StopIteration):
            for _ in range(3):
                table = lay_a_tile(table)
            return dealt


def lay_a_tile(table):
    legal = table.match.hand.legal_moves()
    move = str(next(move for move in legal if move.verb == "play"))
    return person_moves(table, token(table, 0), str(table.version), table.version, move)


def test_a_long_first_turn_does_not_start_the_clock_again(now):  # noqa: F811
    table, left = table_where_a_can_lay_three(clock=15), []
    for _ in range(3):
        now[0] += 4
        table = lay_a_tile(table)
        left.append(table.clock_runs_out - now[0])
    assert left == [11, 7, LEAST_SECONDS]
    assert own_move(table, "stop").clock_runs_out == now[0] + 15


@pytest.mark.parametrize("opening", ["long", "single"])
def test_an_idle_turn_takes_one_count_with_all_its_tiles_and_doubles(now, opening):  # noqa: F811
    longest = 0
    while longest < 3:
        moves = idle_hand(seated("train", clock=15, set=9, hands=1, opening=opening), now)
        for _, turn in groupby(moves, lambda move: move[0].to_move):
            waits = [waited for _, waited in turn]
            assert waits == [15] + [0] * (len(waits) - 1)
            longest = max(longest, len(waits))


@in_a_loop
async def test_a_stand_in_finishes_a_first_turn_after_a_restart(tmp_path):
    async with cache_in(tmp_path) as cache:
        table = (await cache.add(table_where_a_can_lay_three())).table
        for _ in range(2):
            table = (await cache.change(table.id, lay_a_tile)).table
    async with cache_in(tmp_path) as cache:
        cached = await cache.get(table.id)
        assert cached.table.match.view(0) == table.match.view(0)
        await cache.change(
            table.id, lambda now: add_stand_in(now, token(now, 1), 0, "club", cached.is_present)
        )
        await eventually(lambda: cached.table.to_move == 1)
        events = list(cached.table.match.hand.events)
    assert events[:2] == list(table.match.hand.events)
    assert events[2].move.verb == "play" and {event.seat for event in events} == {0}
