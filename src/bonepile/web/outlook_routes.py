"""What was likely to follow a move."""

from functools import partial
from itertools import islice
from typing import Annotated

from fastapi import Query, Response

from bonepile.coach.outlook import compare
from bonepile.coach.outlook.comparing import two_moves
from bonepile.coach.outlook.shapes import Outlook
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.tables.errors import TableError
from bonepile.tables.states.open_hands import positions
from bonepile.web.context import Caller, RequestContext
from bonepile.web.replies import reply
from bonepile.web.routing import api_router

router = api_router("/api", "coach")

_HINTS_AN_OUTLOOK = 8
"""It takes about as long as so many."""
_Spelled = Query(max_length=40, description="As the review spells it.")


@router.get("/tables/{table_id}/outlook", response_model=Outlook)
async def get_outlook(
    table_id: str,
    caller: Caller,
    hand: Annotated[int, Query(ge=1)],
    step: Annotated[int, Query(ge=0)],
    move: Annotated[str, _Spelled],
    other: Annotated[str, _Spelled],
) -> Response:
    """Two moves of a decision in a finished hand, for anyone who may have the review."""
    view = await view_before(caller, table_id, hand, step)
    return reply(await ask_for_outlook(caller, view, move, other))


async def view_before(caller: RequestContext, table_id: str, hand: int, step: int) -> View:
    """That of the seat to move, in a finished hand."""
    plan = await caller.site.reviews.plan(await caller.cache.current(table_id), caller.run_metered)
    return await caller.run_metered(partial(_view_in, plan.match, hand, step))


async def ask_for_outlook(
    caller: RequestContext, view: View, move: Move | str, other: Move | str
) -> Outlook:
    """Within the caller's allowance of hints, and in their queue."""
    move, other = two_moves(view, move, other)  # the queue would not pass a refusal on
    caller.site.hints.spend(caller.address, _HINTS_AN_OUTLOOK)
    comparing = partial(compare, move=move, other=other)
    return await caller.site.hint_queue.ask(comparing, view, caller.address)


def _view_in(match: Match, number: int, step: int) -> View:
    hand = match.finished[number - 1] if 1 <= number <= len(match.finished) else None
    if hand is None or not 0 <= step < len(hand.events):
        raise TableError.of("not_found-outlook", hand=number, step=step)
    before = next(islice(positions(match, hand), step, None))
    return before.view(before.to_move)
