"""`bonepile rules`: how a game is played."""

import re
from collections.abc import Iterable
from itertools import groupby

import click

from bonepile.cli.arguments import game_argument
from bonepile.cli.command import Command
from bonepile.cli.language import language
from bonepile.cli.screen import Screen, print_table
from bonepile.rules.games import Game, game_named
from bonepile.rules.guide import guide


@click.command(cls=Command)
@game_argument
def rules(game: str) -> None:
    show_rules(game_named(game), Screen())


def show_rules(game: Game, screen: Screen) -> None:
    # By hand, because Markdown renderers bring bullets and boxes that are not ASCII.
    lines = filter(None, re.sub(r"\*\*|`", "", guide(game, language())).splitlines())
    for is_table, block in groupby(lines, lambda line: line.startswith("|")):
        if is_table:
            print_table([re.split(r"\s*\|\s*", row)[1:-1] for row in block if "---" not in row])
        else:
            _show_text(block, screen)


def _show_text(lines: Iterable[str], screen: Screen) -> None:
    for line in lines:
        if line.startswith("#"):
            screen.heading(line.lstrip("# "))
        elif item := re.match(r"(-|\d\.) (.*)", line):
            screen.item(item[1], item[2])
        else:
            screen.say(line)
