"""A backup is one SQLite file, whichever database it is of, with a checksum in its header."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bonepile.tables.errors import StorageError

_SQLITE, _PG_DUMP, _OURS = b"SQLite format 3\0", b"PGDMP", b"Bone"
_HEADER_SIZE = 100
_JOURNAL, _CHECKSUM, _APPLICATION = slice(18, 19), slice(60, 64), slice(68, 72)
"""SQLite leaves the last two to applications, as `user_version` and `application_id`."""
_WAL = b"\2"


@contextmanager
def draft_file(folder: Path | None = None) -> Iterator[Path]:
    """Empty and private. It is removed afterwards, with whatever SQLite put beside it."""
    with tempfile.TemporaryDirectory(prefix=".bonepile-", dir=folder) as private:
        draft = Path(private, "draft.sqlite3")
        draft.touch(mode=0o600)
        yield draft


def add_checksum(path: Path) -> None:
    """SQLite's own check finds a broken structure, but not a changed byte in a move."""
    with path.open("r+b") as file:
        header = bytearray(file.read(_HEADER_SIZE))
        header[_CHECKSUM], header[_APPLICATION] = _checksum(file), _OURS
        file.seek(0)
        file.write(header)
        file.flush()
        os.fsync(file.fileno())


def check_file(path: Path) -> None:
    """A copy made by other means has no checksum, and one that a server has used has outrun it."""
    with path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
        if header.startswith(_PG_DUMP):
            raise StorageError.of("refused-restore-dump")
        if not header.startswith(_SQLITE):
            raise StorageError.of("refused-restore-wrong")
        has_checksum = header[_APPLICATION] == _OURS and header[_JOURNAL] != _WAL
        if has_checksum and header[_CHECKSUM] != _checksum(file):
            raise StorageError.of("refused-restore-damaged")


def uses_wal(path: Path) -> bool:
    """A server's own file does, and a backup does not."""
    with path.open("rb") as file:
        return file.read(_HEADER_SIZE)[_JOURNAL] == _WAL


def publish(draft: Path, path: Path) -> None:
    """Gives a whole file its name, or raises FileExistsError."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # a memory stick has no hard links
        path.touch(mode=0o600, exist_ok=False)
        draft.replace(path)


def _checksum(rest: BinaryIO) -> bytes:
    checksum = 0
    while block := rest.read(1 << 20):
        checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)
