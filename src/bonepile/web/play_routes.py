"""The two routes of play itself."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from bonepile.tables.shapes import State
from bonepile.web.visit import Player

router = APIRouter(prefix="/api/tables/{table_id}", tags=["play"])


class MoveCommand(BaseModel):
    id: str = Field(min_length=1, max_length=200, description="Unique among this seat's moves.")
    version: int = Field(description="The version of the state that the move answers.")
    move: str = Field(max_length=200, examples=["play 6-4 left"])


@router.post("/moves", response_model=State)
async def make_move(table_id: str, command: MoveCommand, visit: Player) -> Response:
    """The move is stored before this answers. Sending an `id` again changes nothing."""
    moment = await visit.hall.move(table_id, visit.token, command.id, command.version, command.move)
    return visit.state_reply(moment)


@router.get("", response_model=State)
async def get_state(table_id: str, visit: Player) -> Response:
    """The view of the token's seat, or else a spectator's."""
    return visit.state_reply((await visit.hall.current(table_id)).moment)
