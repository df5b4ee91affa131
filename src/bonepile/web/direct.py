"""Moves and tables' sockets go straight to their handlers.

FastAPI's layers would cost a move more CPU, and an open socket more memory, than our own code does.
Any other request goes on to FastAPI, which also says what is wrong with a malformed move.
"""

import re
from contextlib import suppress

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from bonepile.rules.errors import Refusal
from bonepile.tables.model.identity import TABLE_ID
from bonepile.web.context import RequestContext
from bonepile.web.live import follow_table
from bonepile.web.pacing import paced
from bonepile.web.play_routes import MoveCommand, answer_move
from bonepile.web.replies import internal_error_reply, refusal_reply

_SOCKET_PATH = re.compile("/api/tables/([^/]+)/live")
_MOVE_PATH = re.compile(f"/api/tables/({TABLE_ID.pattern})/moves")


class DirectRoutes:
    """It belongs inside the `Guard`, which has read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if move := _move_in(scope):
            await _make_move(*move, scope, receive, send)
        elif scope["type"] == "websocket" and (path := _SOCKET_PATH.fullmatch(scope["path"])):
            await follow_table(WebSocket(scope, receive, send), path[1])
        else:
            await self._app(scope, receive, send)


async def _make_move(
    table_id: str, command: MoveCommand, scope: Scope, receive: Receive, send: Send
) -> None:
    caller = RequestContext(Request(scope))
    try:
        response = await paced(caller, table_id, lambda: answer_move(caller, table_id, command))
    except Refusal as refusal:
        response = refusal_reply(refusal)
    except Exception:
        await internal_error_reply()(scope, receive, send)
        raise  # for the log
    await response(scope, receive, send)


def _move_in(scope: Scope) -> tuple[str, MoveCommand] | None:
    if scope.get("method") == "POST" and (path := _MOVE_PATH.fullmatch(scope["path"])):
        with suppress(ValidationError):
            return path[1], MoveCommand.model_validate_json(scope["body"])
    return None
