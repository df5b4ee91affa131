"""Running the application on a port."""

import asyncio
import gc
import logging
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from sqlalchemy import Engine
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from bonepile.web.app import create_app
from bonepile.web.limits import LARGEST_FRAME, LARGEST_HEAD
from bonepile.web.settings import Settings

_HEAD_SECONDS = 30
_BACKLOG = 2048


def listen_on(host: str, port: int) -> socket.socket:
    """Raises OSError if the port is busy. Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    listener: socket.socket, engine: Engine, settings: Settings, when_ready: Callable[[], None]
) -> None:
    """Serve until interrupted."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    run_app(create_app(engine, settings), listener, settings.proxies, when_ready)
    _leave_thinkers_behind()


def _leave_thinkers_behind() -> None:
    """All is stored by now, and Python would wait for a bot that may be a minute into compiling."""
    for thread in threading.enumerate():
        if thread.name.startswith("bonepile-"):
            thread.join(0.5)
            if thread.is_alive():
                os._exit(0)


def run_app(
    app: ASGIApp, listener: socket.socket, proxies: tuple[str, ...], when_ready: Callable[[], None]
) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            gc.freeze()  # what is loaded by now lives for ever: spare the collector the walk
            gc.set_threshold(
                700, 5, 150
            )  # a collection pauses every table: keep most of them small
            if self.started:
                when_ready()

    config = uvicorn.Config(
        app,
        http=_BoundedHttp,
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # it would cost each socket more memory than all else
        ws_ping_interval=10,
        ws_ping_timeout=15,
        backlog=_BACKLOG,
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy closes first
        timeout_graceful_shutdown=3,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        server_header=False,
        access_log=False,  # a table's id is all that a spectator needs
        log_config=None,
        log_level="error",
        lifespan="on",
    )
    allow_many_sockets()
    sys.setswitchinterval(0.001)  # a thinking bot yields to the event loop sooner
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 10_240):  # macOS refuses its own hard limit
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


class _BoundedHttp(HttpToolsProtocol):
    """Drops a connection whose request line and headers are endless, in size or in time."""

    _head_size: int | None = 0
    """None while a body is being read."""
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_size is not None:
            self._head_size += len(data)
        super().data_received(data)
        if self._head_size and self._head_size > LARGEST_HEAD:
            self.transport.close()
        elif self._head_size:
            self._start_waiting()

    def on_headers_complete(self) -> None:
        self._head_size = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_size = 0
        super().on_message_complete()

    def _start_waiting(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(_HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
