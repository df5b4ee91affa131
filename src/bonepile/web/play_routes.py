"""The two routes of play itself."""

from fastapi import Request, Response
from pydantic import BaseModel, Field

from bonepile.tables.company import call_in
from bonepile.tables.shapes import State
from bonepile.web.pacing import PacedRoute
from bonepile.web.routing import api_router
from bonepile.web.visit import Visit

router = api_router("/api/tables/{table_id}", "play", PacedRoute)
# In place of the `Caller` dependency, which would count these as errands.
_WITH_A_TOKEN: dict[str, object] = {"security": [{"token": []}]}


class MoveCommand(BaseModel):
    id: str = Field(min_length=1, max_length=200, description="Unique among this seat's moves.")
    version: int = Field(description="The version of the state that the move answers.")
    move: str = Field(max_length=200, examples=["play 6-4 left"])


@router.post("/moves", response_model=State, openapi_extra=_WITH_A_TOKEN)
async def make_move(table_id: str, command: MoveCommand, request: Request) -> Response:
    """The move is stored before this answers. Sending an `id` again changes nothing."""
    visit = Visit(request)
    await call_in(visit.hall, await visit.hall.room(table_id), visit.token)
    moment = await visit.hall.move(table_id, visit.token, command.id, command.version, command.move)
    return visit.state_reply(moment)


@router.get("", response_model=State, openapi_extra=_WITH_A_TOKEN)
async def get_state(table_id: str, request: Request) -> Response:
    """The view of the token's seat, or else a spectator's."""
    visit = Visit(request)
    room = await visit.hall.current(table_id)
    await call_in(visit.hall, room, visit.token)
    return visit.state_reply(room.moment)
