"""Positions and results as terminal text: ASCII, 80 columns, and colour only where it is wanted."""

import re
import shutil
import sys
from collections.abc import Sequence
from textwrap import fill
from typing import Literal

from rich.console import Console
from rich.text import Text

from bonepile.rules.hand import Hand
from bonepile.rules.options import Options
from bonepile.rules.picture import Row, as_text
from bonepile.rules.tiles import pips
from bonepile.rules.words import counted

Style = Literal["", "title", "warning", "quiet"]
_STYLES = {"": "", "title": "bold", "warning": "yellow", "quiet": "dim"}
_TILE = re.compile(r"\[\d+\|\d+\]")
_TILE_STYLE = "bold black on bright_white"


class Screen:
    def __init__(self) -> None:
        self.width = max(40, min(shutil.get_terminal_size().columns, 80) - 1)
        self.console = Console(width=self.width, highlight=False, markup=False, emoji=False)

    def say(self, text: str = "", style: Style = "", indent: int = 0) -> None:
        margin = " " * indent
        wrapped = fill(
            text,
            self.width,
            initial_indent=margin,
            subsequent_indent=margin,
            break_on_hyphens=False,
        )
        self._print(wrapped, style)

    def item(self, marker: str, text: str) -> None:
        self._print(fill(text, self.width, initial_indent=f"{marker:>2} ", subsequent_indent="   "))

    def heading(self, text: str) -> None:
        self._print("\n" + f"-- {text} ".ljust(self.width, "-"), "title")

    def rows(self, rows: Sequence[Row]) -> None:
        self._print(as_text(rows, self.width))

    def columns(self, items: Sequence[str]) -> None:
        each = max(map(len, items)) + 3
        across = max(1, self.width // each)
        for start in range(0, len(items), across):
            self._print("".join(item.ljust(each) for item in items[start:][:across]).rstrip())

    def result(self, hand: Hand, names: Sequence[str], scores: Sequence[int]) -> None:
        """A finished hand, with every tile open and the sum spelled out."""
        view = hand.onlookers_view(names, scores)
        left = [
            Row(name, counted(pips(tiles), "pip") if tiles else "no tiles", tiles)
            for name, tiles in zip(names, hand.held, strict=True)
        ]
        self.rows([*view.table_rows(), Row(""), *left])
        for sentence in hand.explain(names):
            self.say(sentence)
        self.say(scores_text(names, scores), style="title")

    def wipe(self) -> None:
        """Take a hand off a shared screen, and out of its scroll-back."""
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                sys.stdout.write("\x1b[3J")
        else:
            self._print("\n" * shutil.get_terminal_size().lines)

    def _print(self, text: str, style: Style = "") -> None:
        if self.console.no_color or not self.console.is_terminal:
            print(text)
            return
        styled = Text(text, style=_STYLES[style])
        styled.highlight_regex(_TILE, _TILE_STYLE)
        self.console.print(styled, soft_wrap=True)


def scores_text(names: Sequence[str], scores: Sequence[int]) -> str:
    return "Score: " + ", ".join(f"{n} {score}" for n, score in zip(names, scores, strict=True))


def options_text(options: Options) -> str:
    """The game, its size and length, and any house rule that is not the usual one."""
    hands = options.hands_to_play
    parts = [
        f"{options.game.title()} for {options.players}",
        f"double-{options.set} set",
        f"{options.tiles} tiles each",
        counted(hands, "hand") if hands else f"to {options.target} points",
    ]
    for name, value in options.as_dict().items():
        option = options.declared()[name]
        if name != "first" and option.default not in (None, value):
            parts.append(f"{name}: {option.spell(value)}")
    return ", ".join(parts)
