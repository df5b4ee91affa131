"""What a class keeps of a pupil's name."""

import unicodedata
from collections.abc import Iterable
from itertools import count, dropwhile, takewhile

from bonepile.tables.errors import TableError
from bonepile.tables.model.player import LONGEST_NAME

_JOINERS = "-'\u2019\u00b7\u200c\u200d"
"""These stand inside one name, as in Jean-Luc or Gal·la."""
_LONGEST = LONGEST_NAME - len(" 999")


def first_name(typed: str, taken: Iterable[str] = ()) -> str:
    """The first word, with a capital, and with a number after it if a classmate has that name."""
    from_first_letter = dropwhile(lambda c: not c.isalpha(), unicodedata.normalize("NFC", typed))
    word = "".join(takewhile(_is_in_a_name, from_first_letter)).rstrip(_JOINERS)
    word = word[:1].title() + word[1:]
    if not 0 < len(word) <= _LONGEST:
        raise TableError.of("bad_name-first", most=_LONGEST)
    used = {name.casefold() for name in taken}
    names = (word if number == 1 else f"{word} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in used)


def _is_in_a_name(char: str) -> bool:
    return char in _JOINERS or unicodedata.category(char)[0] in "LM"
