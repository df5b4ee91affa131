"""Which matches count for a rating, for whom, and as what."""

from contextlib import asynccontextmanager
from dataclasses import replace
from time import time

import pytest

from bonepile.records.proof import verify
from bonepile.tables.errors import TableError
from bonepile.tables.model.identity import Device
from bonepile.tables.model.player import Player
from bonepile.tables.model.recording import record_of
from bonepile.tables.model.table import IDLE_SECONDS, Terms
from bonepile.tables.players.joining import register
from bonepile.tables.players.standing import seat_result
from bonepile.tables.seating import absence, creation, sitting
from bonepile.tables.seating.resigning import resign
from bonepile.tables.states.snapshot import Snapshot
from bonepile.tables.storage import results
from bonepile.tables.storage.players import player_with
from tests.tables.helpers import cache_in, in_a_loop

PERSON = "human"


class Match:
    """A table of one hand where no bot moves unasked, and each person is a new player."""

    def __init__(self, cache, table, devices):
        self.cache, self.table, self.devices = cache, table, devices

    async def change(self, command):
        self.table = (await self.cache.change(self.table.id, command)).table

    async def do(self, command, seat, *more):
        token = self.devices[seat].token_for(self.table.seats[seat].person)
        await self.change(lambda table: command(table, token, *more))

    async def finish(self, *scores):
        match = self.table.match
        while not match.over:
            match = match.play(match.hand.legal_moves()[0])
        match = replace(match, banked=scores)
        await self.change(lambda table: replace(table, status="over", match=match))

    async def outcomes(self):
        """For each person: the outcome, and the change of rating if it counted."""
        found = [await self.cache.store.read(seat_result, self.table, n) for n in self.devices]
        return [(each["outcome"], each["result"] and each["result"]["change"]) for each in found]


@asynccontextmanager
async def tables_in(folder):
    async with cache_in(folder, most_bot_turns=0) as cache:
        cache.on_change = lambda cached, made_here: None

        async def start(*kinds, game="draw", online=True, device=None, **options):
            terms = creation.agree_terms(Terms(game, {"hands": 1, **options}, online), len(kinds))
            people = [seat for seat, kind in enumerate(kinds) if kind == PERSON]
            devices = {seat: device or Device.of(None) for seat in people}
            table = creation.new_table(terms, kinds, devices[people[0]])
            for seat, each in devices.items():
                await cache.store.write("", lambda connection, d=each: register(connection, d, ""))
                table = sitting.sit(table, seat, each, "", None, player=Player(""))
            await cache.add(table)
            return Match(cache, table, devices)

        yield start


@in_a_loop
async def test_places_count_and_equals_change_alike(tmp_path):
    async with tables_in(tmp_path) as start:

        async def changes(*scores, **terms):
            match = await start(*[PERSON] * len(scores), **terms)
            await match.finish(*scores)
            outcomes, changed = zip(*await match.outcomes(), strict=True)
            assert set(outcomes) == {"played"}
            return list(changed)

        assert await changes(0, 0) == [0, 0]
        win, loss = await changes(9, 0)
        assert win == -loss > 0
        assert await changes(0, 9) == await changes(9, 0, game="train") == [loss, win]
        third = round(loss / 3)
        assert await changes(0, 0, 9, 0) == [third, third, win, third]
        assert await changes(3, 2, 1) == [win, 0, loss]
        pairs = await changes(9, 0, 9, 0, teams=True)
        assert pairs == [pairs[0], -pairs[0]] * 2
        assert pairs[0] > 0


@in_a_loop
async def test_a_stronger_level_gives_more_and_takes_less(tmp_path):
    async with tables_in(tmp_path) as start:
        changes = []
        for scores in ((0, 9), (9, 0)):
            for level in ("greedy", "expert"):
                match = await start(PERSON, level)
                await match.finish(*scores)
                changes.append((await match.outcomes())[0][1])
        assert changes == sorted(set(changes))
        assert changes[1] <= 0 < changes[2]


@in_a_loop
async def test_what_does_not_count_says_why(tmp_path):
    async with tables_in(tmp_path) as start:
        one = Device.of(None)
        for why, match in {
            "random": await start(PERSON, "random"),
            "shared": await start(PERSON, PERSON, online=False, device=one),
            "two_seats": await start(PERSON, PERSON, device=one),
        }.items():
            await match.finish(9, 0)
            assert set(await match.outcomes()) == {(why, None)}
        match = await start(PERSON, PERSON, PERSON, PERSON, teams=True)
        await match.do(sitting.hinted, 0)
        await match.finish(9, 0, 9, 0)
        assert await match.outcomes() == [("hints", None)] * 4


@in_a_loop
async def test_leaving_is_a_loss_that_nothing_undoes(tmp_path):
    async with tables_in(tmp_path) as start:
        match = await start(PERSON, PERSON)
        await match.do(absence.leave, 0)
        decided = (left, loss), (walkover, win) = await match.outcomes()
        assert (left, walkover) == ("left", "walkover")
        assert win == -loss > 0
        await match.do(absence.come_back, 0)
        await match.do(sitting.hinted, 0)
        await match.finish(9, 0)
        assert await match.outcomes() == decided

        match = await start(PERSON, PERSON, PERSON, PERSON, teams=True)
        await match.do(absence.leave, 0)
        await match.finish(9, 0, 9, 0)
        changes = [change for _, change in await match.outcomes()]
        assert [change > 0 for change in changes] == [False, False, True, False]


