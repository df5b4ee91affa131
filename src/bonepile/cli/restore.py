"""`bonepile restore`: put a backup into a database that no server is using."""

import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from bonepile.cli.arguments import blaming, database_option
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import CommandError, cause_of
from bonepile.tables.errors import StorageError
from bonepile.tables.storage import restoring
from bonepile.tables.storage.backup_files import draft_file, uses_wal


@click.command(cls=Command)
@click.argument("file")
@database_option
@click.option("--replace", is_flag=True)
def restore(file: str, database: str | None, replace: bool) -> None:
    with draft_file() as copy, ExitStack() as stack:
        _copy(file, copy)
        try:
            backup = stack.enter_context(restoring.opened_backup(copy))
        except StorageError as error:
            raise CommandError.of("in-file", path=file, reason=error.message) from None
        done = restoring.restore(backup, database, replace)
    print(say("restore-done", count=done.games, place=done.place))
    if done.replaced:
        print(say("restore-kept", path=done.replaced))
    if done.is_for_members:
        print(say("restore-members", kept="yes" if done.kept_invitation else "no"))


def _copy(file: str, copy: Path) -> None:
    if file == "-" and sys.stdin.isatty():
        raise CommandError.of("backup-terminal")
    _copy_file(file, copy)
    # A copied data folder has its newest moves there. Beside a backup it is another database's.
    if uses_wal(copy) and Path(f"{file}-wal").is_file():
        _copy_file(f"{file}-wal", Path(f"{copy}-wal"))


def _copy_file(file: str, copy: Path) -> None:
    with blaming(Path(file)), click.open_file(file, "rb") as source:
        try:
            with copy.open("wb") as target:
                shutil.copyfileobj(source, target)
        except OSError as error:  # the temporary folder may be the one that is full
            raise CommandError.of(
                "restore-copy", path=file, folder=tempfile.gettempdir(), cause=cause_of(error)
            ) from None
