"""A position as labelled rows, which print as text and draw themselves as SVG."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import zip_longest
from textwrap import wrap

from bonepile.words import ENGLISH, Words, in_language

Ends = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Row:
    label: Words
    text: Words = ""
    tiles: Sequence[Ends] = ()
    """Each as it lies, left end first."""
    columns: Sequence[Words] = ()
    """In place of `text`. They line up with other rows', and the last tiles that fit follow."""


def as_text(rows: Sequence[Row], width: int = 79, language: str = ENGLISH) -> str:
    labels = [in_language(row.label, language) for row in rows]
    margin = min(max(map(len, labels)), width // 3) + 2
    lines = []
    cells = [[in_language(cell, language) for cell in row.columns] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    for label, row, own in zip(labels, rows, cells, strict=True):
        tiles = [f"[{left}|{right}]" for left, right in row.tiles]
        if own:
            text = "".join(cell.ljust(n + 2) for cell, n in zip(own, widths, strict=False) if n)
            text += _last_that_fit(tiles, width - margin - len(text))
        else:
            text = f"{' '.join(tiles)}  {in_language(row.text, language)}".strip()
        for line in wrap(text, width - margin, break_on_hyphens=False) or [""]:
            lines.append(f"{label[: margin - 2]:<{margin}}{line}".rstrip())
            label = ""
    return "\n".join(lines)


def _last_that_fit(tiles: list[str], width: int) -> str:
    """At least one, after three dots if any are left out."""
    tails = [" ".join(["..."] * (start > 0) + tiles[start:]) for start in range(len(tiles) or 1)]
    return next((tail for tail in tails if len(tail) <= width), tails[-1])


_HALF = 26
_GAP = 6
_TILES_A_ROW = 10
_LETTER_WIDTH = 8
_PIP_GRID = {
    0: "",
    1: "11",
    2: "02 20",
    3: "02 11 20",
    4: "00 02 20 22",
    5: "00 02 11 20 22",
    6: "00 10 20 02 12 22",
    7: "00 10 20 11 02 12 22",
    8: "00 10 20 01 21 02 12 22",
    9: "00 10 20 01 11 21 02 12 22",
}


def as_svg(rows: Sequence[Row]) -> str:
    longest_label = max(len(str(row.label)) for row in rows)
    margin = _GAP + (_LETTER_WIDTH * (longest_label + 2) if longest_label else 0)
    shapes: list[str] = []
    width, y = 0, _GAP
    for row in rows:
        shapes.append(_words(_GAP, y, str(row.label)))
        x = margin
        for place, ends in enumerate(row.tiles):
            if place and place % _TILES_A_ROW == 0:
                x, y = margin, y + _HALF + _GAP
            shapes.extend(_tile(x, y, ends))
            x += 2 * _HALF + _GAP
            width = max(width, x)
        text = ", ".join(filter(None, map(str, (row.text, *row.columns))))
        shapes.append(_words(x, y, text))
        width, y = max(width, x + _LETTER_WIDTH * len(text)), y + _HALF + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{y}" '
        'font-family="sans-serif" font-size="14">'
        f'<rect width="100%" height="100%" rx="6" fill="#14503a"/>{"".join(shapes)}</svg>'
    )


def _words(x: int, y: int, text: str) -> str:
    return f'<text x="{x}" y="{y + 18}" fill="#f7f1df">{escape(text)}</text>' if text else ""


def _tile(x: int, y: int, ends: Ends) -> Iterator[str]:
    yield f'<rect x="{x}" y="{y}" width="{2 * _HALF}" height="{_HALF}" rx="4" fill="#f7f1df"/>'
    yield f'<path d="M{x + _HALF} {y + 3}v{_HALF - 6}" stroke="#8a8168"/>'
    for left, number in zip((x, x + _HALF), ends, strict=True):
        if number not in _PIP_GRID:
            yield f'<text x="{left + _HALF // 2}" y="{y + 18}" text-anchor="middle">{number}</text>'
        for spot in _PIP_GRID.get(number, "").split():
            across, down = left + 6 + 7 * int(spot[0]), y + 6 + 7 * int(spot[1])
            yield f'<circle cx="{across}" cy="{down}" r="2.4"/>'
