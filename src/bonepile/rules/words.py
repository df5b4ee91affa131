"""Small pieces of English, and the taming of text that came from outside."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

SEAT_LETTERS = "ABCDEFGH"
_LONGEST_QUOTE = 40
_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def printable(text: str) -> str:
    """The text without the characters that a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join("?" if _is_obeyed(char) else char for char in text.replace("\t", " "))


def _is_obeyed(char: str) -> bool:
    return char in _REORDERING or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


def quoted(value: object) -> str:
    text = str(value)
    return f'"{printable(text[:_LONGEST_QUOTE])}{"..." * (len(text) > _LONGEST_QUOTE)}"'


def listed(items: Iterable[object], last_joint: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """What to say after an unknown word: the likely one, or else all that would do."""
    known = list(known)
    if close := get_close_matches(word[:_LONGEST_QUOTE].lower(), known, n=1):
        return f'did you mean "{close[0]}"?'
    return f"use {listed(known, 'or')}"
