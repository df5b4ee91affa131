"""From a file as some editor saved it to numbered lines."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bonepile.records.errors import RecordError
from bonepile.rules.errors import Refusal
from bonepile.rules.words import likely, quoted
from bonepile.words import Message

LARGEST_RECORD = 10_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Line(NamedTuple):
    number: int
    text: str
    """Stripped, and with any comment still on it."""

    @property
    def content(self) -> str:
        return self.text.partition("#")[0].rstrip()

    def refusal(self, name: str, /, **values: object) -> RecordError:
        return RecordError(self.number, Message(f"record-{name}", **values))

    def refuse_misspelling(self, expected: str, written: str | None = None) -> None:
        if hint := likely(self.content if written is None else written, [expected]):
            raise self.refusal("misspelt", text=quoted(self.content), hint=hint)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """What the rules refuse is a fault of this line."""
        try:
            yield
        except Refusal as refusal:
            if refusal.message.key == "error-unreadable-unknown-tile":
                raise self.refusal("unknown-tile") from None
            raise RecordError(self.number, refusal.message) from None


def lines_of(source: str | bytes) -> Iterator[Line]:
    """The lines that hold more than a comment."""
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a record is text or bytes, not {type(source).__name__}")
    if len(source) > LARGEST_RECORD:
        raise RecordError(1, Message("record-too-large"))
    text = source if isinstance(source, str) else _decoded(source)
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        stripped = line.lstrip("\ufeff").strip()
        if stripped and not stripped.startswith("#"):
            yield Line(number, stripped)


def _decoded(data: bytes) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(wide, "replace").count("\n") + 1
            raise RecordError(line, Message("record-damaged", encoding=wide.upper())) from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 still gives itself away by how it spells the first line.
    place = data.lower().find("bonepile".encode("utf-16-le")[:-1])
    return None if place < 0 else "utf-16-be" if place % 2 else "utf-16-le"
