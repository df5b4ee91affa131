"""A player's ratings and results, as JSON."""

from typing import Any, Literal

from sqlalchemy import Connection, Row
from typing_extensions import TypedDict

from bonepile.tables.model.rating import PROVISIONAL_MATCHES
from bonepile.tables.model.table import Outcome, Table
from bonepile.tables.storage import results
from bonepile.tables.storage.players import players_at
from bonepile.tables.storage.rows import timestamp


class GameRating(TypedDict):
    """`suggested` is a level to try next, when it is time for another."""

    rating: int
    provisional: bool
    matches: int
    suggested: str | None


class Result(TypedDict):
    """`score` is the share of the other sides beaten. `level` is that faced, if all were bots."""

    table: str
    time: str
    outcome: Outcome
    level: str | None
    score: float
    rating: int
    change: int
    doubt: int
    provisional: bool


class SeatResult(TypedDict):
    """`outcome` is null while the match is at stake, and `result` unless it has counted."""

    outcome: Outcome | Literal["no_player", "two_seats"] | None
    result: Result | None
    suggested: str | None


def game_ratings(connection: Connection, player: str) -> dict[str, GameRating]:
    return {
        row.game: GameRating(
            rating=round(row.rating),
            provisional=row.matches < PROVISIONAL_MATCHES,
            matches=row.matches,
            suggested=results.suggestion_for(connection, player, row.game),
        )
        for row in results.ratings_of(connection, player)
    }


def history(connection: Connection, player: str, game: str) -> list[Result]:
    return list(map(_result, results.results_of(connection, player, game)))


def seat_result(connection: Connection, table: Table, number: int) -> SeatResult:
    seat, seated, game = table.seats[number], players_at(connection, table), table.terms.game
    player = seated.get(number) if seat.owner else None
    if player is None:
        return SeatResult(outcome="no_player", result=None, suggested=None)
    row = results.result_at(connection, table, player)
    if row is None:
        is_twice = seat.outcome != "shared" and list(seated.values()).count(player) > 1
        outcome = "two_seats" if is_twice else seat.outcome
        return SeatResult(outcome=outcome, result=None, suggested=None)
    is_latest = row.level and row.number == results.rating_of(connection, player, game)[1]
    suggested = results.suggestion_for(connection, player, game) if is_latest else None
    return SeatResult(outcome=seat.outcome, result=_result(row), suggested=suggested)


def _result(row: Row[Any]) -> Result:
    return Result(
        table=row.table_id,
        time=timestamp(row.time),
        outcome=row.outcome,
        level=row.level,
        score=row.score,
        rating=round(row.rating),
        change=round(row.rating) - round(row.rating_before),
        doubt=round(row.doubt),
        provisional=row.number < PROVISIONAL_MATCHES,
    )
