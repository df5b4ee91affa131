"""One table of a tournament or class: kept seats, the bell, and what it comes to."""

from time import time

import pytest

import bonepile
from bonepile.records.proof import verify
from bonepile.records.stories.reading import load_view
from bonepile.rules.games import GAMES
from bonepile.tables.coaching.reviews import Plan, require_coach
from bonepile.tables.errors import TableError
from bonepile.tables.model.clock import SECONDS_FOR_A_RESULT
from bonepile.tables.model.hosting import SECONDS_A_TURN_AFTER_BELL, Imposed
from bonepile.tables.model.identity import Person
from bonepile.tables.model.outcomes import with_outcomes
from bonepile.tables.model.recording import record_of
from bonepile.tables.model.results import result_of
from bonepile.tables.playing.moves import bot_moves
from bonepile.tables.seating import absence, arranging, hosted, rematches, resigning, sitting
from bonepile.tables.seating.bell import on_time
from bonepile.tables.states.snapshot import Snapshot
from bonepile.tables.storage.loading import load_updates
from tests.tables.helpers import cache_in, eventually, in_a_loop
from tests.tables.rounds import (
    PHONES,
    SECRET,
    moved,
    round_table,
    sat,
    timed,
    to_the_next_deal,
    token,
)

LONG = {"hands": 9}


def rung(table, after=0):
    """The bell rings so many seconds after the last move."""
    bell = table.turn_began + after
    return on_time(timed(table, bell=bell), bell)


def outcomes(before, after):
    return [seat.outcome for seat in with_outcomes(before, after).seats]


@pytest.mark.parametrize("game", GAMES)
def test_at_the_bell_the_hand_is_finished_and_the_leader_wins(game):
    options = {"target": 500} if game == "partners" else LONG
    playing = rung(moved(sat(round_table(game, 4, options, SECRET))))
    assert (playing.status, playing.last_hand, result_of(playing)) == ("playing", 1, None)
    table = hosted.unsealed(to_the_next_deal(playing))
    match, result = table.match, result_of(table)
    assert (table.status, table.hands_dealt, table.is_conceded) == ("over", 1, False)
    assert (result.ending, result.ranking) == ("bell", match.scoring.ranking(match.scores))
    assert outcomes(playing, table) == ["played"] * 4
    record = record_of(table)
    replayed = bonepile.loads(record)
    assert "\nbell: 1\n" in record
    assert (replayed.over, list(replayed.winners)) == (True, table.winners)
    assert bonepile.dumps(replayed) == record
    assert str(replayed.verdict).endswith("at the bell")
    assert "duplicate" in str(verify(record))
    assert Plan.of(table).match.over
    with pytest.raises(bonepile.RecordError, match="already over"):
        bonepile.loads(record + "hand\n")


@pytest.mark.parametrize("number", ["0", "soon", "-1", "", "9" * 5000])
def test_a_records_bell_names_a_hand(number):
    with pytest.raises(bonepile.RecordError, match=r"line 3: .bell. takes the number"):
        bonepile.loads(f"bonepile 1\ngame: draw\nbell: {number}\n")


def test_a_position_cannot_lie_after_the_bell():
    position = "bonepile 1\ngame: draw\ntiles: 3\nbell: 2\nplayed: {}\n"
    position += "hand\nA deal 6-6 6-2 3-0\nB deal ? ? ?"
    assert load_view(position.format(1)).hand_number == 2
    with pytest.raises(bonepile.RecordError, match="already over"):
        load_view(position.format(2))


def test_a_hand_dealt_just_before_the_bell_is_played_only_if_it_has_begun():
    dealt = to_the_next_deal(sat(round_table(options=LONG)))
    ended = rung(dealt, after=3)
    assert (ended.status, ended.ending, ended.hands_dealt) == ("over", "bell", 1)
    assert record_of(ended).count("\nhand\n") == 1
    for table in rung(moved(dealt), after=3), rung(dealt, after=SECONDS_FOR_A_RESULT + 1):
        assert (table.status, table.last_hand) == ("playing", 2)
    assert rung(sat(round_table())).status == "playing"  # the first hand always is


