"""Making, finding, ending and forgetting tables."""

from contextlib import suppress
from typing import Any

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.records.proof import commitment
from bonepile.tables import absence, loading, lobby
from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.keys import CODE_LENGTH, CODE_LETTERS
from bonepile.tables.rematches import call_rematch, rematch_of, was_called_off
from bonepile.tables.shapes import ListedGame, State
from bonepile.tables.table import Table
from bonepile.web.quota import require_storage
from bonepile.web.replies import reply
from bonepile.web.routing import api_router
from bonepile.web.visit import Caller, RequestId, Visit

router = api_router("/api", "tables")
_CODE_ATTEMPTS = 8
_GAMES_AN_ERRAND = 20


class NewTable(BaseModel):
    game: str
    options: dict[str, Any] = Field({}, description="As listed by /api/catalog.")
    seats: list[str] = Field(min_length=2, max_length=8, description='"human", or a bot\'s level.')
    online: bool = Field(True, description="False for a game on one device: it never expires.")
    clock: int | None = Field(None, ge=10, le=600, description="Seconds for each turn.")
    coach: bool = Field(False, description="Whether everyone may ask for hints.")
    auto_start: bool = Field(True, description="False to wait for /start when every seat is taken.")
    id: RequestId = None


class TableId(TypedDict):
    id: str


class MadeTable(TableId):
    code: str
    host_token: str
    commitment: str


class Games(TypedDict):
    games: list[ListedGame]


@router.post("/tables", response_model=MadeTable)
async def create_table(wish: NewTable, visit: Caller) -> Response:
    """Commits to the table's secret, before anyone sits. A repeated `id` makes no second table."""
    visit.recognise(wish.id)
    table = await _made_once(wish, visit)
    made = MadeTable(
        id=table.id,
        code=str(table.terms.code),
        host_token=visit.device.token_for(table.host),
        commitment=commitment(table.terms.secret),
    )
    return visit.reply_with_cookie(made)


async def _made_once(wish: NewTable, visit: Visit) -> Table:
    terms = lobby.agree_terms(
        wish.game,
        wish.options,
        len(wish.seats),
        wish.online,
        wish.clock,
        wish.coach,
        wish.auto_start,
    )
    table_id = lobby.id_for(visit.device, f"table {wish.id}") if wish.id else None
    for _ in range(_CODE_ATTEMPTS):
        if table_id and (table := await _if_stored(table_id, visit)):
            return table
        table = lobby.new_table(terms, wish.seats, visit.device, table_id, visit.maker)
        visit.site.turns.require_room(table)
        await _charge_for_a_table(visit)
        with suppress(Conflict):
            return (await visit.hall.add(table)).table
    raise TableError("no short code is free: try again", "busy")


async def _if_stored(table_id: str, visit: Visit) -> Table | None:
    try:
        await visit.site.load(table_id, visit.address)
        return await visit.table(table_id)
    except TableError:
        return None


async def _charge_for_a_table(visit: Visit) -> None:
    visit.site.new_tables.spend(visit.address)
    await require_storage(visit)


@router.post("/tables/{table_id}/abandon", response_model=State)
async def abandon(table_id: str, visit: Caller) -> Response:
    """The host ends a match that nobody else is playing. This reveals the secret."""
    return await visit.obey(table_id, lambda table: absence.abandon(table, visit.token))


@router.post("/tables/{table_id}/rematch", response_model=TableId)
async def rematch(table_id: str, visit: Caller) -> Response:
    """A table with the same terms and a fresh secret, whose seats are kept for the same people."""
    called = (await visit.table(table_id)).rematch
    earlier = await _if_stored(called, visit) if called else None
    stands = earlier is not None and not was_called_off(earlier)
    if not stands:
        await _charge_for_a_table(visit)
    moment = await visit.hall.change(
        table_id,
        lambda table: call_rematch(table, visit.token, lapsed=None if stands else called),
        sequel=lambda table: rematch_of(table, visit.token, visit.maker, is_first=not called),
    )
    return reply({"id": moment.table.rematch})


@router.delete("/tables/{table_id}", status_code=204)
async def forget(table_id: str, visit: Caller) -> Response:
    """Takes the table off this device's list. It is deleted once it is on nobody's."""
    at_home = visit.device.at_home
    await visit.hall.change(table_id, lambda table: absence.forget(table, visit.token, at_home))
    return Response(status_code=204)


@router.get("/codes/{code}", response_model=TableId)
async def find_code(code: str, visit: Caller) -> Response:
    """The table that a short code leads to. Case, spaces and hyphens do not matter."""
    visit.site.wrong_codes.spend(visit.address)
    code = "".join(filter(str.isalnum, code)).upper()
    is_a_code = len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS)
    table_id = await visit.hall.store.read(loading.table_with_code, code) if is_a_code else None
    if table_id is None:
        raise TableError("no table has that code", "not_found")
    visit.site.wrong_codes.adjust(visit.address, +1)
    return reply({"id": table_id})


@router.get("/games", response_model=Games)
async def list_games(visit: Caller) -> Response:
    """The newest 500 games of the device that the cookie names."""
    games = await visit.hall.store.read(loading.games_of, visit.device)
    visit.site.errands.adjust(visit.address, -(len(games) // _GAMES_AN_ERRAND))
    return reply({"games": games})
