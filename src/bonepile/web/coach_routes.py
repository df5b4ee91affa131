"""The coach: hints, counting aids and reviews."""

from functools import partial
from typing import Annotated, Any

from fastapi import Query, Response

from bonepile.bots import LEVELS
from bonepile.coach import counting_aid, hint
from bonepile.coach.shapes import Hint, Review
from bonepile.rules.words import SEAT_LETTERS
from bonepile.tables.advisers import coached_view, earlier_view
from bonepile.tables.errors import TableError
from bonepile.tables.table import Table
from bonepile.web.replies import reply
from bonepile.web.routing import api_router
from bonepile.web.visit import Caller, Visit

router = api_router("/api/tables/{table_id}", "coach")
_Version = Annotated[int | None, Query(ge=0, description="By default, the table's present one.")]


class TableHint(Hint):
    version: int


@router.get("/hint", response_model=TableHint)
async def get_hint(table_id: str, visit: Caller) -> Response:
    """For the seat to move, if it is the table's only person or the table has `coach`."""
    table = await visit.table(table_id)
    view = coached_view(table, visit.token)
    if not view.legal_moves:
        raise TableError("it is not your turn", "not_your_turn")
    visit.site.hints.spend(visit.address)
    advice = await visit.site.advisers.ask(hint, view, visit.address)
    return reply({"version": table.version, **advice})


@router.get("/aid", response_model=dict[str, Any])
async def get_counting_aid(table_id: str, visit: Caller, version: _Version = None) -> Response:
    """Draw: `unseen` and `chances`. Diominoes: `totals`, `throws`, `ways` and `scraps`."""
    table = await visit.table(table_id)
    if version is None:
        view = coached_view(table, visit.token)
    else:
        view = await visit.aside(partial(earlier_view, table, visit.token, version))
    visit.site.hints.spend(visit.address)
    return reply(await visit.site.advisers.ask(counting_aid, view, visit.address))


@router.post("/review", response_model=Review)
async def ask_for_review(table_id: str, visit: Caller) -> Response:
    """Starts or resumes the review of the finished hands. Ask again until `status` is "done"."""
    return await _review(table_id, visit, start=True)


@router.get("/review", response_model=Review)
async def get_review(table_id: str, visit: Caller) -> Response:
    """As much of the review as is stored. It starts nothing."""
    return await _review(table_id, visit, start=False)


async def _review(table_id: str, visit: Visit, start: bool) -> Response:
    site, room = visit.site, await visit.hall.current(table_id)
    reader, plan = _reader(room.table, visit.token), await site.reviews.plan(room, visit.aside)
    stored = await site.reviews.stored(plan)
    if start and (moves := plan.cost(stored)):
        charge = partial(site.reviewed.spend, visit.address, moves)
        await site.reviews.start(plan, visit.address, charge)

    def answer() -> Response:
        review = plan.review(stored)
        if reader is not None:
            review["story"] = review["seats"][reader]["story"]
        return reply(review)

    return await visit.aside(answer)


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
    return any(seat.name in (f"{level.title()} {letter}", level) for level in LEVELS)
