"""Records on disk."""

import os
import tempfile
from pathlib import Path

from bonepile.records.text import LARGEST_RECORD
from bonepile.words import Message


def read_file(path: Path) -> bytes:
    """The file's bytes; of an oversized one, only enough for the reader to refuse it."""
    with path.open("rb") as file:
        return file.read(LARGEST_RECORD + 1)


def write_atomically(path: Path, text: str) -> None:
    """Whatever happens, the path holds either all of the old text or all of the new."""
    path = path.resolve()
    if path.exists() and not path.is_file():  # the new file would take a device's or pipe's place
        raise OSError(Message("system-special-file"))
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with open(descriptor, "w", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
