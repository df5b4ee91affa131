"""The error that a bad record raises."""

from bonepile.words import Message, Words


class RecordError(ValueError):
    """`line` counts from 1. `cause` says what is wrong there, and `reason` is that in English."""

    part = "file"
    """Where it is: file, header, deal or move."""

    def __init__(self, line: int, reason: Words) -> None:
        super().__init__(line, reason)
        self.line = line
        self.cause = reason

    @property
    def reason(self) -> str:
        return str(self.cause)

    @property
    def message(self) -> Message:
        return Message("error-bad_record", line=self.line, part=self.part, reason=self.cause)

    def __str__(self) -> str:
        return str(self.message)