def test_nobody_can_stall_the_last_hand_and_more_time_undoes_the_bell():
    table = rung(moved(sat(round_table(options=LONG))))
    assert table.due == table.turn_began + SECONDS_A_TURN_AFTER_BELL
    assert hosted.with_times(table, table.hosting.bell) is table
    longer = hosted.with_times(table, time() + 3600)
    assert (longer.clock_runs_out, longer.due) == (None, longer.hosting.bell)
    assert to_the_next_deal(longer).hands_dealt == 2


def test_a_move_cannot_get_in_before_the_scheduler():
    dealt = to_the_next_deal(sat(round_table(options=LONG)))
    playing = moved(sat(round_table(options=LONG)))
    assert to_the_next_deal(timed(playing, bell=1)).ending == "bell"
    for late in timed(dealt, bell=1), timed(playing, bell=1, stop=2):
        with pytest.raises(TableError) as refused:  # a move that is not made is not answered 200
            moved(late)
        assert refused.value.code == "match_over"
        stopped = bot_moves(late, "club", late.match.hand.legal_moves()[0])
        assert (stopped.status, stopped.version, stopped.seats) == (
            "over",
            late.version,
            late.seats,
        )
    assert result_of(stopped).ending == "time"
    assert (stopped.winners, stopped.is_conceded) == ([0, 1], False)  # level scores tie
    assert outcomes(playing, stopped) == ["played"] * 2
    assert "x-stopped: time" in record_of(stopped)
    assert verify(record_of(stopped))


def test_a_table_that_has_not_started_at_the_bell_goes_to_the_side_that_came():
    result = result_of(on_time(sat(round_table("partners", 4, bell=5), 0, 1, 2), 5))
    assert (result.ending, result.ranking, result.absent) == ("unplayed", ((0, 2), (1, 3)), (3,))
    assert result_of(on_time(round_table(bell=5), 5)).absent == (0, 1)


def test_a_class_starts_without_those_who_are_late_once_anybody_is_there():
    empty = round_table(players=3, kind="class", start_by=5, bot="casual")
    assert on_time(empty, 6) is empty
    table = on_time(sat(empty, 1), 6)
    assert [seat.stand_in for seat in table.seats] == ["casual", None, "casual"]
    table = absence.end_stand_in(sat(table, 0), token(table, 0))
    assert [seat.stand_in for seat in table.seats] == [None, None, "casual"]
    assert verify(record_of(hosted.closed(table)))  # the latecomer's entropy changed nothing
    assert table.listed == {table.hosting.holder}
    assert [(seat.owner, seat.face) for seat in table.seats] == [("", None)] * 3
    for way_out in resigning.resign, absence.leave:
        with pytest.raises(TableError, match="teacher"):
            way_out(table, token(table, 1))


def test_seats_are_kept_and_nobody_at_the_table_runs_it():
    waiting = sat(round_table(bot="expert"), 0)
    own, playing = token(waiting, 0), sat(waiting, 1)
    assert [seat.name for seat in playing.seats] == ["Ada", "Ben"]
    assert sitting.place_for(waiting, PHONES[0], token(waiting, 1), None) == 1
    for table in waiting, playing:
        for command, *arguments in [
            (sitting.place_for, PHONES[5], None, None),
            (sitting.place_for, PHONES[0], own, 1),
            (sitting.rename, own, 0, "Eve"),
            (arranging.free, own, 1),
            (arranging.assign, own, 1, "random"),
            (arranging.swap, own, 0, 1),
            (arranging.start, own, "random", lambda _: False),
            (absence.leave, own),
            (absence.abandon, own),
            (absence.forget, own, PHONES[0]),
        ]:
            with pytest.raises(TableError, match=r"part of a round|kept for other"):
                command(table, *arguments)
    with pytest.raises(TableError, match="part of a round"):
        rematches.call_rematch(resigning.resign(playing, own), own, None)
    helped = absence.add_stand_in(playing, own, 1, "random", lambda _: False)
    assert helped.seats[1].stand_in == "club"


