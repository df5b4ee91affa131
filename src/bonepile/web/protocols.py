"""Uvicorn's two protocols, bounded in what they read and keep before the application sees it."""

import asyncio
import re
import sys
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from bonepile.web.limits import LARGEST_HEAD, SOCKET_BYTES, Allowance
from bonepile.web.sockets import CLOSE_CODES, FRAME_ALLOWANCE

_REQUEST_SECONDS = 60
_LONGEST_UNASKED_SECONDS = 60
"""A client that sends but never reads is found out only by a WebSocket ping."""
_MOST_ON_WINDOWS = 500
"""Connections. There the event loop fails if it has over 512 sockets to watch."""
_OFFER_OF_HTTP2 = re.compile(rb"\r\nupgrade: *h2c(?=\r\n)", re.IGNORECASE)
_PINGS = b'{"type":"ping"}', b'{"type": "ping"}'


class BoundedHttp(HttpToolsProtocol):
    """Drops a connection whose request is endless in time, or in its headers or trailers."""

    _framing = 0
    """The bytes of this request so far that are not its body."""
    _in_head = True
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # A proxy may keep a connection that it has not used yet for as long as any other.
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )
        if sys.platform == "win32" and len(self.connections) > _MOST_ON_WINDOWS:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self._unset_keepalive_if_required()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._in_head:
            data = _without_offer_of_http2(data)
        self._framing += len(data)
        super().data_received(data)
        if self._framing > LARGEST_HEAD:
            self.transport.close()
        elif self._framing:
            self._start_waiting()

    def on_headers_complete(self) -> None:
        self._in_head = False
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._framing -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._framing, self._in_head = 0, True
        self.scope["has_arrived"] = True  # type: ignore[typeddict-unknown-key]
        self._stop_waiting()
        super().on_message_complete()

    def _start_waiting(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(_REQUEST_SECONDS, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None


def _without_offer_of_http2(data: bytes) -> bytes:
    """Java's client and `curl --http2` make one, and the parser would then drop the body."""
    head, blank_line, rest = data.partition(b"\r\n\r\n")
    return _OFFER_OF_HTTP2.sub(b"", head + blank_line) + rest


class BoundedSocket(WebSocketsSansIOProtocol):
    """Also counts the pings and fragments that never become a frame for the application."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes = Allowance(SOCKET_BYTES)
        self._heard = self._asked = self.loop.time()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # it refers to its owner, which only a collection would free

    def data_received(self, data: bytes) -> None:
        self._heard = self.loop.time()
        super().data_received(data)
        if self._bytes.adjust("", -len(data)) < 0 and not self.transport.is_closing():
            self.conn.fail(CLOSE_CODES["too_fast"], "too_fast")
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.transport.abort()

    def start_keepalive(self) -> None:
        super().start_keepalive()
        self.request.headers.clear()  # the handshake is over, and they take some kilobytes
        self.response.headers.clear()

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # empty fragments would pile up under any limit on size
            super().handle_cont(event)

    def handle_text(self, event: Frame) -> None:
        """Most frames are pings. Where the application would only answer one, we spare it that."""
        allowance = cast(Allowance | None, self.scope.get(FRAME_ALLOWANCE))
        if (
            allowance
            and event.fin
            and event.data in _PINGS
            and self.queue.empty()
            and self.writable.is_set()
            and self.conn.state is State.OPEN
            and not allowance.seconds_until("", 1)
        ):
            allowance.adjust("", -1)
            self.conn.send_text(b'{"type":"pong"}')
            self.transport.write(b"".join(self.conn.data_to_send()))
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A socket that keeps sending, and has no backlog, need seldom be asked."""
        now = self.loop.time()
        due = min(self._heard + (self.ping_interval or 0), self._asked + _LONGEST_UNASKED_SECONDS)
        if due > now and not self.transport.get_write_buffer_size():
            self.ping_timer = self.loop.call_later(due - now, self.send_keepalive_ping)
        else:
            self._asked = now
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing waits until all is sent, and so would leave a deaf client in its seat for ever.
        self.transport.abort()
