"""Gathers the subcommands. Each imports what is heavy only when it runs, so --help is instant."""

import sys

import typer

from bonepile.cli.arena import arena
from bonepile.cli.output import CommandError, complain, tolerate_any_encoding
from bonepile.cli.play import play
from bonepile.cli.replay import replay
from bonepile.cli.review import review
from bonepile.cli.rules import rules
from bonepile.cli.serve import open_table, serve
from bonepile.cli.simulate import simulate
from bonepile.cli.verify import verify
from bonepile.rules.errors import Refusal

app = typer.Typer(
    name="bonepile",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(open_table)
app.command()(serve)
app.command()(play)
app.command()(rules)
app.command()(replay)
app.command()(review)
app.command()(verify)
app.command()(arena)
app.command()(simulate)


def main() -> None:
    tolerate_any_encoding()
    try:
        app(prog_name="bonepile")
    except (CommandError, Refusal) as error:
        complain(str(error))
        sys.exit(1)
