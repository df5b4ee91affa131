"""`bonepile` and `bonepile serve`: the table on this computer, and hosting for others."""

import errno
import os
import socket
import sys
from contextlib import suppress
from ipaddress import ip_network
from urllib.parse import urlsplit

import click

from bonepile.bots.warming import warm_in_background
from bonepile.cli.arguments import PORT, USUAL_PORT
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import CommandError
from bonepile.rules.words import quoted
from bonepile.tables.timing import Timing
from bonepile.web.addresses import lan_addresses, url_of
from bonepile.web.limits import Limits
from bonepile.web.settings import Settings

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"


def open_table(share: bool, port: int | None, no_browser: bool) -> None:
    from bonepile.tables.storage.database import open_database
    from bonepile.web import server

    host = _EVERYWHERE if share else _LOOPBACK
    with _listen_near(host, USUAL_PORT if port is None else port) as listener:
        port = listener.getsockname()[1]
        own = url_of(_LOOPBACK, port)
        others = [url_of(address, port) for address in lan_addresses()] if share else []

        def welcome() -> None:
            print(say("serve-at", url=own))
            if share:
                _invite(others)
            print(say("serve-how-to-stop"), flush=True)
            if not no_browser:
                _open_browser(own)
            warm_in_background()

        public_url = others[0] if others else None
        settings = Settings(host, personal=True, public_url=public_url, timing=_timing())
        server.serve(listener, open_database(None), settings, welcome)


@click.command(cls=Command)
@click.option("--host", default=_LOOPBACK, metavar="H")
@click.option("--port", type=PORT, default=USUAL_PORT, metavar="P")
@click.option("--database", metavar="URL", envvar="BONEPILE_DATABASE", show_envvar=True)
@click.option("--public-url", metavar="URL")
@click.option("--trust-proxy", multiple=True, metavar="IP")
@click.option("--no-limits", is_flag=True)
def serve(
    host: str,
    port: int,
    database: str | None,
    public_url: str | None,
    trust_proxy: tuple[str, ...],
    no_limits: bool,
) -> None:
    from bonepile.tables.storage.database import open_database
    from bonepile.web import server

    settings = Settings(
        host=host,
        public_url=public_url and _origin(public_url),
        proxies=tuple(map(_network, trust_proxy)),
        limits=Limits.lifted() if no_limits else Limits(),
        timing=_timing(),
    )
    try:
        listener = server.listen_on(host, port)
    except (OSError, TypeError) as error:  # TypeError is for a host that is no name at all
        raise _cannot_listen(host, port, error) from None

    def announce() -> None:
        print(say("serve-serving", url=url_of(host, listener.getsockname()[1])), flush=True)
        warm_in_background()

    with listener:
        server.serve(listener, open_database(database), settings, announce)


def _listen_near(host: str, port: int) -> socket.socket:
    from bonepile.web.server import listen_on

    for candidate in range(port, min(port + 20, 65536)):
        with suppress(OSError):
            return listen_on(host, candidate)
    try:
        return listen_on(host, 0)
    except OSError as error:
        raise _cannot_listen(host, port, error) from None


def _cannot_listen(host: str, port: int, error: Exception) -> CommandError:
    number = getattr(error, "errno", None)
    cause = os.strerror(number) if number and number > 0 else say("serve-no-address")
    if number == errno.EADDRINUSE:
        cause = say("serve-port-in-use")
    return CommandError.of("cannot-listen", host=quoted(host), port=port, cause=cause)


def _origin(url: str) -> str:
    """The URL as a browser would send it in Origin."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        is_bare = parts.path in ("", "/") and not (parts.query or "@" in parts.netloc)
        if usual_port and parts.hostname and is_bare and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}')}"
    raise CommandError.of("public-url", given=quoted(url))


def _network(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise CommandError.of("trust-proxy", given=quoted(text)) from None


def _timing() -> Timing:
    text = os.environ.get("BONEPILE_DISCREET_SECONDS")
    with suppress(ValueError):
        if not text or 0 <= float(text) <= 60:
            return Timing(discreet=float(text)) if text else Timing()
    raise CommandError.of("discreet-seconds", given=quoted(text))


def _invite(urls: list[str]) -> None:
    if not urls:
        print(say("serve-no-network"))
        return
    print(say("serve-join-at", url=urls[0]))
    for url in urls[1:]:
        print(" ", say("serve-or-at", url=url))
    print(_qr_picture(urls[0]))


def _qr_picture(url: str) -> str:
    """Black on white whatever the terminal's colours; plain text where colour is not wanted."""
    import segno

    rows = list(segno.make_qr(url).matrix_iter(border=2))
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and sys.platform != "win32":
        light, dark, end = "\x1b[107m  ", "\x1b[40m  ", "\x1b[0m"
    else:
        light, dark, end = "\u2588\u2588", "  ", ""
        try:
            light.encode(sys.stdout.encoding if sys.stdout.isatty() else "ascii")
        except UnicodeEncodeError:
            light, dark = "  ", "##"
    return "\n".join("".join(dark if dot else light for dot in row) + end for row in rows)


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    has_screen = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if has_screen or sys.platform != "linux":  # or a text browser would take over the terminal
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
