"""Refusals, in a player's words."""

from typing import Self

from bonepile.words import Message


class Refusal(ValueError):
    """`str` says why in English, and `message` in any language.

    Made from plain text, it is for a mistake that only a programmer can make.
    """

    @classmethod
    def of(cls, name: str, /, **details: object) -> Self:
        """With the message `error-NAME`, where the name is a code, or CODE-variant."""
        return cls(Message(f"error-{name}", **details))

    @property
    def message(self) -> Message:
        reason = self.args[0]
        return reason if isinstance(reason, Message) else Message("error-refused", reason=reason)

    @property
    def code(self) -> str:
        return self.message.key.split("-")[1]

    @property
    def details(self) -> dict[str, str]:
        values = {} if self.code == "refused" else self.message.values
        return {name: str(value) for name, value in values.items()}


class IllegalMove(Refusal):
    """A move that cannot be read, or that the rules do not allow now."""


class OptionError(Refusal):
    """A game, option or combination of options that cannot be played."""
