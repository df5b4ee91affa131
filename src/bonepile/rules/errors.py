"""Refusals, in a player's words."""

from functools import cached_property
from typing import Self

from bonepile.words import Message


class Refusal(ValueError):
    """`str` says why in English, and `message` in any language.

    Made from plain text, it stays English: that is for programmers, and for the lab.
    """

    def __init__(self, reason: Message | str, code: str = "refused", **details: object) -> None:
        if isinstance(reason, Message):
            self.message = reason
        else:
            reason = reason.format(**details) if details else reason
            self.message = Message("error-refused", reason=reason)
            self.code, self.details = code, {name: str(value) for name, value in details.items()}
        super().__init__(reason)

    @classmethod
    def of(cls, name: str, /, **details: object) -> Self:
        """With the message `error-NAME`, where the name is a code, or CODE-variant."""
        return cls(Message(f"error-{name}", **details))

    @cached_property
    def code(self) -> str:
        return self.message.key.split("-")[1]

    @cached_property
    def details(self) -> dict[str, str]:
        values = {} if self.code == "refused" else self.message.values
        return {name: str(value) for name, value in values.items()}

    @property
    def args(self) -> tuple[str]:  # text, but made only when asked for
        return (str(self),)

    @args.setter
    def args(self, given: tuple[str]) -> None:
        """Dask's way of unpickling an error sets them, in place of calling `__init__`."""
        ValueError.__init__(self, *given)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class IllegalMove(Refusal):
    """A move that cannot be read, or that the rules do not allow now."""


class OptionError(Refusal):
    """A game, option or combination of options that cannot be played."""
