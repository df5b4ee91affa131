"""Ratings, and the results that made them. A result outlives its table."""

import json
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from bonepile.bots.ladder import LEVELS
from bonepile.bots.ratings import level_rating
from bonepile.tables.model.identity import digest
from bonepile.tables.model.outcomes import Side, has_given_up, scores_against
from bonepile.tables.model.rating import (
    RECENT_MATCHES,
    Contest,
    Rating,
    after_match,
    suggested_level,
)
from bonepile.tables.model.table import Table
from bonepile.tables.storage.players import lock, players_at
from bonepile.tables.storage.schema import ratings, results

MOST_KEPT = 2000
"""Results of one player in one game. Older ones live on only in the rating."""
_MOST_RATED_AGAIN = 200
"""A rating has long forgotten whatever came before so many."""


def add_results(connection: Connection, before: Table, after: Table, seats: Sequence[int]) -> None:
    """Call this in the transaction that stores the change, which only one server can commit."""
    game, seated = after.terms.game, players_at(connection, after)
    while set(lock(connection, seated.values())) != set(seated.values()):
        seated = players_at(connection, after)  # another server merged or erased one meanwhile
    standing = {player: rating_of(connection, player, game) for player in seated.values()}
    people = {seat: standing[player][0] for seat, player in seated.items()}
    for number in seats:
        if number not in people or list(seated.values()).count(seated[number]) > 1:
            continue
        rating, matches = standing[seated[number]]
        contests = _contests(before, after, number, people)
        if not contests:
            continue
        rated = after_match(rating, contests)
        row = {
            "player_id": seated[number],
            "match": _key_of(after),
            "table_id": after.id,
            "game": game,
            "number": matches + 1,
            "time": after.updated,
            "outcome": after.seats[number].outcome,
            "level": _level_faced(after, number),
            "score": fmean(contest.score for contest in contests),
            "contests": json.dumps(contests),
        }
        connection.execute(insert(results), row | _change(rating, rated))
        _set_rating(connection, seated[number], game, rated, matches + 1)


def rating_of(connection: Connection, player: str, game: str) -> tuple[Rating, int]:
    """With the number of matches that it rests on."""
    row = connection.execute(select(ratings).filter_by(player_id=player, game=game)).first()
    return (Rating(row.rating, row.doubt), row.matches) if row else (Rating(), 0)


def ratings_of(connection: Connection, player: str) -> Sequence[Row[Any]]:
    return connection.execute(select(ratings).filter_by(player_id=player)).all()


def results_of(connection: Connection, player: str, game: str) -> Sequence[Row[Any]]:
    query = select(results).filter_by(player_id=player, game=game).order_by(results.c.number)
    return connection.execute(query).all()


def result_at(connection: Connection, table: Table, player: str) -> Row[Any] | None:
    query = select(results).filter_by(player_id=player, match=_key_of(table))
    return connection.execute(query).first()


def suggestion_for(connection: Connection, player: str, game: str) -> str | None:
    own = results.c.player_id == player, results.c.game == game, results.c.level.is_not(None)
    query = select(results.c.level, results.c.score).where(*own).order_by(results.c.number.desc())
    recent = connection.execute(query.limit(RECENT_MATCHES))
    return suggested_level([(row.level, row.score) for row in recent])


def rate_again(connection: Connection, player: str, game: str, matches: int) -> None:
    """After two players became one: their results in the order of time, as if one had played."""
    rows = sorted(results_of(connection, player, game), key=lambda row: row.time)
    settled = rows[:-_MOST_RATED_AGAIN]
    rating = Rating(settled[-1].rating, settled[-1].doubt) if settled else Rating()
    for place, row in enumerate(rows):
        values: dict[str, float] = {"number": matches - len(rows) + place + 1}
        if place >= len(settled):
            before, rating = rating, after_match(rating, _read_contests(row.contests))
            values |= _change(before, rating)
        connection.execute(update(results).filter_by(player_id=player, match=row.match), values)
    _set_rating(connection, player, game, rating, matches)


def _key_of(table: Table) -> str:
    """Not the table's id, which a repeated request can use again once the table is deleted."""
    return digest(f"{table.id} {table.terms.made}")[:24]


def _contests(
    before: Table, after: Table, number: int, people: Mapping[int, Rating]
) -> list[Contest]:
    assert after.match
    options = after.match.options

    def strengths(side: Side) -> list[Rating]:
        """A stand-in counts at its level, unless it only plays out a side that has given up."""
        found = []
        for place in side:
            seat = after.seats[place]
            level = seat.level or (None if has_given_up(after, side) else seat.stand_in)
            if place != number:
                bot = level and Rating(level_rating(options, level), 0)
                found.append(bot or people.get(place, Rating()))
        return found

    partners = strengths(tuple(options.side_of(number)))
    scores = scores_against(before, after, number)
    return [Contest(score, strengths(side), partners) for side, score in scores]


def _read_contests(text: str) -> list[Contest]:
    return [
        Contest(score, *([Rating(*each) for each in side] for side in sides))
        for score, *sides in json.loads(text)
    ]


def _level_faced(table: Table, number: int) -> str | None:
    """The strongest opponent's, if they are all bots."""
    assert table.match
    own = table.match.options.side_of(number)
    levels = [seat.level for place, seat in enumerate(table.seats) if place not in own]
    return max(filter(None, levels), key=LEVELS.index) if all(levels) else None


def _change(before: Rating, after: Rating) -> dict[str, float]:
    return {"rating_before": before.value, "rating": after.value, "doubt": after.doubt}


def _set_rating(
    connection: Connection, player: str, game: str, rating: Rating, matches: int
) -> None:
    own = {"player_id": player, "game": game}
    values = {"rating": rating.value, "doubt": rating.doubt, "matches": matches}
    if not connection.execute(update(ratings).filter_by(**own), values).rowcount:
        connection.execute(insert(ratings), own | values)
    if matches > MOST_KEPT:
        forgotten = results.c.number <= matches - MOST_KEPT
        connection.execute(delete(results).filter_by(**own).where(forgotten))
