"""Making a move at a table."""

from time import time

from bonepile.rules.errors import Refusal
from bonepile.rules.frozen import replace
from bonepile.rules.moves import Move
from bonepile.tables.errors import Conflict, StorageError, TableError
from bonepile.tables.live.cache import TableCache
from bonepile.tables.model.clock import Clock
from bonepile.tables.model.identity import digest
from bonepile.tables.model.table import Fault, Table
from bonepile.tables.seating.absence import come_back
from bonepile.tables.seating.bell import on_time
from bonepile.tables.states.snapshot import Snapshot
from bonepile.tables.storage.queries import has_command


async def submit_move(
    cache: TableCache, table_id: str, token: str | None, command_id: str, version: int, move: str
) -> Snapshot:
    """A command that was already carried out succeeds, and changes nothing."""
    try:
        return await cache.change(
            table_id, lambda table: person_moves(table, token, command_id, version, move)
        )
    except StorageError:
        raise
    except (Refusal, Conflict):
        command = _command_key((await cache.get(table_id)).table.player(token), command_id)
        if not await cache.store.read(has_command, table_id, command):
            raise
        return (await cache.current(table_id)).snapshot


def _command_key(seat: int, command_id: str) -> str:
    """Each seat has ids of its own, so two clients that both count from 1 do not collide."""
    return digest(f"{seat} {command_id}")[:16]


def person_moves(
    table: Table, token: str | None, command_id: str, version: int, move: str
) -> Table:
    seat = table.player(token)
    if version != table.version and table.status != "waiting":
        raise TableError.of("stale_version", version=table.version)
    if table.require_playing().to_move != seat:
        raise TableError.of("not_your_turn")
    table = on_time(table, time())  # the scheduler may not have got to it yet
    table.require_playing()
    if table.seats[seat].stand_in:
        table = come_back(table, token)
    return _after(table, move, _command_key(seat, command_id), table.clock.after_own_move(seat))


def bot_moves(table: Table, level: str, move: Move) -> Table:
    """The move of a bot in its own seat, as a stand-in, or when the clock has run out."""
    number = table.require_playing().hand_in_play().to_move
    if not (table := on_time(table, time())).is_live:  # time ran out while it thought
        return table
    clock = table.clock if table.level_to_move else table.clock.after_running_out(number)
    if (seat := table.seats[number]).person:
        helped = seat._replace(helped_by=level, helped_moves=seat.helped_moves + 1)
        table = table.with_seat(number, helped)
    return _after(table, move, f"bot {table.version}", clock)


def bot_fails(table: Table, fault: Fault) -> Table:
    """A stand-in plays the rest of the match, so that a stalled bot keeps it waiting only once."""
    number, level = table.require_playing().hand_in_play().to_move, table.stand_in_level
    seat = table.seats[number]._replace(fault=fault, stand_in=level, helped_by=level)
    return replace(table.with_seat(number, seat), turn_began=time())


def _after(table: Table, move: Move | str, command: str, clock: Clock) -> Table:
    before, allowed, now = table.require_playing(), table.turn_seconds, time()
    match = before.play(move)
    if allowed and match.hand:
        left = (table.clock_runs_out or now + allowed) - now
        clock = clock.for_next_move(allowed, left, before.hand_in_play(), match.hand, now)
    return replace(
        table,
        match=match,
        status="over" if match.over else "playing",
        ending="bell" if table.last_hand and match.ended_at_bell else None,
        version=table.version + 1,
        turn_began=now,
        clock=clock,
        last_command=command,
    )
