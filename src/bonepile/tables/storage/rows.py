"""From a table to its stored row, and back."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any

from sqlalchemy import RowMapping

from bonepile.records.writer import event_line
from bonepile.tables.model.clock import Clock
from bonepile.tables.model.hosting import Hosting, Imposed
from bonepile.tables.model.identity import Key, Person
from bonepile.tables.model.table import Seat, Table, Terms
from bonepile.tables.states.snapshot import table_scores

Values = dict[str, Any]
_PROGRESS = "status", "version", "revision", "updated", "turn_began"
"""Fields of a table that have columns of the same names."""
PROGRESS_COLUMNS = *_PROGRESS, "due", "standing"
_PROGRESS_OF = attrgetter(*_PROGRESS)


def whole_row(table: Table) -> Values:
    terms = json.dumps(asdict(table.terms))
    fixed = {"id": table.id, "terms": terms, "maker": table.maker}
    return fixed | seating_of(table) | progress_of(table)


def progress_of(table: Table) -> Values:
    """The columns that a move changes."""
    return dict(zip(PROGRESS_COLUMNS, progress_values(table, standing_of(table)), strict=True))


def progress_values(table: Table, standing: str | None) -> tuple[object, ...]:
    return *_PROGRESS_OF(table), table.due, standing


def standing_of(table: Table) -> str:
    standing: Values = {
        **table_scores(table),
        "winners": table.winners,
        "hand_number": table.hands_dealt,
    }
    if table.is_conceded:
        standing["conceded"] = True
    if table.hosting:  # here, because a move can change them
        standing |= {"last_hand": table.last_hand, "ending": table.ending}
    if table.turn_seconds:
        standing["clock"] = table.clock._asdict()
    return json.dumps(standing)


def keeps_standing(before: Table, after: Table) -> bool:
    """Whether a move within a hand, at a table with no host, left `standing_of` as it was."""
    assert before.match and after.match
    is_same_score = after.match.scores == before.match.scores
    return is_same_score and after.status == before.status and not after.turn_seconds


def last_line(table: Table) -> str:
    """The latest move, as a record has it."""
    assert table.match
    hand = table.match.hand
    played = hand if hand and hand.events else table.match.finished.last
    event = played and played.events.last
    assert event
    return event_line(event)


def seating_of(table: Table) -> Values:
    seating: Values = {
        "host": table.host,
        "seats": [seat._asdict() for seat in table.seats],
        "listed": sorted(table.listed),
        "rematch": table.rematch,
        "needs_host": table.needs_host,
    }
    if hosting := table.hosting:
        seating["hosting"] = {**hosting._asdict(), "imposed": hosting.imposed._asdict()}
    holds_code = table.terms.online and table.rematch is None
    return {"seating": json.dumps(seating), "code": table.terms.code if holds_code else None}


def table_without_match(row: RowMapping) -> Table:
    seating, standing = json.loads(row["seating"]), json.loads(row["standing"])
    clock, hosting = Clock(**standing.get("clock", {})), seating.get("hosting")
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
        hosting=hosting and _hosting(hosting),
        last_hand=standing.get("last_hand"),
        ending=standing.get("ending"),
    )


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat("T", "seconds")


def _hosting(stored: Values) -> Hosting:
    imposed, entrants = Imposed(**stored["imposed"]), tuple(stored["entrants"])
    return Hosting(**stored)._replace(imposed=imposed, entrants=entrants)


def _person(person_id: str, keys: list[list[str]]) -> Person:
    return Person(person_id, tuple(Key(*key) for key in keys))
