"""The error that a bad record raises."""


class RecordError(ValueError):
    """`line` counts from 1, and `reason` is the message without it."""

    part = "file"
    """Where it is, for a client that cannot translate the reason: file, header, deal or move."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"
