"""Joining a room to hear its news, and being seen there."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce
from time import monotonic

from bonepile.tables.absence import end_stand_in, woken
from bonepile.tables.errors import StorageError, TableError
from bonepile.tables.hall import Hall
from bonepile.tables.relay import Notice
from bonepile.tables.room import Reaction, Room, Watcher


@asynccontextmanager
async def watching(
    hall: Hall, room: Room, tokens: Sequence[str], most_spectators: float
) -> AsyncIterator[Watcher]:
    """The watcher's first news is the table as it stands. Its people's stand-ins step down."""
    roles = [room.table.role_of(token) for token in tokens]
    is_seated = any(role.seat is not None for role in roles)
    if not is_seated and room.moment.presence.watchers >= most_spectators:
        raise TableError("too many are watching this table", "busy")
    watcher = Watcher([role.person.id for role in roles])
    room.watchers.add(watcher)
    for person in watcher.people:  # from now on the socket alone says whether they are here
        room.pollers.pop(person, None)
    try:
        if not _show_company(hall, room):
            watcher.tell(room.moment)
        if (is_seated or room.table.terms.clock) and room.table.status == "playing":
            await _welcome(hall, room, tokens)
        yield watcher
    finally:
        room.watchers.remove(watcher)
        _show_company(hall, room)


async def call_in(hall: Hall, room: Room, token: str | None) -> None:
    """A request shows that its player is here, as a socket does, unless they chose to leave."""
    try:
        seat = room.table.seats[room.table.player(token)] if token else None
    except TableError:  # for the request itself to refuse
        return
    if seat is None or seat.person is None or seat.left or not room.table.is_live:
        return
    person = seat.person.id
    if person in room.pollers:
        room.pollers[person] = monotonic()
    elif person not in room.moment.presence.people:
        room.pollers[person] = monotonic()
        _show_company(hall, room)
    if token and (seat.stand_in or room.table.clock.resting):
        await _welcome(hall, room, [token])


async def _welcome(hall: Hall, room: Room, tokens: Sequence[str]) -> None:
    with suppress(StorageError):  # then no stand-in can move either
        await hall.change(room.table.id, lambda table: reduce(end_stand_in, tokens, woken(table)))


def forget_silent_pollers(hall: Hall, room: Room, since: float) -> None:
    if silent := [person for person, heard in room.pollers.items() if heard < since]:
        for person in silent:
            del room.pollers[person]
        _show_company(hall, room)


def react(hall: Hall, room: Room, watcher: Watcher, reaction: Reaction) -> None:
    """Ignored unless it comes from the seat that it names."""
    if reaction.seat in map(room.table.seat_of, watcher.people):
        room.tell(reaction)
        if hall.relay.shared:
            hall.errand(hall.relay.send(Notice(room.table.id, reaction)))


def _show_company(hall: Hall, room: Room) -> bool:
    if hall.relay.shared:
        hall.errand(hall.relay.report(room.table.id, room.present_at(room.table)))
    return room.show_presence()
