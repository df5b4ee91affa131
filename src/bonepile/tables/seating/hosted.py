"""All that a tournament does to one of its tables.

Each returns the same object if it has nothing to change. None checks a token: the caller knows
who the host is.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from time import time
from typing import NamedTuple

from bonepile.bots.ladder import level_named
from bonepile.records.proof import new_secret
from bonepile.tables.errors import TableError
from bonepile.tables.model.hosting import Hosting, Imposed
from bonepile.tables.model.identity import Person, new_id
from bonepile.tables.model.table import Seat, Table, Terms
from bonepile.tables.seating.arranging import started_if_full


class Guest(NamedTuple):
    """A person for whom a seat is kept."""

    name: str
    person: Person
    """Any of their devices, or any of their tokens alone, can take the seat and play it."""
    face: str | None = None


def hosted_table(
    table_id: str,
    terms: Terms,
    hosting: Hosting,
    sitters: Sequence[Guest | str],
    maker: str = "",
    round_secret: str | None = None,
) -> Table:
    """A table that starts when its guests have sat. A text among `sitters` is a bot's level.

    `terms` come from `agree_terms`, and give the game, the options and any turn clock. With a
    `round_secret`, from `new_secret`, it is a duplicate table, and sealed.
    """
    is_duplicate = round_secret is not None
    hosting = hosting._replace(duplicate=is_duplicate, sealed=is_duplicate)
    secret = round_secret or new_secret()
    terms = Terms(terms.game, terms.options, clock=terms.clock, secret=secret, made=time())
    seats = tuple(map(_seat_for, sitters))
    nobody, listed = Person(new_id()), frozenset([hosting.holder])
    table = Table(table_id, terms, nobody, seats, listed, time(), maker=maker, hosting=hosting)
    return started_if_full(table)


def with_guest(table: Table, number: int, guest: Guest) -> Table:
    """Gives a seat the guest's name, and any keys that it lacks.

    A `Person` with another id takes the seat over, and the old one's tokens stop working.
    """
    seat = _guests_seat(table, number)
    assert seat.person
    person = guest.person
    if person.id == seat.person.id:
        with_tokens = (key for key in person.keys if key.token_digest)
        person = reduce(Person.with_key, with_tokens, seat.person).including(person.devices)
    else:
        seat = seat._replace(request="")
    after = table.with_seat(number, seat._replace(name=guest.name, person=person))
    return after.with_match(after.match) if after.match and after is not table else after


def with_stand_in(table: Table, number: int, level: str | None = None) -> Table:
    """A bot plays for a guest who has not come or has gone, until they are at the table."""
    seat = _guests_seat(table, number)
    if not table.is_live or seat.stand_in:
        return table
    level = level_named(level or table.stand_in_level)
    table = table.with_seat(number, seat._replace(reserved=False, stand_in=level))
    return started_if_full(table) if table.status == "waiting" else table


def with_times(table: Table, bell: float | None, stop: float | None = None) -> Table:
    """Sets, moves or removes the bell and the stop. The scheduler acts on a time that has come.

    If the bell is put off during the last hand, the match goes on after it.
    """
    if not table.is_live:
        return table
    timed = _with(table, _hosting(table)._replace(bell=bell, stop=stop))
    if timed is table or not table.last_hand or (bell is not None and bell <= time()):
        return timed
    timed = replace(timed, last_hand=None)
    return timed.with_match(timed.match) if timed.match else timed


def with_imposed(table: Table, imposed: Imposed) -> Table:
    return _with(table, _hosting(table)._replace(imposed=imposed))


def closed(table: Table) -> Table:
    """Ends a live table with no result, and at no cost to anyone's rating. It stays sealed."""
    return replace(table, status="abandoned", ending="closed") if table.is_live else table


def unsealed(table: Table) -> Table:
    """For when no table with the same secret is live, nor ever will be."""
    return _with(table, _hosting(table)._replace(sealed=False))


def released(table: Table) -> Table:
    """Closed, and no longer kept by its tournament: it stays only on its players' lists.

    A class's table is on nobody's, so this deletes it.
    """
    holder = _hosting(table).holder
    if holder not in table.listed:
        return table
    return replace(closed(table), listed=table.listed - {holder})


def _seat_for(sitter: Guest | str) -> Seat:
    if isinstance(sitter, str):
        return Seat(level=level_named(sitter))
    return Seat(name=sitter.name, person=sitter.person, reserved=True, face=sitter.face)


def _guests_seat(table: Table, number: int) -> Seat:
    if (seat := table.seat_numbered(number)).person is None:
        raise TableError.of("refused-bots-seat")
    return seat


def _hosting(table: Table) -> Hosting:
    assert table.hosting
    return table.hosting


def _with(table: Table, hosting: Hosting) -> Table:
    return table if hosting == table.hosting else replace(table, hosting=hosting)
