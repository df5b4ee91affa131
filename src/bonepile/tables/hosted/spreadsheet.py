"""The standings as a CSV file."""

import csv
import io
import re
from collections.abc import Iterable

from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.states import standings_of
from bonepile.tournaments import ranked_by
from bonepile.words import say

_COUNTS = "wins", "ties", "losses", "byes", "played"
_MONTH = (
    "jan(uary)?|feb(ruary|rero)?|mar(ch|zo)?|apr(il)?|mayo?|jun(e|io)?|jul(y|io)?|aug(ust)?"
    "|sep(t|tember|tiembre)?|oct(ober|ubre)?|nov(ember|iembre)?|dec(ember)?"
    "|ene(ro)?|abr(il)?|ago(sto)?|dic(iembre)?"
)
_MARKS = r"\s.,:/()%$€£¥+\-"
_NOT_TEXT = re.compile(
    rf"""\s*[=+\-@\uff1d\uff0b\uff0d\uff20\u2212]               # a formula
    | [{_MARKS}]*\d[\d{_MARKS}]*(e[+-]?\d+|[ap]m?)?$            # a number, money, a date or a time
    | (?=.*\d)[\d{_MARKS}]*({_MONTH})[\d{_MARKS}]*$             # a date with its month's name
    | (true|false|verdadero|falso|\#n/a|\#div/0!|\#name\?|\#(null|num|ref|value)!)$
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FORMULA_AFTER_SEMICOLON = re.compile(r"(?<=;)(?=[\s\"]*[=+\-@])")
"""Where the comma is the decimal mark, a spreadsheet starts a new cell at each semicolon."""


def as_text(name: str) -> str:
    """With an apostrophe before whatever a spreadsheet would calculate or convert."""
    name = _FORMULA_AFTER_SEMICOLON.sub("'", name)
    return f"'{name}" if _NOT_TEXT.match(name) else name


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """Without a byte-order mark, Excel would misread every accent."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def standings_csv(tournament: Tournament, language: str) -> bytes:
    headings = [say(f"csv-{key}", language) for key in ("place", "name", *_COUNTS)]
    figures = [say(f"figure-{name}", language) for name in ranked_by(tournament.for_pairing)]
    rows = [
        [
            row["place"],
            as_text(row["name"]),
            *(row["wins"], row["ties"], row["losses"], row["byes"], row["played"]),
            *(f"{figure:.10g}" for figure in row["figures"].values()),
        ]
        for row in standings_of(tournament)
    ]
    return csv_file([[*headings, *figures], *rows])
