"""`bonepile rules`: how a game is played."""

import re

import click

from bonepile.cli.arguments import game_argument
from bonepile.cli.command import Command
from bonepile.cli.language import language
from bonepile.cli.screen import Screen
from bonepile.rules.games import Game, game_named
from bonepile.rules.guide import guide


@click.command(cls=Command)
@game_argument
def rules(game: str) -> None:
    show_rules(game_named(game), Screen())


def show_rules(game: Game, screen: Screen) -> None:
    # By hand, because Markdown renderers bring bullets and boxes that are not ASCII.
    for line in filter(None, re.sub(r"\*\*|`", "", guide(game, language())).splitlines()):
        if line.startswith("#"):
            screen.heading(line.lstrip("# "))
        elif item := re.match(r"(-|\d\.) (.*)", line):
            screen.item(item[1], item[2])
        else:
            screen.say(line)
