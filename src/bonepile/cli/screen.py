"""Positions and results as terminal text: 80 columns, and colour only where it is wanted."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from textwrap import fill, wrap
from typing import Any, Literal

import click

from bonepile.cli.language import language, said, say
from bonepile.rules.hand import Hand
from bonepile.rules.options import Options
from bonepile.rules.picture import Row, as_text
from bonepile.rules.tiles import pips
from bonepile.rules.view import View
from bonepile.rules.words import title_of
from bonepile.words import Words

Style = Literal["", "title", "warning", "quiet"]
_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True},
    "warning": {"fg": "yellow"},
    "quiet": {"dim": True},
}
_TILE = re.compile(r"\[\d+\|\d+\]")
_WIPE = "\x1b[2J\x1b[H\x1b[3J"
_WIDTH = 80


class Screen:
    def __init__(self) -> None:
        self.width = max(40, min(shutil.get_terminal_size().columns, _WIDTH) - 1)
        self._obeys_codes = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self._coloured = self._obeys_codes and not os.environ.get("NO_COLOR")

    def say(self, words: Words = "", style: Style = "", indent: int = 0) -> None:
        lines = wrap(said(words), self.width - indent, break_on_hyphens=False)
        self._print("\n".join(" " * indent + line for line in lines), style)

    def sentence(self, words: Words, style: Style = "") -> None:
        """With a full stop, which a heading or an error lacks in the catalogue."""
        text = said(words)
        self.say(text if text.endswith((".", "?", "!")) else f"{text}.", style)

    def narrate(self, view: View, start: int = 0) -> None:
        """The hand's events from this one on."""
        for line in view.log(start):
            self.say(line, indent=2)

    def item(self, marker: str, text: str) -> None:
        self._print(fill(text, self.width, initial_indent=f"{marker:>2} ", subsequent_indent="   "))

    def heading(self, words: Words) -> None:
        self._print("\n" + f"-- {said(words)} ".ljust(self.width, "-"), "title")

    def rows(self, rows: Sequence[Row]) -> None:
        self._print(as_text(rows, self.width, language()))

    def columns(self, items: Sequence[str]) -> None:
        each = max(map(len, items)) + 3
        across = max(1, self.width // each)
        for start in range(0, len(items), across):
            self._print("".join(item.ljust(each) for item in items[start:][:across]).rstrip())

    def result(self, hand: Hand, names: Sequence[str], scores: Sequence[int]) -> None:
        """A finished hand, with every tile open and the sum spelled out."""
        view = hand.onlookers_view(names, scores)
        left = [
            Row(name, say("count-pips" if tiles else "no-tiles", count=pips(tiles)), tiles)
            for name, tiles in zip(names, hand.held, strict=True)
        ]
        self.rows([*view.table_rows(), Row(""), *left])
        for sentence in (hand.headline(names), *hand.explain(names)):
            self.sentence(sentence)
        self.say(scores_text(names, scores), style="title")

    def wipe(self) -> None:
        """Take a hand off a shared screen, and out of its scroll-back."""
        if self._obeys_codes:
            click.echo(_WIPE, sys.stdout, nl=False, color=True)
        else:
            print("\n" * shutil.get_terminal_size().lines)

    def _print(self, text: str, style: Style = "") -> None:
        if not self._coloured:
            print(text)
        elif style:
            click.echo(click.style(text, **_STYLES[style]), sys.stdout, color=True)
        else:
            click.echo(_TILE.sub(_in_ivory, text), sys.stdout, color=True)


def _in_ivory(tile: re.Match[str]) -> str:
    return click.style(tile[0], fg="black", bg="bright_white", bold=True)


def print_table(rows: Sequence[Sequence[str]], end: str = "\n") -> None:
    """Labels on the left. Columns that do not fit go into another table below."""
    labels, *columns = zip(*rows, strict=True)
    margin = [label.ljust(max(map(len, labels))) for label in labels]
    lines = margin
    for column in columns:
        width = 2 + max(map(len, column))
        if len(lines[0]) + width > _WIDTH and lines is not margin:
            print("", *lines, sep="\n")
            lines = margin
        lines = [line + cell.rjust(width) for line, cell in zip(lines, column, strict=True)]
    print("", *lines, "", sep="\n", end=end)


def scores_text(names: Sequence[str], scores: Sequence[int]) -> str:
    return say("scores", scores=", ".join(map("{} {}".format, names, scores)))


def options_text(options: Options) -> str:
    """The game, its size and length, and any house rule that is not the usual one."""
    size = {"players": options.players, "set": options.set, "tiles": options.tiles}
    hands, target = options.hands_to_play, options.target
    length = say("count-hands", count=hands) if hands else say("to-target", count=target)
    parts = [say("rule-set", game=title_of(options.game), length=length, **size)]
    for name, value in options.house_rules().items():
        parts.append(f"{name}: {options.declared()[name].spell(value)}")
    return ", ".join(parts)
