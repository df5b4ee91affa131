"""The start and the end of a timed round, at one table."""

from dataclasses import replace
from functools import reduce

from bonepile.tables.model.clock import SECONDS_FOR_A_RESULT, Clock
from bonepile.tables.model.table import Table
from bonepile.tables.seating.hosted import with_stand_in


def on_time(table: Table, now: float) -> Table:
    """The table once the start, the bell and the stop have had their effect, if they are due."""
    hosting, due = table.hosting, table.time_due
    if hosting is None or due is None or now < due:
        return table
    if table.status == "waiting":
        is_late = any(each is not None and each <= now for each in (hosting.bell, hosting.stop))
        if is_late:
            return replace(table, status="abandoned", ending="unplayed")
        missing = [number for number, seat in enumerate(table.seats) if seat.reserved]
        return reduce(with_stand_in, missing, table)
    if table.last_hand is None and hosting.bell is not None and hosting.bell <= now:
        table = _rung(table, hosting.bell, now)
    if table.is_live and hosting.stop is not None and hosting.stop <= now:
        return replace(table, status="over", ending="time")
    return table


def _rung(table: Table, bell: float, now: float) -> Table:
    match = table.require_playing()
    hand = match.hand_in_play()
    # The next hand is dealt at once, so this one may have come while people read the last result.
    # One that has waited longer is played, or a leader could win by never opening it.
    is_unseen = not hand.events.last and bell - table.turn_began < SECONDS_FOR_A_RESULT
    if is_unseen and hand.number > 1:
        ended = replace(table, status="over", ending="bell", last_hand=hand.number - 1)
        return ended.with_match(match)
    table = replace(table, last_hand=hand.number).with_match(match)
    if table.terms.clock and not table.clock.resting:
        return table
    return replace(table, clock=Clock(), turn_began=now)
