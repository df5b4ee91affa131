"""Subscribing to a table's updates, and being seen there."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce
from time import monotonic

from bonepile.tables.errors import StorageError, TableError
from bonepile.tables.live.cache import TableCache
from bonepile.tables.live.cached_table import CachedTable, Reaction, Subscriber
from bonepile.tables.live.relay import Notice
from bonepile.tables.seating.absence import end_stand_in, woken


@asynccontextmanager
async def subscribed(
    cache: TableCache, cached: CachedTable, tokens: Sequence[str], most_spectators: float
) -> AsyncIterator[Subscriber]:
    """The first update is the table as it stands. The subscriber's stand-ins step down."""
    roles = [cached.table.role_of(token) for token in tokens]
    is_seated = any(role.seat is not None for role in roles)
    if not is_seated and cached.snapshot.presence.watchers >= most_spectators:
        raise TableError.of("busy-watchers")
    subscriber = Subscriber([role.person.id for role in roles])
    cached.subscribers.add(subscriber)
    for person in subscriber.people:  # from now on the socket alone says whether they are here
        cached.pollers.pop(person, None)
    try:
        if not _publish_presence(cache, cached):
            subscriber.push(cached.snapshot)
        if (is_seated or cached.table.terms.clock) and cached.table.status == "playing":
            await _resume_play(cache, cached, tokens)
        yield subscriber
    finally:
        cached.subscribers.remove(subscriber)
        _publish_presence(cache, cached)


async def mark_present(cache: TableCache, cached: CachedTable, token: str | None) -> None:
    """A request shows that its player is here, as a socket does, unless they chose to leave."""
    try:
        seat = cached.table.seats[cached.table.player(token)] if token else None
    except TableError:  # for the request itself to refuse
        return
    if seat is None or seat.person is None or seat.left or not cached.table.is_live:
        return
    person = seat.person.id
    if person in cached.pollers:
        cached.pollers[person] = monotonic()
    elif not cached.is_present(person):
        cached.pollers[person] = monotonic()
        _publish_presence(cache, cached)
    if token and (seat.stand_in or cached.table.clock.resting):
        await _resume_play(cache, cached, [token])


async def _resume_play(cache: TableCache, cached: CachedTable, tokens: Sequence[str]) -> None:
    with suppress(StorageError):  # then no stand-in can move either
        await cache.change(cached.table.id, lambda now: reduce(end_stand_in, tokens, woken(now)))


def forget_silent_pollers(cache: TableCache, since: float) -> None:
    for cached in cache.loaded.values():
        if cached.pollers and any(heard < since for heard in cached.pollers.values()):
            cached.pollers = {who: heard for who, heard in cached.pollers.items() if heard >= since}
            _publish_presence(cache, cached)


def react(
    cache: TableCache, cached: CachedTable, subscriber: Subscriber, reaction: Reaction
) -> None:
    """Ignored unless it comes from the seat that it names."""
    table = cached.table
    if table.allows_reactions and reaction.seat in map(table.seat_of, subscriber.people):
        cached.broadcast(reaction)
        if cache.relay.shared:
            cache.in_background(cache.relay.send(Notice(cached.table.id, reaction)))


def _publish_presence(cache: TableCache, cached: CachedTable) -> bool:
    if cache.relay.shared:
        cache.in_background(cache.relay.report(cached.table.id, cached.present_at(cached.table)))
    return cached.show_presence()
