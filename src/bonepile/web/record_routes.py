"""Looking back: records, finished hands and the fairness proof."""

from contextlib import suppress

from fastapi import Response
from fastapi.responses import PlainTextResponse
from typing_extensions import TypedDict

from bonepile.records import RecordError, dumps, loads
from bonepile.records.proof import ProofError, verify
from bonepile.records.reader import count_hands
from bonepile.rules.errors import Refusal
from bonepile.tables.errors import Conflict
from bonepile.tables.model.recording import record_of
from bonepile.tables.model.table import Table
from bonepile.tables.seating.creation import imported_table
from bonepile.tables.states.open_hands import hand_result, numbered_hand, open_hands
from bonepile.tables.states.shapes import HandResult, OpenHand
from bonepile.web.context import Caller, RequestContext
from bonepile.web.limits import MOST_IMPORTED_HANDS
from bonepile.web.quota import require_storage
from bonepile.web.replies import reply
from bonepile.web.routing import api_router
from bonepile.web.table_routes import TableId

router = api_router("/api", "records")
_BYTES_AN_UPLOAD = 50_000
_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class Hands(TypedDict):
    hands: list[HandResult]


class Verdict(TypedDict):
    fair: bool
    message: str


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse)
async def get_record(table_id: str, caller: Caller) -> Response:
    """The finished hands; once the match is over or abandoned, everything, with the secret."""
    table = await caller.table(table_id)
    text = await caller.run_metered(lambda: record_of(table))
    return PlainTextResponse(text.encode(errors="replace"))


@router.post("/records", response_model=TableId, openapi_extra=_A_FILE)
async def import_record(caller: Caller) -> Response:
    """Keeps a .bones file as a table to look at. The same file gives the same id."""
    await caller.known_player()
    data, device = await caller.request.body(), caller.device
    caller.site.uploads.spend(caller.address, 1 + len(data) // _BYTES_AN_UPLOAD)
    await require_storage(caller, importing=len(data))

    def read_table() -> Table:
        if (hands := count_hands(data)) > MOST_IMPORTED_HANDS:
            raise Refusal.of(
                "too_large-hands", part="hands", hands=hands, limit=MOST_IMPORTED_HANDS
            )
        match = loads(data)
        return imported_table(match, dumps(match), device, caller.maker)

    table = await caller.run_metered(read_table)
    with suppress(Conflict):
        await caller.cache.add(table)
    return caller.reply_with_cookie({"id": table.id})


@router.get("/tables/{table_id}/hands", response_model=Hands)
async def list_hands(table_id: str, caller: Caller) -> Response:
    """The hands that are open to everyone, or at a sealed table to those who sit there."""
    table = await caller.table(table_id)
    seat = _seat_if_sealed(table, caller)
    return await caller.run_metered(
        lambda: reply({"hands": list(map(hand_result, open_hands(table, seat)))})
    )


@router.get("/tables/{table_id}/hands/{number}", response_model=OpenHand)
async def get_hand(table_id: str, number: int, caller: Caller, steps: bool = False) -> Response:
    """With `steps`, also the position before each move and after the last."""
    table = await caller.table(table_id)
    seat = _seat_if_sealed(table, caller)
    return await caller.run_metered(lambda: reply(numbered_hand(table, number, steps, seat)))


def _seat_if_sealed(table: Table, caller: RequestContext) -> int | None:
    return table.viewer(caller.token) if table.is_sealed else None


@router.get("/tables/{table_id}/proof", response_model=Verdict)
async def check_proof(table_id: str, caller: Caller) -> Response:
    """The server's own run of `bonepile verify` on the record."""
    table = await caller.table(table_id)
    try:
        message = await caller.run_metered(lambda: verify(record_of(table)))
    except (ProofError, RecordError) as error:
        return reply(Verdict(fair=False, message=str(error)))
    return reply(Verdict(fair=True, message=str(message)))
