"""A player's own mistakes, set again after longer and longer gaps until they are learned."""

import json
from collections.abc import Iterable
from time import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update
from typing_extensions import TypedDict

from bonepile.coach.shapes import Decision
from bonepile.tables.errors import TableError
from bonepile.tables.model.table import Table
from bonepile.tables.storage.practice_schema import drills

GAPS = (2, 7, 21)
"""In days: from the match to its drill, and then from each pass to the next."""
AFTER_A_MISS = 1
EACH_MATCH = 3
MOST_WAITING = 60
_DAY = 24 * 3600
_SLACK = 6 * 3600
"""Somebody who plays each evening finds a drill due on its day, even if they come a bit early."""


class DrillKey(NamedTuple):
    player_id: str
    table_id: str
    hand: int
    step: int


class ListedDrill(TypedDict):
    """`wait` is the seconds until it is due, or 0."""

    game: str
    table: str
    hand: int
    step: int
    wait: int


def _due(since: float, days: int) -> float:
    return since + days * _DAY - _SLACK


def add(connection: Connection, player: str, table: Table, decisions: Iterable[Decision]) -> None:
    """The costliest errors with a clear answer. They take the place of the longest overdue."""
    clear = sorted((each for each in decisions if each["puzzle"]), key=lambda each: -each["loss"])
    for decision in clear[:EACH_MATCH]:
        key = DrillKey(player, table.id, decision["hand"], decision["step"])
        connection.execute(
            insert(drills).values(
                **key._asdict(),
                game=table.terms.game,
                decision=json.dumps(decision),
                passes=0,
                due=_due(table.updated, GAPS[0]),
            )
        )
    for each in waiting(connection, player)[:-MOST_WAITING]:
        key = DrillKey(player, each["table"], each["hand"], each["step"])
        connection.execute(delete(drills).filter_by(**key._asdict()))


def waiting(connection: Connection, player: str) -> list[ListedDrill]:
    """Those not yet learned, the first due first."""
    columns = drills.c.due, drills.c.table_id, drills.c.hand, drills.c.step
    query = select(drills.c.game, *columns).filter_by(player_id=player).order_by(*columns)
    return [
        ListedDrill(game=game, table=table, hand=hand, step=step, wait=max(0, round(due - time())))
        for game, due, table, hand, step in connection.execute(query)
        if due is not None
    ]


def decision_of(connection: Connection, key: DrillKey) -> Decision:
    text = connection.scalar(select(drills.c.decision).filter_by(**key._asdict()))
    if text is None:
        raise TableError.of("not_found-drill")
    decision: Decision = json.loads(text)
    return decision


def note_try(key: DrillKey, is_right: bool, connection: Connection) -> None:
    """Only a drill that is due moves on, so neither a second try nor an early one counts."""
    is_due = drills.c.due <= time()
    passes = connection.scalar(select(drills.c.passes).filter_by(**key._asdict()).where(is_due))
    if passes is None:
        return
    passes = passes + 1 if is_right else 0
    due = None if passes == len(GAPS) else _due(time(), GAPS[passes] if is_right else AFTER_A_MISS)
    connection.execute(update(drills).filter_by(**key._asdict()).values(passes=passes, due=due))
