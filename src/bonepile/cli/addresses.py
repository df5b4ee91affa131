"""The address by which players reach a server: reading it from a flag, and showing it."""

import os
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import click

from bonepile.cli.output import CommandError
from bonepile.rules.words import quoted


def origin_of(url: str) -> str:
    """The URL as a browser would send it in Origin."""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        is_bare = parts.path in ("", "/") and not (parts.query or "@" in parts.netloc)
        if usual_port and parts.hostname and is_bare and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual_port}')}"
    raise CommandError.of("public-url", given=quoted(url))


public_url_option = click.option(
    "--public-url",
    metavar="URL",
    envvar="BONEPILE_PUBLIC_URL",
    show_envvar=True,
    callback=lambda _, __, url: origin_of(url) if url else None,
)


def qr_picture(url: str) -> str:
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
