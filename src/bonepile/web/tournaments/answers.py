"""What the routes of a tournament have in common."""

from collections.abc import Callable
from typing import TypeVarTuple

from fastapi import Response

from bonepile.tables.hosted.model import Tournament
from bonepile.web.context import RequestContext

More = TypeVarTuple("More")
PREFIX = "/api/tournaments/{tournament_id}"


async def state_reply(
    caller: RequestContext, tournament: Tournament, shown: Tournament | None = None
) -> Response:
    text = await caller.site.renderer.state(caller.address, shown or tournament, tournament)
    return Response(text, media_type="application/json")


async def apply(
    caller: RequestContext,
    tournament_id: str,
    command: Callable[[Tournament, str | None, *More], Tournament],
    *more: *More,
) -> Response:
    """Change a tournament with the caller's token, and answer with how it then stands."""
    tournaments, token = caller.site.tournaments, caller.token
    changed = await tournaments.apply(tournament_id, lambda now: command(now, token, *more))
    return await state_reply(caller, changed)
