"""From a code and its details to English, by the same rules as the browser's."""

from collections.abc import Sequence
from typing import NamedTuple

from bonepile.coach.shapes import Detail, Reason
from bonepile.rules.words import listed

Phrase = str | tuple[str, str]
"""A pair is the forms for a `count` of one and of many.

`{name}` is the name of `seat`, and `{against}` the move that the best is compared with. No phrase
says "you": the move may be anybody's.
"""

COMMON_PHRASES: dict[str, Phrase] = {
    "forced": "There is no other move.",
    "wins_match": "It wins the match, whatever the others hold.",
    "equal": "The choices come to the same here.",
    "too_close": "No simple rule separates it from {against}, and there is little between them.",
    "searched": (
        "No simple rule explains it: it did better than {against} over many guesses at the hidden "
        "tiles."
    ),
}


class Point(NamedTuple):
    """Something to be said for a move."""

    code: str
    details: dict[str, Detail]


def point(code: str, **details: Detail) -> Point:
    return Point(code, details)


def worded(code: str, phrase: Phrase, details: dict[str, Detail], names: Sequence[str]) -> Reason:
    if not isinstance(phrase, str):
        phrase = phrase[details["count"] != 1]
    details = {key: round(v, 1) if isinstance(v, float) else v for key, v in details.items()}
    values = {key: _spelled(value) for key, value in details.items()}
    if "against" in details:
        values["against"] = f'"{details["against"]}"'
    if isinstance(seat := details.get("seat"), int):
        values["name"] = names[seat]
    return {"code": code, "details": details, "text": phrase.format_map(values)}


def _spelled(value: Detail) -> str:
    if isinstance(value, list):
        return listed(value)
    return f"{value:g}" if isinstance(value, float) else str(value)


def in_tenths(loss: float) -> float:
    """A loss as it is shown. Halves go up, as they do in the browser."""
    return (round(1000 * loss) + 50) // 100 / 10


def percent(chance: float) -> int:
    """Never 0 for what can happen, nor 100 for what can fail."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
