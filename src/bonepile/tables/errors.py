"""Why a table says no."""

from bonepile.rules.errors import Refusal


class TableError(Refusal):
    """A command that this table, or this caller, cannot have now."""


class StorageError(Refusal):
    """The database is full, read-only or out of reach."""


class Conflict(Exception):
    """Another write won the race, or a unique key was already taken. Nothing was stored."""
