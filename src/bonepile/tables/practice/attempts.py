"""A player's tries at the puzzles, and the streak that they make."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from itertools import chain
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from bonepile import puzzles
from bonepile.puzzles.collection import DAILY
from bonepile.tables.storage.players import lock
from bonepile.tables.storage.practice_schema import puzzle_attempts

Outcome = Literal["solved", "shown"]
_DAY = timedelta(days=1)


class Attempt(NamedTuple):
    """Each move is in `tries` once, so that a repeated request counts no second try."""

    tries: tuple[str, ...] = ()
    outcome: Outcome | None = None

    def after(self, move: str | None, answers: Collection[str]) -> "Attempt":
        """No move asks for the answer."""
        if self.outcome or move in self.tries:
            return self
        if move is None:
            return Attempt(self.tries, "shown")
        return Attempt((*self.tries, move), "solved" if move in answers else None)


class Setting(NamedTuple):
    """A puzzle as it was set: on its own day, or with an empty `day` at any other time."""

    game: str
    day: str
    number: int

    @staticmethod
    def on(today: date, game: str, number: int) -> "Setting":
        is_daily = number == puzzles.daily_number(game, today)
        return Setting(game, today.isoformat() if is_daily else "", number)


def players_day(claimed: date | None) -> date:
    """The player's own date, if it is that anywhere on Earth. Otherwise that of UTC."""
    today = datetime.now(UTC).date()
    return claimed if claimed and abs(claimed - today) <= _DAY else today


def attempt_at(connection: Connection, player: str, setting: Setting) -> Attempt:
    query = select(puzzle_attempts.c.tries, puzzle_attempts.c.outcome)
    row = connection.execute(query.filter_by(player_id=player, **setting._asdict())).first()
    return Attempt(tuple(row.tries.splitlines()), row.outcome) if row else Attempt()


def add_try(
    player: str,
    setting: Setting,
    move: str | None,
    answers: Collection[str],
    connection: Connection,
) -> None:
    lock(connection, [player])
    tries, outcome = attempt_at(connection, player, setting).after(move, answers)
    key = {"player_id": player, **setting._asdict()}
    connection.execute(delete(puzzle_attempts).filter_by(**key))
    connection.execute(
        insert(puzzle_attempts).values(**key, tries="\n".join(tries), outcome=outcome)
    )


def streak(connection: Connection, player: str, today: date) -> int:
    """Days running on which a puzzle of the day was solved. Today's may be yet to come."""
    query = select(puzzle_attempts.c.day).filter_by(player_id=player, outcome="solved").distinct()
    solved = set(connection.scalars(query))
    last, days = today if today.isoformat() in solved else today - _DAY, 0
    while (last - days * _DAY).isoformat() in solved:
        days += 1
    return days


def finished(connection: Connection, player: str, game: str) -> set[int]:
    query = select(puzzle_attempts.c.number).filter_by(player_id=player, game=game)
    return set(connection.scalars(query.where(puzzle_attempts.c.outcome.is_not(None))))


def another(game: str, today: date, done: Collection[int]) -> int | None:
    """Those that are never daily, and then backwards, so that the coming days' are given last."""
    count, daily = puzzles.count(game), puzzles.daily_number(game, today)
    order = chain(range(count, DAILY, -1), range(daily - 1, 0, -1), range(count, daily, -1))
    return next((number for number in order if number not in done), None)
