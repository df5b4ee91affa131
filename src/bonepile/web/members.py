"""A server for members: its API and sockets refuse whoever has not opened the invitation link.

The client's files stay public. They hold nobody's data, and they show the page that asks for it.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hmac import compare_digest
from time import monotonic
from typing import cast

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bonepile.rules.errors import Refusal
from bonepile.tables.errors import StorageError
from bonepile.tables.storage.invitations import Invitation, read_invitation
from bonepile.tables.storage.store import Store
from bonepile.web.context import RequestContext
from bonepile.web.limits import Allowance, Rate
from bonepile.web.replies import refusal_reply

COOKIE = "bonepile_member"
ENTRANCE = "/api/members"
_COOKIE_SECONDS = 400 * 24 * 3600
_CLOSE = {"type": "websocket.close", "code": 4403, "reason": "members_only"}


def is_same_secret(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def set_member_cookie(response: Response, connection: HTTPConnection, value: str) -> None:
    secure = connection.headers.get("origin", connection.url.scheme).startswith("https")
    response.set_cookie(COOKIE, value, _COOKIE_SECONDS, httponly=True, secure=secure)


class Members:
    """This server's copy of the invitation, so that a member's request costs no query."""

    def __init__(self, store: Store, wrong_guesses: Rate) -> None:
        self.invitation: Invitation | None = None
        self.wrong_guesses = Allowance(wrong_guesses)
        self._store = store
        self._reading = asyncio.Lock()
        self._read_at = float("-inf")
        self._sockets: dict[Send, HTTPConnection] = {}

    async def keep_current(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            with suppress(StorageError):  # what was last read stays in force
                await self.refresh()

    async def refresh(self) -> None:
        """Read the invitation, and close the sockets that it shuts out. Callers share a read."""
        asked_at = monotonic()
        async with self._reading:
            if self._read_at > asked_at:
                return
            began, before = monotonic(), self.invitation
            self.invitation = await self._store.read(read_invitation)
            self._read_at = began
        if self.invitation != before:
            for send, socket in list(self._sockets.items()):
                if not self._is_member(socket):
                    with suppress(RuntimeError, OSError):  # it has closed already
                        await send(_CLOSE)

    async def admits(self, connection: HTTPConnection) -> bool:
        if self._is_member(connection):
            return True
        if COOKIE not in connection.cookies:
            return False
        await self.refresh()  # another server may have given it out a moment ago
        return self._is_member(connection)

    @contextmanager
    def watching(self, socket: HTTPConnection, send: Send) -> Iterator[None]:
        self._sockets[send] = socket
        try:
            yield
        finally:
            del self._sockets[send]

    def has_cookie(self, connection: HTTPConnection) -> bool:
        invitation, given = self.invitation, connection.cookies.get(COOKIE, "")
        return invitation is not None and is_same_secret(given, invitation.cookie)

    def _is_member(self, connection: HTTPConnection) -> bool:
        if self.invitation is None or self.has_cookie(connection):
            return True
        return RequestContext(cast(Request, connection)).device.is_local


class MembersOnly:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        elif scope["type"] == "http" and scope["state"]["members"].invitation and _is_kept(scope):
            await self._request(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        members: Members = scope["state"]["members"]
        request = HTTPConnection(scope)
        try:
            is_admitted = await members.admits(request)
        except StorageError as failure:
            return await refusal_reply(failure)(scope, receive, send)
        if not is_admitted:
            return await refusal_reply(Refusal.of("members_only"), 403)(scope, receive, send)
        if not scope["path"].startswith("/api/tables/") and members.has_cookie(request):
            send = _renewing_cookie(request, send)
        return await self._app(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        members: Members = scope["state"]["members"]
        socket = HTTPConnection(scope)
        try:
            is_admitted = await members.admits(socket)
        except StorageError:
            return await send({"type": "websocket.close"})
        if is_admitted:
            with members.watching(socket, send):
                return await self._app(scope, receive, send)
        await send({"type": "websocket.accept"})  # or a browser could not read the code
        return await send(_CLOSE)


def _is_kept(scope: Scope) -> bool:
    path: str = scope["path"]
    is_entering = (scope["method"], path) == ("POST", ENTRANCE)
    return path.startswith(("/api/", "/openapi.json")) and not is_entering


def _renewing_cookie(request: HTTPConnection, send: Send) -> Send:
    """Browsers keep a cookie for 400 days at most, so each visit starts those again."""
    renewal = Response()
    set_member_cookie(renewal, request, request.cookies[COOKIE])

    async def renew(message: Message) -> None:
        if message["type"] == "http.response.start":
            header = b"set-cookie", renewal.headers["set-cookie"].encode("latin-1")
            message["headers"] = [*message["headers"], header]
        await send(message)

    return renew
