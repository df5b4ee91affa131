"""Gathers the subcommands. Each imports what is heavy only when it runs, so --help is instant."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from bonepile.cli.output import CommandError, complain, tolerate_any_encoding
from bonepile.cli.serve import open_table
from bonepile.rules.errors import Refusal

COMMANDS = ("serve", "play", "rules", "replay", "review", "verify", "arena", "simulate")
"""Command C is the function C of the module `cli/C.py`."""


def application(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        name="bonepile",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(open_table)
    for name in commands:
        app.command()(getattr(import_module(f"bonepile.cli.{name}"), name))
    return app


def main() -> None:
    tolerate_any_encoding()
    named = [word for word in sys.argv[1:2] if word in COMMANDS]
    try:
        application(named or COMMANDS)(prog_name="bonepile")
    except (CommandError, Refusal) as error:
        complain(str(error))
        sys.exit(1)
