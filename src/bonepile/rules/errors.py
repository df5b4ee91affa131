"""Refusals, in a player's words."""


class Refusal(ValueError):
    """Says why in English. `code` and `details` let a client say it in another language."""

    def __init__(self, reason: str, code: str = "refused", **details: object) -> None:
        super().__init__(reason.format(**details) if details else reason)
        self.code = code
        self.details = {name: str(value) for name, value in details.items()}


class IllegalMove(Refusal):
    """A move that cannot be read, or that the rules do not allow now."""


class OptionError(Refusal):
    """A game, option or combination of options that cannot be played."""
