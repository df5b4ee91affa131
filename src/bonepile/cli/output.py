"""Printing that is safe on any terminal, and failing with a plain message."""

import io
import json
import sys

from bonepile.rules.words import printable

CTRL_C_STATUS = 130


class CommandError(Exception):
    """Ends a command with its message on standard error, and no traceback."""


def prepare_streams() -> None:
    """Our own text is ASCII. A name that the terminal cannot show gets a "?", not a crash."""
    sys.stdin = sys.stdin or io.StringIO()  # closed, which is the same as at its end
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        # The classic console would print the codes that wipe a hand, and leave the hand showing.
        just_fix_windows_console()


def complain(message: str) -> None:
    print("bonepile:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
