"""Running the application on a port."""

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

from bonepile.web.addresses import both_forms
from bonepile.web.app import create_app
from bonepile.web.collector import manage_collections
from bonepile.web.limits import LARGEST_FRAME
from bonepile.web.protocols import BoundedHttp, BoundedSocket
from bonepile.web.settings import Settings

_PING_SECONDS = 12.0
"""Of silence. A browser sends a ping of its own every 10."""
_PONG_SECONDS = 15.0
_KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy's (Caddy's is 120), or it could send a request just as we close."""
_BACKLOG = 2048
_OVERLAPPING = {
    "127.0.0.1": ("0.0.0.0",),
    "0.0.0.0": ("127.0.0.1",),
    "::": ("127.0.0.1", "0.0.0.0"),
}


def listen_on(host: str, port: int) -> socket.socket:
    """Raises OSError if the port is busy. Port 0 is any free one."""
    if sys.platform != "linux":
        _check_no_overlap(host, port)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _check_no_overlap(host: str, port: int) -> None:
    """Only Linux refuses a port that is taken on loopback to one who asks for every address."""
    for other in _OVERLAPPING.get(host, ()):
        with socket.socket() as probe:
            if sys.platform != "win32":  # where this would mean taking a port that is in use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((other, port))


def serve(
    listener: socket.socket, engine: Engine, settings: Settings, when_ready: Callable[[], None]
) -> None:
    """Serve until interrupted."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Uvicorn would let any client fill the log with tracebacks.
    logging.getLogger("uvicorn.error").addFilter(lambda line: "Invalid UTF-8" not in str(line.msg))
    run_app(create_app(engine, settings), listener, settings.proxies, when_ready)
    _exit_without_bot_threads()


def _exit_without_bot_threads() -> None:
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
            manage_collections()
            if self.started:
                when_ready()

    config = uvicorn.Config(
        app,
        # Windows' usual loop stops listening once a client aborts as it connects (CPython 93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        http=BoundedHttp,
        ws=BoundedSocket,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # it would cost each socket more memory than all else
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PONG_SECONDS,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=[form for proxy in proxies for form in both_forms(proxy)],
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
        for wanted in (hard, 24_576, 10_240):  # macOS refuses its own hard limit
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
