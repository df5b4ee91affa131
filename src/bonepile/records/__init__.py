"""Reading and writing `.bones` records."""

from bonepile.records.errors import RecordError
from bonepile.records.reader import loads
from bonepile.records.writer import dumps

__all__ = ["RecordError", "dumps", "loads"]
