"""`bonepile restore`: put a backup into a database that no server is using."""

import shutil
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from bonepile.cli.arguments import blaming, database_option
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import CommandError
from bonepile.tables.errors import StorageError
from bonepile.tables.storage import restoring
from bonepile.tables.storage.backup_files import draft_file


@click.command(cls=Command)
@click.argument("file")
@database_option
@click.option("--replace", is_flag=True)
def restore(file: str, database: str | None, replace: bool) -> None:
    with draft_file() as copy, ExitStack() as stack:
        with blaming(Path(file)):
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
    with click.open_file(file, "rb") as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target)
    if Path(f"{file}-wal").is_file():  # a copied data folder has its newest moves there
        shutil.copyfile(f"{file}-wal", f"{copy}-wal")
