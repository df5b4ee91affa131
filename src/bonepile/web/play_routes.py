"""The two routes of play itself."""

from fastapi import Request, Response
from pydantic import BaseModel, Field

from bonepile.tables.live.presence import mark_present
from bonepile.tables.playing.moves import submit_move
from bonepile.tables.states.shapes import State
from bonepile.web.context import RequestContext
from bonepile.web.pacing import PacedRoute
from bonepile.web.routing import api_router

router = api_router("/api/tables/{table_id}", "play", PacedRoute)
# In place of the `Caller` dependency, which would count these against `Limits.requests`.
_WITH_A_TOKEN: dict[str, object] = {"security": [{"token": []}]}


class MoveCommand(BaseModel):
    id: str = Field(min_length=1, max_length=200, description="Unique among this seat's moves.")
    version: int = Field(description="The version of the state that the move answers.")
    move: str = Field(max_length=200, description="Such as one of the state's `legal`.")


@router.post("/moves", response_model=State, openapi_extra=_WITH_A_TOKEN)
async def make_move(table_id: str, command: MoveCommand, request: Request) -> Response:
    """The move is stored before this answers. Sending an `id` again changes nothing."""
    return await answer_move(RequestContext(request), table_id, command)


async def answer_move(caller: RequestContext, table_id: str, command: MoveCommand) -> Response:
    cache, token = caller.cache, caller.token
    await mark_present(cache, await cache.get(table_id), token)
    snapshot = await submit_move(cache, table_id, token, command.id, command.version, command.move)
    return caller.state_reply(snapshot)


@router.get("", response_model=State, openapi_extra=_WITH_A_TOKEN)
async def get_state(table_id: str, request: Request) -> Response:
    """The view of the token's seat, or else a spectator's."""
    caller = RequestContext(request)
    cached = await caller.cache.current(table_id)
    await mark_present(caller.cache, cached, caller.token)
    return caller.state_reply(cached.snapshot)
