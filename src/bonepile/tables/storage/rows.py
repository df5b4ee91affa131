"""From a table to its stored row, and back."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import RowMapping

from bonepile.tables.model.clock import Clock
from bonepile.tables.model.identity import Key, Person
from bonepile.tables.model.table import Seat, Table, Terms
from bonepile.tables.states.snapshot import table_scores

Values = dict[str, Any]
_PROGRESS = "status", "version", "revision", "updated", "turn_began"
"""Fields of a table that have columns of the same names."""


def whole_row(table: Table) -> Values:
    terms = json.dumps(asdict(table.terms))
    fixed = {"id": table.id, "terms": terms, "maker": table.maker}
    return fixed | seating_of(table) | progress_of(table)


def progress_of(table: Table) -> Values:
    """The columns that a move changes."""
    standing: Values = {
        **table_scores(table),
        "winners": table.winners,
        "hand_number": hands_dealt(table),
    }
    if table.is_conceded:
        standing["conceded"] = True
    if table.terms.clock:
        standing["clock"] = table.clock._asdict()
    columns = {name: getattr(table, name) for name in _PROGRESS}
    return {**columns, "standing": json.dumps(standing), "due": table.due}


def seating_of(table: Table) -> Values:
    seating = {
        "host": table.host,
        "seats": [seat._asdict() for seat in table.seats],
        "listed": sorted(table.listed),
        "rematch": table.rematch,
        "needs_host": table.needs_host,
    }
    holds_code = table.terms.online and table.rematch is None
    return {"seating": json.dumps(seating), "code": table.terms.code if holds_code else None}


def hands_dealt(table: Table) -> int:
    return len(table.match.finished) + (table.match.hand is not None) if table.match else 0


def table_without_match(row: RowMapping) -> Table:
    seating = json.loads(row["seating"])
    clock = Clock(**json.loads(row["standing"]).get("clock", {}))
    return Table(
        **{name: row[name] for name in ("id", "maker", *_PROGRESS)},
        terms=Terms(**json.loads(row["terms"])),
        host=_person(*seating["host"]),
        seats=tuple(
            Seat(**{**seat, "person": seat["person"] and _person(*seat["person"])})
            for seat in seating["seats"]
        ),
        listed=frozenset(seating["listed"]),
        clock=clock._replace(late=tuple(clock.late)),
        rematch=seating["rematch"],
        needs_host=seating.get("needs_host", False),
    )


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat("T", "seconds")


def _person(person_id: str, keys: list[list[str]]) -> Person:
    return Person(person_id, tuple(Key(*key) for key in keys))
