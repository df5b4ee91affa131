"""Giving a match up."""

from dataclasses import replace

from bonepile.tables.model.table import Table


def resign(table: Table, token: str | None) -> Table:
    """The match ends, unless other people still have it to play for: then a stand-in plays on."""
    number = table.player(token)
    table.require_not_a_class()
    if (seat := table.seats[number]).resigned:
        return table
    sides = table.require_playing().options.sides
    table = table.with_seat(number, seat._replace(resigned=True))
    sides_in = [side for side in sides if side[0] not in table.resigned_seats]
    if len(sides_in) == 1 or all(s.left or s.resigned for s in table.seats if s.person):
        return replace(table, status="over")
    seat = table.seats[number]._replace(left=True, stand_in=seat.stand_in or table.stand_in_level)
    return table.with_seat(number, seat)
