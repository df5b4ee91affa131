"""The limits on moves and on reads of a state, which programs send at full speed."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from bonepile.rules.errors import Refusal
from bonepile.tables.errors import StorageError
from bonepile.web.visit import Visit

_BYTES_A_REQUEST = 20_000
"""A long answer counts as one more request for each of these."""


class PacedRoute(APIRoute):
    """Unlike a dependency, this also sees a body that is not JSON, and how the request ended."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def paced(request: Request) -> Response:
            visit = Visit(request)
            site, address = visit.site, visit.address
            caller = _caller(visit, request.path_params["table_id"])
            pace = site.reads if request.method == "GET" else site.moves
            site.refusals.require(caller)
            await pace.wait_for_turn(address, caller)
            try:
                response = await handle(request)
            except StorageError:
                raise
            except Exception:
                site.refusals.adjust(caller, -1)
                raise
            if extra := len(response.body) // _BYTES_A_REQUEST:
                pace.adjust(address, -extra)
            return response

        return paced


def _caller(visit: Visit, table_id: str) -> str:
    """A seat counts apart from its address, so that one pupil's bug does not stop the class.

    It counts afresh after each move, so that refusals on the way through a match never add up.
    """
    if room := visit.hall.rooms.get(table_id):
        with suppress(Refusal):
            seat = room.table.viewer(visit.token)
            return f"{visit.address} {table_id} {seat} {room.table.version}"
    return visit.address
