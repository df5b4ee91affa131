"""`bonepile backup`: copy the database to a file, whether or not its servers are running."""

import shutil
import sys
from pathlib import Path

import click

from bonepile.cli.arguments import blaming, database_option
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import CommandError
from bonepile.tables.storage.backup_files import draft_file, publish
from bonepile.tables.storage.backups import back_up, dated_path


@click.command(cls=Command)
@click.argument("file", required=False, default=".")
@database_option
def backup(file: str, database: str | None) -> None:
    if file == "-":
        _to_standard_output(database)
        return
    path = Path(file)
    with blaming(path):
        if path.is_dir() or file.endswith(("/", "\\")):
            path = dated_path(path, "bonepile")
        try:
            if path.exists():  # said before the work, as well as if it appears meanwhile
                raise FileExistsError
            with draft_file(path.parent) as draft:
                count = back_up(database, draft)
                publish(draft, path)
        except FileExistsError:
            raise CommandError.of("backup-exists", path=path) from None
    print(say("backup-done", count=count, path=path))


def _to_standard_output(database: str | None) -> None:
    if sys.stdout.isatty():
        raise CommandError.of("backup-terminal")
    with draft_file() as draft:
        back_up(database, draft)
        with draft.open("rb") as whole:
            shutil.copyfileobj(whole, sys.stdout.buffer)
    sys.stdout.buffer.flush()
