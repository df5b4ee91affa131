"""What the teacher sees of a table in play: who is stuck or away. It shows no tiles."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from bonepile.tables.classes.sums import KeptAnswer
from bonepile.tables.model.table import Status
from bonepile.tables.states.snapshot import Snapshot

STUCK_SECONDS = 30
STUCK_MISTAKES = 3
"""At one throw."""
SECONDS_TO_ARRIVE = 8

Doing = Literal["playing", "coming", "stuck", "idle", "away", "computer", "done"]
"""`idle`: their last answer was made for them. `computer`: they are here, but a bot plays."""


class SeatOverview(TypedDict):
    """`entrant` is null for a bot."""

    entrant: int | None
    doing: Doing
    stand_in: bool
    to_move: bool
    tiles: int


class TableOverview(TypedDict):
    """`seconds` have passed since the last move."""

    id: str
    status: Status
    seconds: int
    seats: list[SeatOverview]


def overview(snapshot: Snapshot, answers: Sequence[KeptAnswer], now: float) -> TableOverview:
    table = snapshot.table
    assert table.hosting
    seconds = max(0, int(now - (table.turn_began or table.terms.made or now)))
    counts = table.match.view(None).counts if table.match else [0] * len(table.seats)
    seats: list[SeatOverview] = []
    for number, entrant in enumerate(table.hosting.entrants):
        own = [each for each in answers if (each.table_id, each.entrant) == (table.id, entrant)]
        seats.append(
            {
                "entrant": entrant,
                "doing": _doing(snapshot, number, own, seconds),
                "stand_in": bool(table.seats[number].stand_in),
                "to_move": table.to_move == number,
                "tiles": counts[number],
            }
        )
    return {"id": table.id, "status": table.status, "seconds": seconds, "seats": seats}


def _doing(snapshot: Snapshot, number: int, own: Sequence[KeptAnswer], seconds: int) -> Doing:
    table = snapshot.table
    seat = table.seats[number]
    if not table.is_live:
        return "done"
    if seat.person is None:
        return "playing"
    if seat.person.id not in snapshot.presence.people:
        is_expected = table.version == 0 and seconds < SECONDS_TO_ARRIVE and not seat.stand_in
        return "coming" if is_expected else "away"
    if seat.stand_in:
        return "computer"
    played = next((each for each in reversed(own) if not each.offered), None)
    answered = (played.hand, played.throw) if played else (0, 0)
    tries = [each for each in own if (each.hand, each.throw) > answered]
    if len(tries) >= STUCK_MISTAKES:
        return "stuck"
    if played and played.kind == "computer" and not tries:
        return "idle"
    return "stuck" if table.to_move == number and seconds >= STUCK_SECONDS else "playing"