@pytest.mark.parametrize("how", ["abandon", "delete", "delete at home", "stand-in", "clock"])
@in_a_loop
async def test_there_is_no_way_out_of_a_match_but_a_loss(tmp_path, how):
    async with tables_in(tmp_path) as start:
        device = Device.of(None, is_local=how == "delete at home")
        match = await start(PERSON, "greedy", online=False, device=device)
        if how == "abandon":
            await match.change(lambda now: absence.abandon(now, device.token_for(now.host)))
        elif how.startswith("delete"):
            await match.do(absence.forget, 0, device)
        else:
            helped = {"stand_in": "club"} if how == "stand-in" else {"helped_moves": 99}
            await match.change(lambda now: now.with_seat(0, now.seats[0]._replace(**helped)))
            await match.finish(9, 0)
        player = await match.cache.store.read(player_with, device.id)
        rating, matches = await match.cache.store.read(results.rating_of, player.id, "draw")
        assert rating.value < 1000
        assert matches == 1


@in_a_loop
async def test_a_week_without_a_move_loses_a_match_that_was_begun(tmp_path):
    def after_moves(table, count, *scores):
        match = replace(table.match, banked=scores)
        while count or match.to_move != 0:
            match, count = match.play(match.hand.legal_moves()[0]), max(0, count - 1)
        return replace(table, match=match)

    async with tables_in(tmp_path) as start:
        alone = await start(PERSON, "greedy", online=False, first=0, lead="rotate")
        assert alone.table.due is None  # only looked at
        assert after_moves(alone.table, 2, 9, 0).due is None  # ahead
        await alone.change(lambda table: after_moves(table, 2, 0, 9))
        assert alone.table.due == pytest.approx(time() + IDLE_SECONDS, abs=60)
        await alone.change(absence.expired)
        assert (alone.table.status, alone.table.due) == ("playing", None)
        assert (await alone.outcomes())[0][0] == "idle"

        for others in (["walkover"], ["unfinished"] * 2):
            match = await start(*[PERSON] * (1 + len(others)), first=0, lead="rotate")
            await match.change(lambda table: after_moves(table, 1, *table.match.banked))
            await match.change(absence.expired)
            assert match.table.status == "abandoned"
            assert [outcome for outcome, _ in await match.outcomes()] == ["idle", *others]


@pytest.mark.parametrize(
    ("kinds", "options", "resigning", "winners"),
    [
        ([PERSON, PERSON], {}, [1], [0]),
        ([PERSON, "club", "club"], {}, [0], [1, 2]),
        ([PERSON, PERSON, "club", "club"], {"teams": True}, [0], [1, 3]),
        ([PERSON, PERSON, PERSON, PERSON], {"teams": True}, [0, 1, 2], [1, 3]),
        ([PERSON, PERSON, PERSON], {}, [2, 0], [1]),
        ([PERSON, PERSON, "club", "club"], {}, [0, 1], [2, 3]),
    ],
)
@in_a_loop
async def test_a_match_goes_on_until_nobody_has_it_to_play_for(
    tmp_path, kinds, options, resigning, winners
):
    async with tables_in(tmp_path) as start:
        match = await start(*kinds, **options)
        for seat in resigning:
            assert match.table.status == "playing"
            await match.do(resign, seat)
            await match.do(resign, seat)
        state = Snapshot(match.table).state(None)
        assert (state["over"], state["conceded"], state["to_move"]) == (True, True, None)
        assert state["winners"] == state["ranking"][0] == winners
        record = record_of(match.table)
        assert f"x-resigned: {', '.join('ABCD'[seat] for seat in sorted(resigning))}\n" in record
        verify(record)
        for seat, (outcome, change) in zip(match.devices, await match.outcomes(), strict=True):
            assert (outcome == "resigned") == (seat in resigning) == (change < 0)


@in_a_loop
async def test_whoever_resigns_cannot_come_back_or_win(tmp_path):
    async with tables_in(tmp_path) as start:
        match = await start(PERSON, PERSON, PERSON)
        await match.do(resign, 0)
        with pytest.raises(TableError, match="you have resigned"):
            await match.do(absence.take_seat_back, 0, 0)
        await match.finish(30, 10, 20)
        state = Snapshot(match.table).state(None)
        assert (state["ranking"], state["conceded"]) == ([[2], [1], [0]], False)
        (_, loss), (_, middle), (_, win) = await match.outcomes()
        assert loss < middle < win


@in_a_loop
async def test_only_the_newest_results_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "MOST_KEPT", 2)
    async with tables_in(tmp_path) as start:
        device = Device.of(None)
        for _ in range(3):
            match = await start(PERSON, "club", device=device)
            await match.do(resign, 0)
        player = await match.cache.store.read(player_with, device.id)
        kept = await match.cache.store.read(results.results_of, player.id, "draw")
        assert [row.number for row in kept] == [2, 3]
