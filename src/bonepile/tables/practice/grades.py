"""What a player keeps of each review: their error rate, and what kinds of mistake made it."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, insert, select
from typing_extensions import TypedDict

from bonepile.bots.ladder import LADDER
from bonepile.bots.ratings import level_rating
from bonepile.coach.games import COACHINGS, decimals_for
from bonepile.coach.kinds import kind_of
from bonepile.coach.shapes import ERRORS, Decision
from bonepile.rules.games import GAMES
from bonepile.rules.options import Options
from bonepile.tables.model.identity import Device
from bonepile.tables.model.table import Table
from bonepile.tables.practice import drills
from bonepile.tables.storage.practice_schema import graded_matches
from bonepile.tables.storage.queries import games_of
from bonepile.tables.storage.rows import timestamp

RECENT = 20
"""The coach goes through so many of the latest games unasked, and sums up so many of each game."""
_MOST_CHARTED = 200


class Grade(NamedTuple):
    """`mistakes` has the count and the cost of each kind."""

    decisions: int
    lost: float
    mistakes: dict[str, tuple[int, float]]


class GradedMatch(TypedDict):
    """`loss` is the mean over the player's `decisions`."""

    time: str
    decisions: int
    loss: float


class KindOfMistake(TypedDict):
    kind: str
    count: int
    lost: float


class Progress(TypedDict):
    """`matches` are oldest first. `mistakes` are those of the last `recent`, costliest first.

    `left_out` counts matches with hints or a stand-in's moves, or with nothing to grade.
    """

    matches: list[GradedMatch]
    left_out: int
    recent: int
    mistakes: list[KindOfMistake]
    decimals: int
    levels: dict[str, int]


def ungraded(connection: Connection, player: str, device: Device) -> list[tuple[str, int]]:
    """The table and seat of each, newest first. At a shared device no one seat is the player's."""
    ended = {
        game["id"]: game["mine"][0]
        for game in games_of(connection, device, RECENT)
        if game["status"] in ("over", "abandoned") and len(game["mine"]) == 1
    }
    query = select(graded_matches.c.table_id).where(graded_matches.c.table_id.in_(ended))
    graded = set(connection.scalars(query.filter_by(player_id=player)))
    return [(table, seat) for table, seat in ended.items() if table not in graded]


def grade_of(options: Options, decisions: Sequence[Decision]) -> Grade:
    """In points of the game's usual rules, so that matches for other stakes can be compared."""
    thresholds_for = COACHINGS[options.game].thresholds_for
    usual = thresholds_for(_usual(options.game), 1).mistake
    total, mistakes = 0.0, dict[str, tuple[int, float]]()
    for decision in decisions:
        loss = decision["loss"] * usual / thresholds_for(options, decision["hand"]).mistake
        total += loss
        if decision["verdict"] in ERRORS:
            count, lost = mistakes.get(kind := kind_of(decision), (0, 0.0))
            mistakes[kind] = count + 1, round(lost + loss, 3)
    return Grade(len(decisions), total, mistakes)


def keep(
    player: str, table: Table, seat: int, reviewed: Sequence[Decision], connection: Connection
) -> None:
    """A stand-in's moves are not the player's, and hints would flatter their error rate."""
    sitter = table.seats[seat]
    own = [] if sitter.helped_by else [each for each in reviewed if each["seat"] == seat]
    grade = grade_of(table.terms.settled(), [] if sitter.hinted else own)
    row = {**grade._asdict(), "mistakes": json.dumps(grade.mistakes)}
    connection.execute(
        insert(graded_matches).values(
            player_id=player, table_id=table.id, game=table.terms.game, ended=table.updated, **row
        )
    )
    drills.add(connection, player, table, own)


def progress(connection: Connection, player: str | None, game: str) -> Progress:
    query = select(graded_matches).filter_by(player_id=player, game=game)
    newest = query.order_by(graded_matches.c.ended.desc()).limit(_MOST_CHARTED)
    rows = connection.execute(newest).all()
    telling = [row for row in rows if row.decisions]
    counts, costs = Counter[str](), dict[str, float]()
    for row in telling[:RECENT]:
        for kind, (count, lost) in json.loads(row.mistakes).items():
            counts[kind] += count
            costs[kind] = costs.get(kind, 0.0) + lost
    return Progress(
        matches=[
            GradedMatch(
                time=timestamp(row.ended),
                decisions=row.decisions,
                loss=round(row.lost / row.decisions, 4),
            )
            for row in reversed(telling)
        ],
        left_out=len(rows) - len(telling),
        recent=len(telling[:RECENT]),
        mistakes=[
            KindOfMistake(kind=kind, count=counts[kind], lost=round(costs[kind], 3))
            for kind in sorted(costs, key=lambda kind: -costs[kind])
        ],
        decimals=decimals_for(_usual(game)),
        levels={level: level_rating(_usual(game), level) for level in LADDER},
    )


def _usual(game: str) -> Options:
    return GAMES[game].options.settle({})
