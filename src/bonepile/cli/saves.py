"""Where a terminal match is saved, and how it is found again."""

import os
import secrets
import shlex
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from bonepile.cli.arguments import blaming, read_record
from bonepile.cli.language import say
from bonepile.cli.output import CommandError, complain
from bonepile.home import data_folder
from bonepile.records import dumps
from bonepile.records.files import read_file, write_atomically
from bonepile.rules.games import game_named
from bonepile.rules.match import Match

LATEST = "last"


def fresh_path(game: str) -> Path:
    return _folder() / f"{game}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}.bones"


def latest_unfinished(game: str | None) -> Path:
    saves = _folder().glob(f"{game_named(game).name}-*.bones" if game else "*.bones")
    for path in sorted(saves, key=os.path.getmtime, reverse=True):
        with suppress(CommandError):
            if not read_record(path).match.over:
                return path
    raise CommandError.of("saved-none", path=_folder())


def is_our_own(path: Path, saved: Match) -> bool:
    """Whether saving over it loses nothing, as it would lose the comments of a typed record."""
    with blaming(path):
        return read_file(path) == dumps(saved).encode(errors="replace")


def save_or_fail(path: Path, match: Match) -> None:
    with blaming(path):
        write_atomically(path, dumps(match))


def save_or_warn(path: Path, match: Match) -> None:
    try:
        save_or_fail(path, match)
    except CommandError as error:
        complain(say("play-not-saved", reason=error.message))


def command_to_resume(path: Path, flags: Mapping[str, object]) -> str:
    """With those of the flags that are not None."""
    words = ["play", "--resume", str(path)]
    for flag, value in flags.items():
        words += [] if value is None else [f"--{flag}", str(value)]
    quoted = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    return f"{os.environ.get('BONEPILE_COMMAND', 'bonepile')} {quoted}"


def _folder() -> Path:
    return data_folder() / "matches"
