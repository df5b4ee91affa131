"""The coach: hints, counting aids and reviews."""

from functools import partial
from typing import Annotated, Any

from fastapi import Query, Response

from bonepile.bots import LEVELS
from bonepile.coach import counting_aid, hint
from bonepile.coach.shapes import Hint, Review
from bonepile.rules.words import SEAT_LETTERS
from bonepile.tables.coaching.hints import coached_view, earlier_view
from bonepile.tables.errors import TableError
from bonepile.tables.model.table import Table, bot_name
from bonepile.web.context import Caller, RequestContext
from bonepile.web.replies import reply
from bonepile.web.reviewing import review_so_far
from bonepile.web.routing import api_router

router = api_router("/api/tables/{table_id}", "coach")
_Version = Annotated[int | None, Query(ge=0, description="By default, the table's present one.")]


class TableHint(Hint):
    version: int


@router.get("/hint", response_model=TableHint)
async def get_hint(table_id: str, caller: Caller) -> Response:
    """For the seat to move, if it is the table's only person or the table has `coach`."""
    table = await caller.table(table_id)
    view = coached_view(table, caller.token)
    if not view.legal_moves:
        raise TableError.of("not_your_turn")
    caller.site.hints.spend(caller.address)
    advice = await caller.site.hint_queue.ask(hint, view, caller.address)
    await caller.note_hint(table_id)
    return reply({"version": table.version, **advice})


@router.get("/aid", response_model=dict[str, Any])
async def get_counting_aid(table_id: str, caller: Caller, version: _Version = None) -> Response:
    """What the seat could count for itself. Each game has keys of its own."""
    table = await caller.table(table_id)
    if version is None:
        view = coached_view(table, caller.token)
    else:
        view = await caller.run_metered(partial(earlier_view, table, caller.token, version))
    caller.site.hints.spend(caller.address)
    aid = await caller.site.hint_queue.ask(counting_aid, view, caller.address)
    if "plan" in aid:  # counting is free, but a plan is advice
        await caller.note_hint(table_id)
    return reply(aid)


@router.post("/review", response_model=Review)
async def ask_for_review(table_id: str, caller: Caller) -> Response:
    """Starts or resumes the review of the finished hands. Ask again until `status` is "done"."""
    return await _review(table_id, caller, start=True)


@router.get("/review", response_model=Review)
async def get_review(table_id: str, caller: Caller) -> Response:
    """As much of the review as is stored. It starts nothing."""
    return await _review(table_id, caller, start=False)


async def _review(table_id: str, caller: RequestContext, start: bool) -> Response:
    reader = _reader(await caller.table(table_id), caller.token)
    review = await review_so_far(caller, table_id, start)
    if reader is not None:
        review["story"] = review["seats"][reader]["story"]
    return await caller.run_metered(partial(reply, review))


def _reader(table: Table, token: str | None) -> int | None:
    """Whose story to tell: the token's seat's, or else that of the table's only person."""
    people = [number for number in range(len(table.seats)) if not _is_bot(table, number)]
    seat = table.viewer(token)
    return people[0] if seat is None and len(people) == 1 else seat


def _is_bot(table: Table, number: int) -> bool:
    """A record tells only by the name that a table or the arena gave the bot."""
    seat, letter = table.seats[number], SEAT_LETTERS[number]
    if table.status != "imported":
        return seat.level is not None
    return any(seat.name in (bot_name(level, letter), level) for level in LEVELS)
