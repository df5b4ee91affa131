"""The turn clock. It times a whole turn, however many moves that takes."""

from typing import NamedTuple

from bonepile.rules.hand import Hand

SECONDS_FOR_A_RESULT = 30
"""After a deal, the clock waits this long for someone who may be reading the last hand's score."""
LEAST_SECONDS = 5
"""Left after each move of a turn, to see what chance gave."""

LATE_SECONDS = 3
"""For a seat that is out of time, whenever play returns to it: it may have chosen meanwhile."""


class Clock(NamedTuple):
    used: float = 0.0
    """Seconds that the seat to move has already used of this turn."""
    result_until: float = 0.0
    late: tuple[int, ...] = ()
    """The seats whose time ran out, for as long as that turn lasts."""
    missed: int = 0
    """Turns that ran out since a person last moved."""
    resting: bool = False
    """Stopped until somebody comes to the table."""

    def runs_out(self, allowed: int, hand: Hand, last_move: float) -> float | None:
        if self.resting:
            return None
        may_be_reading = last_move < self.result_until and not any(
            event.seat == hand.to_move for event in hand.events
        )
        return (self.result_until if may_be_reading else last_move) + allowed - self.used

    def after_own_move(self, seat: int) -> "Clock":
        if not (self.late or self.missed or self.resting):
            return self
        return self._replace(late=tuple(set(self.late) - {seat}), missed=0, resting=False)

    def after_running_out(self, seat: int) -> "Clock":
        if seat in self.late:
            return self
        return self._replace(late=(*self.late, seat), missed=self.missed + 1)

    def for_next_move(
        self, allowed: int, left: float, before: Hand, hand: Hand, now: float
    ) -> "Clock":
        """`left` is what the mover had on the clock, and `hand` is the one now in play."""
        if hand.number != before.number:
            return Clock(result_until=now + SECONDS_FOR_A_RESULT, missed=self.missed)

        def goes_on(seat: int) -> bool:
            return hand.turn_involving(seat) == before.turn_involving(seat)

        moves_again = hand.to_move == before.to_move and goes_on(hand.to_move)
        late = tuple(filter(goes_on, self.late))
        if hand.to_move in late:
            left = 0 if moves_again else LATE_SECONDS
        else:
            left = max(left, LEAST_SECONDS) if moves_again else allowed
        return self._replace(used=max(0.0, allowed - left), late=late)
