"""What was likely to follow a move."""

from typing import Annotated

from fastapi import Query, Response

from bonepile.coach.outlook.shapes import Outlook
from bonepile.web.context import Caller
from bonepile.web.replies import reply
from bonepile.web.reviewing import ask_for_outlook, view_before
from bonepile.web.routing import api_router

router = api_router("/api", "coach")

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
