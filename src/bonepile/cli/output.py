"""Printing that is safe on any terminal, and failing with a plain message."""

import io
import json
import sys
from errno import EACCES, EISDIR, ENOENT, ENOSPC, ENOTDIR

from bonepile.cli.language import said
from bonepile.rules.errors import Refusal
from bonepile.rules.words import printable
from bonepile.words import Message, Words

CTRL_C_STATUS = 130
_CAUSES = {ENOENT: "no-file", EACCES: "denied", ENOSPC: "full"}
_CAUSES |= {EISDIR: "folder", ENOTDIR: "not-folder"}


class CommandError(Refusal):
    """Ends a command with its message on standard error, and no traceback."""


def prepare_streams() -> None:
    """A letter that the terminal cannot show gets a "?", not a crash."""
    sys.stdin = sys.stdin or io.StringIO()  # closed, which is the same as at its end
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        # The classic console would print the codes that wipe a hand, and leave the hand showing.
        just_fix_windows_console()


def cause_of(error: OSError) -> Words:
    """The system's own words are English, so the commonest are in the catalogue."""
    if error.errno in _CAUSES:
        return Message(f"system-{_CAUSES[error.errno]}")
    return error.strerror or next((a for a in error.args if isinstance(a, Message)), str(error))


def complain(words: Words) -> None:
    print("bonepile:", "\n".join(map(printable, said(words).split("\n"))), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
