"""What every command has: `--language`, and help from `help.ftl`, read only when it is shown."""

import re
from functools import cache
from typing import Any

import click

from bonepile.cli.arguments import RULES, USUAL_PORT, values_of
from bonepile.cli.language import said, say, set_language
from bonepile.cli.levels import descriptions, numbered
from bonepile.cli.output import CommandError
from bonepile.cli.usage import UsageError
from bonepile.rules.games import GAMES
from bonepile.rules.words import quoted, title_of
from bonepile.words import Listed, Message, Words, choose_language, knows, languages

_GAME = "bonepile.game"
"""Where the context keeps the game that was named, so that the help has only its options."""


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, say("help-usage") + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(help_on(f"heading-{heading.split()[-1].lower()}") or heading)


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    context_class = _Context

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.params.append(click.Option(["--language"], metavar="CODE", expose_value=False))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The language comes first wherever it stands, since help and errors are said in it."""
        finder = click.Command(None, params=[click.Option(["--language"])], add_help_option=False)
        seen = finder.make_context("", args[:], ignore_unknown_options=True, resilient_parsing=True)
        if (wanted := seen.params["language"]) is not None:
            named = {Message("language-name").say(code).lower(): code for code in languages()}
            wanted = named.get(wanted.lower(), wanted)
            if _stem(choose_language(wanted)) != _stem(wanted):
                raise CommandError.of("language", name=quoted(wanted), known=_on_offer())
            set_language(wanted)
        if args and args[0].lower() in GAMES:
            ctx.meta[_GAME] = args[0].lower()
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise UsageError(error.format_message(), error.ctx) from None

    def get_short_help_str(self, limit: int = 45) -> str:
        return help_on(str(self.name))

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = self.get_short_help_str()
        for param in self.get_params(ctx):
            name = param.opts[-1].lstrip("-")
            param.help = help_on(f"{self.name}-{name}") or help_on(name)
            if isinstance(param, click.Option) and name in RULES and not param.help:
                _describe_rule(param, name, [ctx.meta[_GAME]] if _GAME in ctx.meta else [*GAMES])
        super().format_help(ctx, formatter)


class CommandWithLevels(Command):
    """Its help ends by saying how each of the computer's levels plays."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(say("levels-heading")):
            formatter.write_dl(descriptions())


def _stem(tag: str) -> str:
    return re.split("[-_.@]", tag.lower())[0]


def help_on(topic: str) -> str:
    levels = numbered() if topic.startswith("play") else numbered("random")
    lists = {"games": Listed(GAMES, "or"), "levels": levels, "languages": _on_offer()}
    return say(f"help-{topic}", port=USUAL_PORT, **lists) if knows(f"help-{topic}") else ""


def _describe_rule(flag: click.Option, name: str, games: list[str]) -> None:
    """Games that word an option differently, or do not all have it, are named."""
    options = [option for option in RULES[name] if option.game in games]
    worded: dict[str, list[Words]] = {}
    for option in options:
        worded.setdefault(said(option.help), []).append(title_of(option.game))
    flag.hidden, flag.metavar = not options, values_of(options)
    flag.help = " ".join(
        text if len(titles) == len(games) else f"{said(Listed(titles))}: {text}"
        for text, titles in worded.items()
    )


@cache
def _on_offer() -> Listed:
    return Listed((f"{code} ({Message('language-name').say(code)})" for code in languages()), "or")
