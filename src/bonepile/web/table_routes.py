"""Making, finding, ending and forgetting tables."""

from contextlib import suppress
from typing import Any, NotRequired

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.records.proof import commitment
from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.hosted.creation import CODE_MARK
from bonepile.tables.hosted.storage import with_code
from bonepile.tables.model.hosting import Kind
from bonepile.tables.model.identity import CODE_LENGTH, CODE_LETTERS
from bonepile.tables.model.table import Table, Terms
from bonepile.tables.seating import absence, creation
from bonepile.tables.seating.rematches import call_rematch, rematch_of, was_called_off
from bonepile.tables.states.shapes import ListedGame, State
from bonepile.tables.storage import queries
from bonepile.web.context import Caller, RequestContext, RequestId
from bonepile.web.quota import require_storage
from bonepile.web.replies import reply
from bonepile.web.routing import api_router

router = api_router("/api", "tables")
_CODE_ATTEMPTS = 8
_GAMES_A_REQUEST = 20


class NewTable(BaseModel):
    game: str
    options: dict[str, Any] = Field({}, description="As listed by /api/catalog.")
    seats: list[str] = Field(
        min_length=2, max_length=8, description='"human", a level, or a custom bot.'
    )
    online: bool = Field(True, description="False for a game on one device: it never expires.")
    clock: int | None = Field(None, ge=10, le=600, description="Seconds for each turn.")
    coach: bool = Field(False, description="Whether everyone may ask for hints.")
    auto_start: bool = Field(True, description="False to wait for /start when every seat is taken.")
    id: RequestId = None


class TableId(TypedDict):
    id: str


class Coded(TableId):
    """A table's has no `kind`."""

    kind: NotRequired[Kind]


class MadeTable(TableId):
    code: str
    host_token: str
    commitment: str


class Games(TypedDict):
    games: list[ListedGame]


@router.post("/tables", response_model=MadeTable)
async def create_table(body: NewTable, caller: Caller) -> Response:
    """Commits to the table's secret, before anyone sits. A repeated `id` makes no second table."""
    caller.recognise(body.id)
    await caller.known_player()
    table = await _made_once(body, caller)
    made = MadeTable(
        id=table.id,
        code=str(table.terms.code),
        host_token=caller.device.token_for(table.host),
        commitment=commitment(table.terms.secret),
    )
    return caller.reply_with_cookie(made)


async def _made_once(body: NewTable, caller: RequestContext) -> Table:
    terms = creation.agree_terms(Terms(**body.model_dump(exclude={"seats", "id"})), len(body.seats))
    table_id = creation.id_for(caller.device, f"table {body.id}") if body.id else None
    bots = caller.site.settings.bots
    for _ in range(_CODE_ATTEMPTS):
        if table_id and (table := await _if_stored(table_id, caller)):
            return table
        table = creation.new_table(terms, body.seats, caller.device, table_id, caller.maker, bots)
        caller.site.turns.require_capacity(table)
        await _charge_for_a_table(caller)
        with suppress(Conflict):
            return (await caller.cache.add(table)).table
    raise TableError.of("busy-codes")


async def _if_stored(table_id: str, caller: RequestContext) -> Table | None:
    try:
        await caller.site.load(table_id, caller.address)
        return await caller.table(table_id)
    except TableError:
        return None


async def _charge_for_a_table(caller: RequestContext) -> None:
    caller.site.new_tables.spend(caller.address)
    await require_storage(caller)


@router.post("/tables/{table_id}/abandon", response_model=State)
async def abandon(table_id: str, caller: Caller) -> Response:
    """The host ends a match that nobody else is playing. This reveals the secret."""
    return await caller.apply(table_id, absence.abandon)


@router.post("/tables/{table_id}/rematch", response_model=TableId)
async def rematch(table_id: str, caller: Caller) -> Response:
    """A table with the same terms and a fresh secret, whose seats are kept for the same people."""
    await caller.revoke_signed_out(table_id)
    called = (await caller.table(table_id)).rematch
    earlier = await _if_stored(called, caller) if called else None
    stands = earlier is not None and not was_called_off(earlier)
    if not stands:
        await _charge_for_a_table(caller)
    snapshot = await caller.cache.change(
        table_id,
        lambda table: call_rematch(table, caller.token, lapsed=None if stands else called),
        follow_up=lambda table: rematch_of(
            table, caller.token, caller.maker, not called, caller.site.settings.bots
        ),
    )
    return reply({"id": snapshot.table.rematch})


@router.delete("/tables/{table_id}", status_code=204)
async def forget(table_id: str, caller: Caller) -> Response:
    """Takes the table off this player's list. It is deleted once it is on nobody's."""
    await caller.revoke_signed_out(table_id)
    await caller.known_player()
    device = caller.device
    await caller.cache.change(table_id, lambda table: absence.forget(table, caller.token, device))
    return Response(status_code=204)


@router.get("/codes/{code}", response_model=Coded)
async def find_code(code: str, caller: Caller) -> Response:
    """What a short code leads to. Case, spaces and hyphens do not matter."""
    site, code = caller.site, "".join(filter(str.isalnum, code)).upper()
    # In turn, so that only wrong codes count, even when a whole room types one at once.
    async with site.code_lookups.turn(caller.address):
        site.wrong_codes.require(caller.address)
        if (found := await _coded(code, caller)) is None:
            site.wrong_codes.adjust(caller.address, -1)
            raise TableError.of("not_found-code")
    return reply(found)


async def _coded(code: str, caller: RequestContext) -> Coded | None:
    read = caller.cache.store.read
    if len(code) != CODE_LENGTH or not set(code) <= {*CODE_LETTERS, CODE_MARK}:
        return None
    if CODE_MARK not in code:
        table_id = await read(queries.table_with_code, code)
        return Coded(id=table_id) if table_id else None
    with suppress(TableError):
        tournament_id = await read(with_code, code)
        found = await caller.site.tournaments.current(tournament_id or "")
        return Coded(id=found.id, kind=found.kind)
    return None


@router.get("/games", response_model=Games)
async def list_games(caller: Caller) -> Response:
    """The newest 500 games of the player that the cookie names."""
    await caller.known_player()
    games = await caller.cache.store.read(queries.games_of, caller.device)
    caller.site.requests.adjust(caller.address, -(len(games) // _GAMES_A_REQUEST))
    return reply({"games": games})
