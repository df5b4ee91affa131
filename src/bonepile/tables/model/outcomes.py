"""What a match comes to for each person's rating. It is decided once, and never changed."""

from collections.abc import Iterator
from dataclasses import replace

from bonepile.bots.ladder import LADDER
from bonepile.tables.model.table import Forfeit, Outcome, Seat, Table

COUNTED = frozenset[Outcome](["played", "walkover", "resigned", "left", "absent", "idle"])
Side = tuple[int, ...]


def with_outcomes(before: Table, after: Table) -> Table:
    """The changed table, with the outcome of each seat that the change decides."""
    is_usual_move = after.status == before.status and after.seats is before.seats and after.listed
    if is_usual_move or after.match is None or not any(seat.is_rated for seat in after.seats):
        return after
    for number, seat in enumerate(after.seats):
        if seat.person and not seat.forfeit:
            after = after.with_seat(number, seat._replace(forfeit=_forfeit(after, number)))
    seats = tuple(
        seat._replace(outcome=_outcome(after, number)) if seat.is_rated else seat
        for number, seat in enumerate(after.seats)
    )
    return replace(after, seats=seats)


def newly_counted(before: Table, after: Table) -> list[int]:
    if after.seats is before.seats:
        return []
    pairs = enumerate(zip(before.seats, after.seats, strict=True))
    return [n for n, (was, now) in pairs if now.outcome in COUNTED and not was.outcome]


def scores_against(before: Table, after: Table, number: int) -> Iterator[tuple[Side, float]]:
    """The other sides, each with how the seat did against it: 1, 0 or a half."""
    assert after.match
    places = {seat: place for place, seats in enumerate(after.match.ranking) for seat in seats}
    for side in _other_sides(after, number):
        if after.seats[number].forfeit:
            if not has_given_up(before, side):  # so that giving up never raises a rating
                yield side, 0
        elif has_given_up(after, side):
            yield side, 1
        else:
            own, theirs = places[number], places[side[0]]
            yield side, 0.5 if own == theirs else float(own < theirs)


def has_given_up(table: Table, side: Side) -> bool:
    people = [table.seats[number] for number in side if table.seats[number].person]
    return bool(people) and all(seat.forfeit for seat in people)


def _other_sides(table: Table, number: int) -> list[Side]:
    assert table.match
    return [tuple(side) for side in table.match.options.sides if number not in side]


def _forfeit(table: Table, number: int) -> Forfeit | None:
    seat = table.seats[number]
    if seat.resigned:
        return "resigned"
    if seat.left or (table.status == "playing" and not table.listed and not table.hosting):
        return "left"
    if table.is_played_out and _was_played_for(table, number, seat):
        return "absent"
    return None


def _was_played_for(table: Table, number: int, seat: Seat) -> bool:
    return bool(seat.stand_in) or 2 * seat.helped_moves > table.moves_by(number)


def _outcome(table: Table, number: int) -> Outcome | None:
    seat = table.seats[number]
    if table.is_shared:
        return "shared"
    if any(other.is_custom for other in table.seats):
        return "custom"
    if any(other.level and other.level not in LADDER for other in table.seats):
        return "random"
    if any(other.hinted for other in table.seats):
        return "hints"
    if seat.forfeit:
        return seat.forfeit
    if table.is_played_out:
        return "played"
    if all(has_given_up(table, side) for side in _other_sides(table, number)):
        return "walkover"
    return None if table.status == "playing" else "unfinished"
