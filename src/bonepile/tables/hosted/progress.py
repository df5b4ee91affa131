"""How the tables of the last round stand, from their rows alone, and what depends on that."""

from collections.abc import Iterable
from contextlib import suppress
from time import time

from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.hosted import results, rounds
from bonepile.tables.hosted.model import Round, Tournament
from bonepile.tables.hosted.round_tables import StoredTable, stored_tables
from bonepile.tables.hosted.shapes import Progress, TableProgress
from bonepile.tables.hosted.storage import Change
from bonepile.tables.live.cache import TableCache
from bonepile.tables.model.table import Table


async def progress_of(cache: TableCache, tournament: Tournament) -> Progress:
    if not tournament.rounds:
        return Progress(now=time(), round=None, can_undo=False, tables=[])
    last = tournament.rounds[-1]
    stored = await _stored(cache, tournament, last)
    tables = [
        _progress(number, len(table.entrants), stored.get(table.table_id))
        for number, table in enumerate(last.tables, 1)
        if table.table_id
    ]
    has_begun = await _has_begun(cache, tournament, last, stored.values())
    return Progress(now=time(), round=last.number, can_undo=not has_begun, tables=tables)


def _progress(number: int, seats: int, stored: StoredTable | None) -> TableProgress:
    if stored is None:
        return TableProgress(
            number=number,
            status="deleted",
            scores=[0] * seats,
            ranking=[list(range(seats))],
            hand_number=0,
            seated=[False] * seats,
            stand_in=[False] * seats,
        )
    table, standing = stored
    return TableProgress(
        number=number,
        status=table.status,
        scores=standing["scores"],
        ranking=standing["ranking"],
        hand_number=standing["hand_number"],
        seated=[seat.taken for seat in table.seats],
        stand_in=[seat.stand_in is not None for seat in table.seats],
    )


async def undo(
    cache: TableCache, token: str | None, number: int, round_id: str | None, tournament: Tournament
) -> Change:
    """A move that is made meanwhile changes its table's version, and so stops the undoing."""
    tournament.require_host(token)
    if number == len(tournament.rounds) + 1:  # undone already
        return Change(tournament)
    last = tournament.latest_round(number)
    if round_id not in (None, last.id):
        return Change(tournament)
    stored = await _stored(cache, tournament, last)
    if await _has_begun(cache, tournament, last, stored.values()):
        raise TableError.of("round_begun", number=number)
    versions = [(table.id, table.version) for table, _ in stored.values()]
    return Change(rounds.without_last_round(tournament), versions)


async def clear(
    cache: TableCache, token: str | None, number: int, table: int, tournament: Tournament
) -> Change:
    tournament.require_host(token)
    round_ = tournament.round(number)
    table_id = round_.table(table).table_id
    stored = (await _stored(cache, tournament, round_)).get(table_id or "")
    is_live = stored is not None and stored.table.is_live
    if stored and stored.table.status == "over" and table_id not in tournament.played:
        raise Conflict  # it has ended since the tournament was read
    was_dealt = stored is not None and stored.standing["hand_number"] > 0
    return Change(results.clear(tournament, number, table, is_live, was_dealt))


async def _stored(
    cache: TableCache, tournament: Tournament, round_: Round
) -> dict[str, StoredTable]:
    return await cache.store.read(stored_tables, round_) if tournament.settings.online else {}


async def _has_begun(
    cache: TableCache, tournament: Tournament, round_: Round, stored: Iterable[StoredTable]
) -> bool:
    """Phones sit down by themselves and bots move at once, so only a person's move counts."""
    if any(map(tournament.score_at, round_.tables)):
        return True
    moved = [table for table, _ in stored if table.version]
    if any(not any(seat.level or seat.helped_by for seat in table.seats) for table in moved):
        return True
    for row in moved:
        with suppress(TableError):  # deleted meanwhile
            if _a_person_has_moved((await cache.current(row.id)).table):
                return True
    return False


def _a_person_has_moved(table: Table) -> bool:
    people = [(number, seat) for number, seat in enumerate(table.seats) if seat.person]
    return any(table.moves_by(number) > seat.helped_moves for number, seat in people)
