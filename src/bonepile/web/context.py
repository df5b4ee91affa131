"""What a route needs to know of its caller and of the server: the one dependency of them all."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from math import isinf
from typing import Annotated, TypeVarTuple

from fastapi import Depends, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from pydantic import BeforeValidator, Field
from starlette.requests import HTTPConnection

from bonepile.rules.errors import Refusal
from bonepile.tables.errors import Conflict
from bonepile.tables.live.cache import TableCache
from bonepile.tables.model.identity import Device, digest
from bonepile.tables.model.player import Player
from bonepile.tables.model.table import Table
from bonepile.tables.players.joining import register
from bonepile.tables.players.parting import revoke_signed_out
from bonepile.tables.seating.sitting import hinted
from bonepile.tables.states.snapshot import Snapshot
from bonepile.tables.storage import players
from bonepile.web.addresses import client_key, is_loopback, name_in
from bonepile.web.limits import QUOTA_DAYS, quota_began
from bonepile.web.metered import Result
from bonepile.web.replies import json_reply, reply
from bonepile.web.site import Site

More = TypeVarTuple("More")
COOKIE = "bonepile"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
_SHORTEST_ID = 16  # strangers might both send a shorter one, and would then share a seat
_FORWARDING = ("forwarded", "x-forwarded-for", "x-real-ip", "via")


def address_of(connection: HTTPConnection) -> str:
    client = connection.scope.get("client")
    return client_key(client[0]) if client else ""


class RequestContext:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.scope["state"]["site"]
        self.address = address_of(request)
        self.cache: TableCache = self.site.cache
        self._known: players.Recognised | None = None

    @property
    def maker(self) -> str:
        """What a table keeps of the address."""
        return digest(self.address)[:16]

    @cached_property
    def token(self) -> str | None:
        if not (header := self.request.headers.get("authorization")):
            return None
        scheme, _, token = header.partition(" ")
        if not token:
            raise Refusal.of("bad_token-scheme")
        # A proxy's own Basic login passes through here too.
        return token.strip() if scheme.lower() == "bearer" else None

    @cached_property
    def device(self) -> Device:
        return Device.of(self.request.cookies.get(COOKIE), self._is_local())

    def recognise(self, request_id: str | None) -> None:
        """A lost answer loses its cookie too, so the request's id stands for a missing one."""
        if request_id and COOKIE not in self.request.cookies:
            self.device = Device.asking(request_id, self._is_local())

    async def known_player(self) -> Player | None:
        """The caller's player, if they have one. From now on `device` acts for all of theirs."""
        if self._known is None:
            self._known = await self.cache.store.read(players.recognised, self.device)
            self.device = self._known.device
        return self._known.player

    async def player(self) -> Player:
        """The caller's player, made if need be. Answer with `reply_with_cookie`."""
        player = await self.known_player()
        if self._known and not self._known.is_stored:
            if player is None:
                await self._charge_for_a_player()
            device, maker = self.device, self.maker
            with suppress(Conflict):  # another request of theirs was first
                await self.cache.store.write(
                    "", lambda connection: register(connection, device, maker)
                )
            self.forget_player()
            player = await self.known_player()
        if player is None:
            raise Refusal.of("not_found-player")
        return player

    def forget_player(self) -> None:
        """After a change, so that the player is read again."""
        self._known = None

    async def change_profile(self, player: Player, changes: dict[str, str | None]) -> None:
        await self.cache.store.write(
            player.id, lambda connection: players.change_profile(connection, player.id, changes)
        )
        self.forget_player()

    async def note_hint(self, table_id: str) -> None:
        """Before advice on a match in play is given: it no longer counts for the caller."""
        await self.cache.change(table_id, lambda table: hinted(table, self.token))

    async def revoke_signed_out(self, table_id: str) -> None:
        """Before a token from a finished match may change anything."""
        await revoke_signed_out(self.cache, await self.table(table_id))

    async def table(self, table_id: str) -> Table:
        return (await self.cache.current(table_id)).table

    async def run_metered(self, work: Callable[[], Result]) -> Result:
        async with self.site.work.turn(self.address) as runner:
            return await runner(work)

    async def apply(
        self, table_id: str, command: Callable[[Table, str | None, *More], Table], *more: *More
    ) -> Response:
        """Change a table with the caller's token, and answer with the caller's view of it."""
        snapshot = await self.cache.change(table_id, lambda now: command(now, self.token, *more))
        try:
            return self.state_reply(snapshot)
        except Refusal:  # the command gave up the caller's seat
            return json_reply(snapshot.json(None))

    def state_reply(self, snapshot: Snapshot) -> Response:
        return json_reply(snapshot.json(snapshot.table.viewer(self.token)))

    def reply_with_cookie(self, value: object) -> Response:
        response = reply(value)
        origin = self.request.headers.get("origin", self.request.url.scheme)
        response.set_cookie(
            COOKIE,
            self.device.cookie,
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="lax",
            secure=origin.startswith("https"),
        )
        return response

    async def _charge_for_a_player(self) -> None:
        self.site.new_players.spend(self.address)
        limit = self.site.settings.limits.stored_players
        if self.device.is_local or isinf(limit):
            return
        if await self.cache.store.read(players.made_by, self.maker, quota_began()) >= limit:
            raise Refusal.of("over_quota-players", limit=int(limit), days=QUOTA_DAYS)

    def _is_local(self) -> bool:
        request = self.request
        return (
            self.site.settings.personal
            and is_loopback(request.client.host if request.client else "")
            and is_loopback(name_in(request.headers.get("host", "")))
            and not any(header in request.headers for header in _FORWARDING)
        )


class _CountedRequest(SecurityBase):
    """Makes the `RequestContext`, and tells the OpenAPI description of the optional token."""

    model = HTTPBearer(description="A seat's token or the host's. Spectators send none.")
    scheme_name = "token"

    async def __call__(self, request: Request) -> RequestContext:
        caller = RequestContext(request)
        caller.site.requests.spend(caller.address)
        if table_id := request.path_params.get("table_id"):
            await caller.site.load(table_id, caller.address)
        return caller


def _if_unguessable(given: object) -> str | None:
    return given if isinstance(given, str) and len(given) >= _SHORTEST_ID else None


RequestId = Annotated[
    str | None,
    BeforeValidator(_if_unguessable),
    Field(description=f"Random and secret. Ignored if under {_SHORTEST_ID} characters."),
]
Caller = Annotated[RequestContext, Depends(_CountedRequest())]
"""A route's parameter of this type counts the request against `Limits.requests`."""
