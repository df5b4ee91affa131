"""Gathers the subcommands. Only the one that is named is loaded, so that it starts at once."""

from importlib import import_module

import click
from click.core import ParameterSource

from bonepile import __version__
from bonepile.bots.interrupts import clean_interrupts
from bonepile.cli.arguments import PORT, bot_option, time_limit_option
from bonepile.cli.command import Command, help_on
from bonepile.cli.language import say
from bonepile.cli.output import CTRL_C_STATUS, CommandError
from bonepile.cli.usage import UsageError
from bonepile.rules.words import quoted, suggestion

COMMANDS = (
    *("serve", "play", "rules", "replay", "review", "analyse", "verify", "arena", "simulate"),
    *("export", "members", "backup", "restore"),
)
"""Command C is the function C of the module `cli/C.py`."""


class _LazyGroup(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            hint = suggestion(cmd_name, COMMANDS)
            raise UsageError(say("no-such-command", name=quoted(cmd_name), hint=hint), ctx)
        command: click.Command = getattr(import_module(f"bonepile.cli.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Click's own would load them all."""
        with formatter.section("Commands"):
            formatter.write_dl([(name, help_on(name)) for name in COMMANDS])

    def invoke(self, ctx: click.Context) -> object:
        try:
            with clean_interrupts():
                return super().invoke(ctx)
        except KeyboardInterrupt:  # Click would say "Aborted!", with status 1
            ctx.exit(CTRL_C_STATUS)


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    subcommand_metavar="COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.option("--share", is_flag=True)
@click.option("--port", type=PORT, metavar="P")
@click.option("--no-browser", is_flag=True)
@bot_option
@time_limit_option
@click.option("--version", is_flag=True)
@click.pass_context
def bonepile(
    context: click.Context,
    share: bool,
    port: int | None,
    no_browser: bool,
    bots: tuple[str, ...],
    time_limit: float,
    version: bool,
) -> None:
    if version:
        print(f"bonepile {__version__}")
        context.exit()
    if context.invoked_subcommand is None:
        from bonepile.cli.serve import open_table

        open_table(share, port, no_browser, bots, time_limit)
    elif share or no_browser or port is not None:
        raise CommandError.of("flags-alone")
    elif bots or context.get_parameter_source("time_limit") is not ParameterSource.DEFAULT:
        raise CommandError.of("flags-after", command=context.invoked_subcommand)
