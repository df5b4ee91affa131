"""What every request passes first: the checks of Host, Origin and size, and the safety headers."""

import asyncio
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bonepile.rules.errors import Refusal
from bonepile.web.addresses import is_loopback, is_this_computers, name_in
from bonepile.web.limits import LARGEST_BODY, LARGEST_UPLOAD
from bonepile.web.replies import refusal_reply
from bonepile.web.settings import Settings

UPLOAD_PATHS = ("/api/records", "/api/analysis/record")
_BODY_SECONDS = 30
_PLAIN_HOST = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")
_POLICY = (
    "default-src 'self'; script-src 'self'{scripts}; img-src 'self' data:; "
    "connect-src 'self'{sockets}; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_ALWAYS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_FOR_THE_API = [
    *_ALWAYS,
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._public_name = urlsplit(settings.public_url or "").hostname

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers: dict[bytes, bytes] = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        is_api = scope["path"].startswith("/api/")

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = (
                    _FOR_THE_API if is_api else _for_a_page(host, scope.get("script_hashes", ()))
                )
                message["headers"] = [*message["headers"], *added]
            await send(message)

        try:
            self._check_host(host)
            self._check_origin(host, headers.get(b"origin"))
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await _with_whole_body(scope, headers, receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refusal_reply(refusal)(scope, receive, send_safely)
        return await self._app(scope, receive, send_safely)

    def _check_host(self, host: str) -> None:
        """Stops a stranger's page from reaching a private server by pointing its own name at it."""
        settings, name = self._settings, name_in(host)
        if is_loopback(settings.host):
            known = is_loopback(name)
        else:
            known = not settings.personal or is_this_computers(name)
        if not known and name != self._public_name:
            raise Refusal.of("forbidden-host-name")

    def _check_origin(self, host: str, origin: bytes | None) -> None:
        own = (f"http://{host}", f"https://{host}", self._settings.public_url)
        if origin is not None and origin.decode("latin-1").lower() not in own:
            raise Refusal.of("forbidden-origin")


def _for_a_page(host: str, script_hashes: Sequence[str]) -> list[tuple[bytes, bytes]]:
    """A route whose page has inline scripts leaves their hashes in the scope."""
    # Older Safari does not count the page's own sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    policy = _POLICY.format(sockets=sockets, scripts="".join(f" '{h}'" for h in script_hashes))
    return [*_ALWAYS, (b"content-security-policy", policy.encode())]


async def _with_whole_body(scope: Scope, headers: dict[bytes, bytes], receive: Receive) -> Receive:
    """Also leaves it in the scope, as `body`."""
    largest = LARGEST_UPLOAD if scope["path"] in UPLOAD_PATHS else LARGEST_BODY
    # Not `int`, which refuses the thousands of leading zeros that HTTP allows.
    _check_size(float(headers.get(b"content-length", b"0")), largest)
    try:
        if scope.get("has_arrived"):  # as nearly all have, and then they need no timer
            body = await _read_body(receive, largest)
        else:
            async with asyncio.timeout(_BODY_SECONDS):
                body = await _read_body(receive, largest)
    except TimeoutError:
        raise Refusal.of("too_slow") from None
    scope["body"] = body
    # A body is JSON whatever it is labelled, so that a bare `curl -d` works.
    others = [header for header in scope["headers"] if header[0] != b"content-type"]
    scope["headers"] = [*others, (b"content-type", b"application/json")]
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


async def _read_body(receive: Receive, largest: int) -> bytes:
    body, more = bytearray(), True
    while more:
        message = await receive()
        if message["type"] != "http.request":
            raise TimeoutError
        body += message.get("body", b"")
        more = message.get("more_body", False)
        _check_size(len(body), largest)
    return bytes(body)


def _check_size(size: float, largest: int) -> None:
    if size > largest:
        raise Refusal.of("too_large", limit=largest)
