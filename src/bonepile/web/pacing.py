"""The limits on moves and on reads of a state, which programs send at full speed."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from bonepile.rules.errors import Refusal
from bonepile.tables.errors import StorageError
from bonepile.web.context import RequestContext
from bonepile.web.limits import TooFast

_BYTES_A_REQUEST = 20_000
"""A long answer counts as one more request for each of these."""


class PacedRoute(APIRoute):
    """Unlike a dependency, this also sees a body that is not JSON, and how the request ended."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_in_turn(request: Request) -> Response:
            table_id = request.path_params["table_id"]
            return await paced(RequestContext(request), table_id, lambda: handle(request))

        return handle_in_turn


async def paced(
    caller: RequestContext, table_id: str, answer: Callable[[], Awaitable[Response]]
) -> Response:
    site, address, known = caller.site, caller.address, _known_caller(caller, table_id)
    caller_key = known or address
    pace = site.reads if caller.request.method == "GET" else site.moves
    site.refusals.require(caller_key)
    if known and pace is site.reads:
        await site.polls.wait_for_turn(known, known)
    await pace.wait_for_turn(address, caller_key)
    try:
        await site.load(table_id, address)
        response = await answer()
    except (StorageError, TooFast):
        raise
    except Exception:
        site.refusals.adjust(caller_key, -1)
        raise
    if extra := len(response.body) // _BYTES_A_REQUEST:
        pace.adjust(address, -extra)
    return response


def _known_caller(caller: RequestContext, table_id: str) -> str | None:
    """A seat counts apart from its address, so that one pupil's bug does not stop the class.

    It counts afresh after each move, so that what a match asks on its way never adds up.
    """
    if cached := caller.cache.loaded.get(table_id):
        with suppress(Refusal):
            seat = cached.table.viewer(caller.token)
            return f"{caller.address} {table_id} {seat} {cached.table.version}"
    return None
