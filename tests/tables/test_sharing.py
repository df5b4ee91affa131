"""One address's backlog does not become everyone's wait."""

import asyncio
from dataclasses import replace

import pytest

from bonepile.tables import caretaker, thinking
from bonepile.tables.company import call_in
from bonepile.tables.fair_queue import Backlog, FairQueue
from tests.tables.halls import eventually, hall_in, in_a_loop, seated, token


@in_a_loop
async def test_keys_take_turns_and_a_cancelled_wait_holds_no_place():
    queue, order = FairQueue(), []

    async def job(key):
        async with queue.turn(key):
            await asyncio.sleep(0)
            order.append(key)

    jobs = [asyncio.create_task(job(key)) for key in "aaaabbcd"]
    await asyncio.sleep(0)
    jobs[-1].cancel()
    await asyncio.gather(*jobs, return_exceptions=True)
    await job("e")
    assert "".join(order) == "abcabaae"


@in_a_loop
async def test_one_key_leaves_the_second_place_free():
    queue = FairQueue(2)
    async with queue.turn("flood"):
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.01), queue.turn("flood"):
                pass
        async with queue.turn("other"):
            pass


def test_a_full_backlog_refuses_only_those_who_filled_it():
    backlog = Backlog(10)
    while backlog.has_room("flood"):
        backlog.add("flood")
    for _ in range(5):
        assert backlog.has_room("family")
        backlog.add("family")
    assert not backlog.has_room("family") and backlog.has_room("newcomer")


@pytest.mark.parametrize("crowd", ["attended, from another address", "unattended, from the same"])
@in_a_loop
async def test_a_players_bot_does_not_wait_behind_a_crowd(tmp_path, monkeypatch, crowd):
    order, gate, choose = [], asyncio.Event(), thinking._choose
    loop = asyncio.get_running_loop()

    def noting(level, view, seed):
        asyncio.run_coroutine_threadsafe(gate.wait(), loop).result()
        order.append(view.options.target)
        return choose(level, view, seed)

    async def open_table(hall, maker, target, attended):
        table = seated(kinds=("club", "human"), lead="rotate", first=0, target=target)
        room = await hall.add(replace(table, maker=maker))
        if attended:
            await call_in(hall, room, token(table, 1))
        await asyncio.sleep(0.002)
        return room

    monkeypatch.setattr(thinking, "_choose", noting)
    apart = "another" in crowd
    async with hall_in(tmp_path, most_bot_turns=20 if apart else 100) as hall:
        rooms = [await open_table(hall, "crowd", 50, attended=apart) for _ in range(30)]
        rooms.append(await open_table(hall, "family" if apart else "crowd", 99, attended=True))
        gate.set()
        await eventually(lambda: all(room.table.version for room in rooms))
    assert order.index(99) <= 2


@in_a_loop
async def test_long_matches_leave_memory_sooner(tmp_path, monkeypatch):
    monkeypatch.setattr(caretaker, "MOST_MOVES", 1500)
    async with hall_in(tmp_path) as hall:
        rooms = [await hall.add(replace(seated(), version=1000)) for _ in range(3)]
        await eventually(lambda: list(hall.rooms) == [rooms[-1].table.id])
