"""The guided first hand of each game."""

from functools import cache

from fastapi import Request, Response
from pydantic_core import to_json

from bonepile.rules.errors import Refusal
from bonepile.web.first_hands.script import read_script, script_files
from bonepile.web.first_hands.steps import FirstHand, first_hand
from bonepile.web.packing import PackedFile, file_reply, packed
from bonepile.web.routing import api_router

router = api_router("/api", "learning")


@router.get("/first-hands/{game}", response_model=FirstHand)
def get_first_hand(game: str, request: Request) -> Response:
    """A hand with arranged tiles and dice, and notes that teach the game. Nothing is stored."""
    # Not `async`, so that replaying it for the first time takes a thread and holds up no move.
    if game not in script_files():
        raise Refusal.of("not_found-first-hand")
    return file_reply(_packed_hand(game), ".json", request)


@cache
def _packed_hand(game: str) -> PackedFile:
    return packed(to_json(first_hand(read_script(script_files()[game].read_text("utf-8")))))
