"""Sentences as values, which are put into a language only when somebody reads them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

from bonepile.words.catalogues import ENGLISH, knows


class _Sayable:
    def say(self, language: str) -> str:
        return say_json(self.as_json(), language)

    def as_json(self) -> dict[str, Any]:
        """The form that the browser's `say` takes."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.say(ENGLISH)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


@dataclass(frozen=True, init=False)
class Message(_Sayable):
    """A message's id, and the values of its variables. `str` gives it in English.

    A value is a number, a `Message`, a `Listed`, a bool (which selects `[yes]` or `[no]`), or
    anything else, which is shown as its `str`.
    """

    key: str
    _values: tuple[tuple[str, object], ...]

    def __init__(self, key: str, /, **values: object) -> None:
        self.__dict__.update(key=key, _values=tuple(sorted(values.items())))

    @property
    def values(self) -> Mapping[str, object]:
        return dict(self._values)

    def as_json(self) -> dict[str, Any]:
        return {"key": self.key, "values": {name: _json(value) for name, value in self._values}}


@dataclass(frozen=True, init=False)
class Listed(_Sayable):
    """Values that are said as "a, b and c", or "a, b or c"."""

    items: tuple[object, ...]
    joint: Literal["and", "or"]

    def __init__(self, items: Iterable[object], joint: Literal["and", "or"] = "and") -> None:
        self.__dict__.update(items=tuple(items), joint=joint)

    def as_json(self) -> dict[str, Any]:
        return {"items": [_json(item) for item in self.items], "joint": self.joint}


Words = Message | Listed | str
"""Text is for what no language changes, such as a person's name."""


def in_language(words: Words, language: str) -> str:
    return words if isinstance(words, str) else words.say(language)


def say(key: str, language: str, /, **values: object) -> str:
    return Message(key, **values).say(language)


def say_json(message: Mapping[str, Any], language: str) -> str:
    """Says what `as_json` gave."""
    from bonepile.words.formatting import formatted  # Fluent is slow to import

    return formatted(message, language)


def joined(separator: str, items: Iterable[Words]) -> Words:
    """With a sign between them that is the same in every language, such as " + "."""
    return reduce(lambda a, b: Message("joined", first=a, separator=separator, second=b), items)


def game_message(game: str, key: str, /, **values: object) -> Message:
    """The game's own `GAME-KEY` if it has one, and otherwise the `KEY` that all games share."""
    return Message(f"{game}-{key}" if knows(f"{game}-{key}") else key, **values)


def _json(value: object) -> object:
    if isinstance(value, _Sayable):
        return value.as_json()
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A subclass of a number, such as an enumeration, may have a text of its own.
    return value if type(value) is int or isinstance(value, float) else str(value)