def test_erased_players_neither_free_their_seats_nor_end_the_match():
    everyone = {phone.id for phone in PHONES}
    waiting = absence.taken_off_lists(sat(round_table(), 0), everyone)
    assert [seat.name for seat in waiting.seats] == ["Ada", "Ben"]
    assert result_of(on_time(timed(sat(waiting, 1), bell=5), 5)).absent == (0,)
    playing = absence.taken_off_lists(sat(round_table()), everyone)
    assert (playing.status, playing.plays_itself, bool(playing.listed)) == ("playing", True, True)


def test_a_resignation_is_a_loss_but_closing_or_idling_costs_nobody():
    playing = moved(moved(moved(sat(round_table(options=LONG)))))
    resigned = resigning.resign(playing, token(playing, 0))
    assert result_of(resigned)[1:4] == (((1,), (0,)), "resigned", (0,))
    assert outcomes(playing, resigned) == ["resigned", "walkover"]
    for end in hosted.closed, hosted.released, absence.expired:
        assert (result_of(end(playing)), outcomes(playing, end(playing))) == (
            None,
            ["unfinished"] * 2,
        )


def test_a_seat_that_is_given_to_another_phone_shuts_out_the_first():
    table = sat(round_table())
    old, same = token(table, 0), hosted.Guest("Ada", table.seats[0].person)
    assert hosted.with_guest(table, 0, same) is table
    table = hosted.with_guest(table, 0, hosted.Guest("Ada L", Person.new(PHONES[4])))
    assert table.match.names[0] == "Ada L"
    assert sitting.place_for(table, PHONES[4], None, None) == 0
    with pytest.raises(TableError, match="token"):
        table.player(old)


def test_only_the_host_allows_hints_even_against_a_bot():
    table = sat(round_table(bots=1))
    with pytest.raises(TableError, match="coach is off"):
        require_coach(table)
    table = hosted.with_imposed(table, Imposed(hints=True, sums=False))
    require_coach(table)
    state = Snapshot(table).state(0)
    assert (state["coach"], state["hosting"]["imposed"]) == (True, {"hints": True, "sums": False})


def test_duplicate_tables_have_the_same_luck_whatever_their_players_add():
    tables = [round_table("diominoes", options=LONG, secret=SECRET) for _ in range(2)]
    other = sitting.sit(sat(tables[1], 0), 1, PHONES[1], None, "abc")
    assert to_the_next_deal(sat(tables[0])).match.all_hands() == (
        to_the_next_deal(other).match.all_hands()
    )
    assert sat(round_table()).seats[1].entropy == "1"


@pytest.mark.parametrize("ending", ["bell", "taken back", "time"])
@in_a_loop
async def test_the_bell_rings_after_a_restart_and_every_server_reads_the_same(tmp_path, ending):
    table = sat(round_table(options=LONG, imposed=Imposed(sums=False), entrants=(4, 7)))
    async with cache_in(tmp_path) as cache:
        await cache.add(table)
        while not (table.match.finished and (ending == "taken back" or table.match.hand.events)):
            table = (await cache.change(table.id, moved)).table
        due = {"stop" if ending == "time" else "bell": table.turn_began}
        cache.on_change = lambda *_: None  # it is down before its scheduler can act
        await cache.change(table.id, lambda now: timed(now, **due))
    async with cache_in(tmp_path) as cache:
        await eventually(lambda: table.id in cache.loaded)
        cached = cache.loaded[table.id]
        await eventually(lambda: cached.table.time_due is None)
        while cached.table.is_live:
            await cache.change(table.id, moved)
        ended = cached.table
        assert (ended.ending, ended.hands_dealt) == {
            "bell": ("bell", 2),
            "taken back": ("bell", 1),
            "time": ("time", 2),
        }[ending]
        for known in None, table:
            loaded = (await cache.store.read(load_updates, table.id, known))[-1]
            assert (record_of(loaded), loaded.hosting) == (record_of(ended), ended.hosting)
            assert result_of(loaded) == result_of(ended)
