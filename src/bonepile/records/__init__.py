"""Reading and writing `.bones` records."""

from bonepile.records.errors import RecordError
from bonepile.records.reader import loads
from bonepile.records.stories.reading import load_view
from bonepile.records.writer import dumps

__all__ = ["RecordError", "dumps", "load_view", "loads"]
