"""Arguments that several commands share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from bonepile.cli.output import CommandError, cause_of
from bonepile.lab.entrants import USUAL_TIME_LIMIT
from bonepile.records import RecordError
from bonepile.records.files import read_file
from bonepile.records.headers import not_a_title
from bonepile.records.proof import ProofError
from bonepile.records.reader import Reading, read
from bonepile.rules.games import GAMES
from bonepile.rules.options import Option
from bonepile.rules.words import quoted

USUAL_PORT = 8766
_LONGEST_TIME_LIMIT = 86_400
PORT = click.IntRange(0, 65535)
PATH = click.Path(path_type=Path)
RULES: dict[str, list[Option]] = {}
"""Each option's name, with what the games that have it declare."""
for _game in GAMES.values():
    for _option in _game.options.declared().values():
        RULES.setdefault(_option.name, []).append(_option)

game_argument = click.argument("game", callback=lambda _, __, name: not_a_title(name))
record_argument = click.argument("file", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True)
database_option = click.option(
    "--database", metavar="URL", envvar="BONEPILE_DATABASE", show_envvar=True
)
seed_option = click.option("--seed", type=int, metavar="N")
bot_option = click.option("--bot", "bots", multiple=True, metavar="NAME=BOT")


def _seconds(_: click.Context, __: click.Parameter, text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= _LONGEST_TIME_LIMIT:
            return float(text)
    raise CommandError.of("time-limit", most=_LONGEST_TIME_LIMIT, given=quoted(text))


time_limit_option = click.option(
    "--time-limit", type=str, callback=_seconds, default=USUAL_TIME_LIMIT, metavar="SECONDS"
)


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for every option of every game."""
    for name, options in reversed(RULES.items()):
        command = click.option(f"--{name}", metavar=values_of(options))(command)
    return command


def values_of(options: Sequence[Option]) -> str:
    """All that any of them takes, as the help shows it."""
    words = list(dict.fromkeys(word for option in options for word in option.spellings))
    if any(option.is_range for option in options):
        return f"{min(map(int, words))}..{max(map(int, words))}"
    return "|".join(words)


def rules_given(flags: dict[str, str | None]) -> dict[str, str]:
    return {name: text for name in RULES if (text := flags[name]) is not None}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report a fault in the record, or in opening it, with the file's name."""
    try:
        yield
    except RecordError as error:
        raise CommandError.of("in-record", path=path, reason=error.message) from None
    except (OSError, ProofError) as error:
        reason = cause_of(error) if isinstance(error, OSError) else error.message
        raise CommandError.of("in-file", path=path, reason=reason) from None


def read_record(path: Path) -> Reading:
    with blaming(path):
        return read(read_file(path))
