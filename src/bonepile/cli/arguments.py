"""Arguments that several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bonepile.cli.output import CommandError
from bonepile.records import RecordError
from bonepile.records.files import read_file
from bonepile.records.reader import Reading, read
from bonepile.rules.games import GAMES
from bonepile.rules.words import listed

USUAL_PORT = 8766
PORT = click.IntRange(0, 65535)
PATH = click.Path(path_type=Path)
_RULES = {name: o for game in GAMES.values() for name, o in game.options.declared().items()}

game_argument = click.argument("game")
record_argument = click.argument("file", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True)
seed_option = click.option("--seed", type=int, metavar="N")


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for every option of every game."""
    for name, option in reversed(_RULES.items()):
        games = [game.name.title() for game in GAMES.values() if name in game.options.declared()]
        only = f"{listed(games)}: " if len(games) < len(GAMES) else ""
        values = option.allowed.replace(" to ", "..").replace(" or ", "|").replace(", ", "|")
        command = click.option(f"--{name}", metavar=values, help=only + option.help)(command)
    return command


def rules_given(flags: dict[str, str | None]) -> dict[str, str]:
    return {name: text for name in _RULES if (text := flags[name]) is not None}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report a fault in the record, or in opening it, with the file's name."""
    try:
        yield
    except RecordError as error:
        raise CommandError(f"{path}, line {error.line}: {error.reason}") from None
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror or error}") from None


def read_record(path: Path) -> Reading:
    with blaming(path):
        return read(read_file(path))
