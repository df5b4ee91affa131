"""`bonepile` and `bonepile serve`: the table on this computer, and hosting for others."""

import errno
import os
import socket
import sys
from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_network
from urllib.parse import urlsplit

import click

from bonepile.bots.warming import warm_in_background
from bonepile.cli.addresses import public_url_option, qr_picture
from bonepile.cli.arguments import PORT, USUAL_PORT, bot_option, database_option, time_limit_option
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.members import link_of
from bonepile.cli.output import CommandError
from bonepile.cli.served_bots import served_bots
from bonepile.rules.words import quoted
from bonepile.tables.storage.database import open_database
from bonepile.tables.storage.invitations import Invitation, invitation_in, require_invitation
from bonepile.tables.timing import Timing
from bonepile.web.addresses import as_ip, lan_addresses, url_of
from bonepile.web.limits import Limits
from bonepile.web.settings import Settings
from bonepile.words import Listed

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"


def open_table(
    share: bool, port: int | None, no_browser: bool, bots: tuple[str, ...], time_limit: float
) -> None:
    from bonepile.web import server

    offered = served_bots(bots, time_limit)
    host = _EVERYWHERE if share else _LOOPBACK
    with _listen_near(host, USUAL_PORT if port is None else port) as listener:
        port = listener.getsockname()[1]
        own = url_of(_LOOPBACK, port)
        others = [url_of(address, port) for address in lan_addresses()] if share else []

        engine = open_database(None)
        invitation = invitation_in(engine)

        def welcome() -> None:
            print(say("serve-at", url=own))
            if share:
                _invite([link_of(invitation, url) if invitation else url for url in others])
            _tell_of_bots(offered)
            print(say("serve-how-to-stop"), flush=True)
            if not no_browser:
                _open_browser(own)
            warm_in_background()

        public_url = others[0] if others else None
        settings = Settings(
            host, personal=True, public_url=public_url, timing=_timing(), bots=offered
        )
        server.serve(listener, engine, settings, welcome)


@click.command(cls=Command)
@click.option("--host", default=_LOOPBACK, metavar="H")
@click.option("--port", type=PORT, default=USUAL_PORT, metavar="P")
@database_option
@public_url_option
@click.option("--trust-proxy", multiple=True, metavar="IP")
@click.option("--members", is_flag=True)
@click.option("--no-limits", is_flag=True)
@bot_option
@time_limit_option
def serve(
    host: str,
    port: int,
    database: str | None,
    public_url: str | None,
    trust_proxy: tuple[str, ...],
    members: bool,
    no_limits: bool,
    bots: tuple[str, ...],
    time_limit: float,
) -> None:
    from bonepile.web import server

    settings = Settings(
        host=host,
        public_url=public_url,
        proxies=tuple(map(_network, trust_proxy)),
        limits=Limits.lifted() if no_limits else Limits(),
        timing=_timing(),
        bots=served_bots(bots, time_limit),
    )
    try:
        listener = server.listen_on(host, port)
    except (OSError, TypeError) as error:  # TypeError is for a host that is no name at all
        raise _cannot_listen(host, port, error) from None

    with listener:
        engine, port = open_database(database), listener.getsockname()[1]
        invitation = invitation_in(engine)
        address = public_url or _address_of_link(invitation, host, port)
        if members:
            invitation = require_invitation(engine, address)

        def announce() -> None:
            print(say("serve-serving", url=url_of(host, port)))
            _tell_of_members(invitation, address)
            _tell_of_bots(settings.bots)
            sys.stdout.flush()
            warm_in_background()

        server.serve(listener, engine, settings, announce)


def _address_of_link(invitation: Invitation | None, host: str, port: int) -> str:
    """An address that the host gave stays. A plain IP address follows the computer's."""
    known = urlsplit(invitation.address if invitation else "")
    if known.hostname and (known.scheme == "https" or not as_ip(known.hostname)):
        return known.geturl()
    is_everywhere = host in (_EVERYWHERE, "::")
    return url_of(next(iter(lan_addresses()), _LOOPBACK) if is_everywhere else host, port)


def _tell_of_members(invitation: Invitation | None, address: str) -> None:
    """Output that goes to a log does not get the link."""
    if invitation and sys.stdout.isatty():
        print(say("members-are-invited"), link_of(invitation, address), sep="\n  ")
    elif invitation:
        print(say("serve-for-members"))


def _tell_of_bots(names: Collection[str]) -> None:
    if names:
        print(say("serve-bots", names=Listed(names)))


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
    print(qr_picture(urls[0]))


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    has_screen = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if has_screen or sys.platform != "linux":  # or a text browser would take over the terminal
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
