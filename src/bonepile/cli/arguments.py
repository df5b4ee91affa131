"""Arguments that several commands share."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from bonepile.cli.output import CommandError
from bonepile.records import RecordError
from bonepile.records.files import read_file
from bonepile.records.reader import Reading, read
from bonepile.rules.games import GAMES
from bonepile.rules.words import listed

GameName = Annotated[str, typer.Argument(metavar="GAME", help=listed(GAMES, "or"))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A .bones record.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")]


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for every option. Those that were given arrive as `options`."""
    declared = {n: o for game in GAMES.values() for n, o in game.options.declared().items()}

    @wraps(command)
    def with_options(**arguments: Any) -> None:
        flags = {name: arguments.pop(name) for name in declared}
        command(**arguments, options={n: text for n, text in flags.items() if text is not None})

    parameters = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    for name, option in declared.items():
        games = [game.name.title() for game in GAMES.values() if name in game.options.declared()]
        only = f"{listed(games)}: " if len(games) < len(GAMES) else ""
        values = option.allowed.replace(" to ", "..").replace(" or ", "|").replace(", ", "|")
        flag = typer.Option(f"--{name}", metavar=values, help=only + option.help)
        parameters.append(
            inspect.Parameter(
                name,
                inspect.Parameter.KEYWORD_ONLY,
                default=None,
                annotation=Annotated[str | None, flag],
            )
        )
    with_options.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {p.name: p.annotation for p in parameters}
    return with_options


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
