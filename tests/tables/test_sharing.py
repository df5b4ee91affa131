"""One address's backlog does not become everyone's wait."""

import asyncio
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import event

from bonepile.tables import maintenance
from bonepile.tables.fair_queue import Backlog, FairQueue
from bonepile.tables.live.presence import mark_present
from bonepile.tables.playing import bot_threads
from bonepile.web.limits import Limits, Rate, TooFast
from bonepile.web.settings import Settings
from bonepile.web.site import Site
from tests.tables.helpers import cache_in, eventually, in_a_loop, seated, token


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
    while backlog.has_capacity("flood"):
        backlog.add("flood")
    for _ in range(5):
        assert backlog.has_capacity("family")
        backlog.add("family")
    assert not backlog.has_capacity("family") and backlog.has_capacity("newcomer")


@pytest.mark.parametrize("crowd", ["attended, from another address", "unattended, from the same"])
@in_a_loop
async def test_a_players_bot_does_not_wait_behind_a_crowd(tmp_path, monkeypatch, crowd):
    order, gate, choose = [], asyncio.Event(), bot_threads._choose
    loop = asyncio.get_running_loop()

    def noting(level, view, *rest):
        asyncio.run_coroutine_threadsafe(gate.wait(), loop).result()
        order.append(view.options.target)
        return choose(level, view, *rest)

    async def open_table(cache, maker, target, attended):
        table = seated(kinds=("club", "human"), lead="rotate", first=0, target=target)
        cached = await cache.add(replace(table, maker=maker))
        if attended:
            await mark_present(cache, cached, token(table, 1))
        await asyncio.sleep(0.002)
        return cached

    monkeypatch.setattr(bot_threads, "_choose", noting)
    apart = "another" in crowd
    async with cache_in(tmp_path, most_bot_turns=20 if apart else 100) as cache:
        loaded = [await open_table(cache, "crowd", 50, attended=apart) for _ in range(30)]
        loaded.append(await open_table(cache, "family" if apart else "crowd", 99, attended=True))
        gate.set()
        await eventually(lambda: all(cached.table.version for cached in loaded))
    assert order.index(99) <= 2


@in_a_loop
async def test_a_turn_that_found_no_room_is_made_when_there_is_some(tmp_path, monkeypatch):
    stuck, choose = asyncio.Event(), bot_threads.BotThreads.choose

    async def slowly(threads, level, view, *more):
        if level == "random":
            await asyncio.Event().wait()
        await stuck.wait()
        return await choose(threads, level, view, *more)

    monkeypatch.setattr(bot_threads.BotThreads, "choose", slowly)
    async with cache_in(tmp_path, most_bot_turns=2) as cache:
        loaded = []
        for kinds in [("random", "random"), ("club", "human"), ("club", "human")]:
            loaded.append(await cache.add(seated(kinds=kinds, lead="rotate", first=0)))
            await asyncio.sleep(0.01)
        stuck.set()
        await eventually(lambda: loaded[1].table.version and loaded[2].table.version)


@in_a_loop
async def test_overdue_tables_are_loaded_only_as_there_is_room(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_threads.BotThreads, "choose", lambda *_: asyncio.Event().wait())
    async with cache_in(tmp_path) as cache:
        await asyncio.gather(*(cache.add(seated(kinds=["club"] * 2)) for _ in range(30)))
    async with cache_in(tmp_path, most_bot_turns=6) as cache:
        await eventually(lambda: len(cache.loaded) >= 3)
        await asyncio.sleep(0.2)
        assert len(cache.loaded) < 10


@in_a_loop
async def test_a_debtors_load_reads_nothing_and_spoils_no_others(tmp_path):
    async with cache_in(tmp_path) as cache:
        ids = [(await cache.add(seated())).table.id for _ in range(2)]
    async with cache_in(tmp_path, rounds=600) as cache:
        with closing(Site(Settings(limits=Limits(loads=Rate(1e-9, 1e-9))), cache, None)) as site:
            await site.load(ids[0], "debtor")
            reads = []
            event.listen(cache.store.engine, "before_cursor_execute", lambda *a: reads.append(a[2]))
            with pytest.raises(TooFast):
                await site.load(ids[1], "debtor")
            assert not any("FROM moves" in statement for statement in reads)
            asks = (site.load(ids[1], address) for address in ("debtor", "family"))
            refused, served = await asyncio.gather(*asks, return_exceptions=True)
            assert isinstance(refused, TooFast) and served is None


@in_a_loop
async def test_long_matches_leave_memory_sooner(tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "MOST_MOVES", 1500)
    async with cache_in(tmp_path) as cache:
        loaded = [await cache.add(replace(seated(), version=1000)) for _ in range(3)]
        await eventually(lambda: list(cache.loaded) == [loaded[-1].table.id])
