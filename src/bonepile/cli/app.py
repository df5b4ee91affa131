"""Gathers the subcommands. Only the one that is named is loaded, so that it starts at once."""

import gc
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import TYPE_CHECKING

from bonepile.cli.output import CTRL_C_STATUS, CommandError, complain, prepare_streams
from bonepile.rules.errors import Refusal

if TYPE_CHECKING:
    import typer

COMMANDS = ("serve", "play", "rules", "replay", "review", "verify", "arena", "simulate")
"""Command C is the function C of the module `cli/C.py`. Each imports what is heavy when it runs."""


def main() -> None:
    prepare_streams()
    words = sys.argv[1:]
    gc.disable()  # until the command runs: start-up makes many objects, and no garbage
    try:
        if words and words[0] in COMMANDS:
            application(words[0])(words[1:], prog_name=f"bonepile {words[0]}")
        else:
            application()(words, prog_name="bonepile")
    except (CommandError, Refusal) as error:
        complain(str(error))
        sys.exit(1)
    except OSError as error:  # such as a full disk under standard output
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(CTRL_C_STATUS)
    finally:
        gc.enable()


def application(only: str | None = None) -> "typer.Typer":
    import typer

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    settings = {"help_option_names": ["-h", "--help"]}
    if only is None:
        open_table = _function("serve", "open_table")
        app.callback(invoke_without_command=True, context_settings=settings)(open_table)
    for name in COMMANDS if only is None else [only]:
        app.command(context_settings=settings)(_function(name, name))
    return app


def _function(module: str, name: str) -> Callable[..., None]:
    command = getattr(import_module(f"bonepile.cli.{module}"), name)

    @wraps(command)
    def after_start_up(**arguments: object) -> None:
        gc.freeze()  # or the first collection, and the last, would go through all that it made
        gc.enable()
        command(**arguments)

    return after_start_up
