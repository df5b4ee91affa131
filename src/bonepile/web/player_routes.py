"""The lasting player and their ratings."""

from fastapi import Response

from bonepile.web.context import Caller
from bonepile.web.replies import reply
from bonepile.web.routing import api_router

router = api_router("/api", "player")


@router.get("/me")
async def get_me(caller: Caller) -> Response:
    """The player of the device that the cookie names. Asking stores nothing."""
    player = await caller.known_player()
    name, face = (player.name, player.face) if player else ("", None)
    return reply({"name": name, "face": face, "ratings": {}})
