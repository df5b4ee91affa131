"""What can happen only in Diominoes."""

from collections.abc import Iterator

from bonepile.coach.outlook.happenings import Cast, Happening, Kind, Seen
from bonepile.coach.outlook.playouts import Playout, Step
from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import Lay, Throw
from bonepile.rules.diominoes.scoring import THROWER_POINTS

MAKES_THROW = Kind("makes_throw", True, 1.1, "throw", 1, is_routine=True)
FAILS_THROW = Kind("fails_throw", False, 1.1, "throw", 1)
LOSES_RISK = Kind("loses_risk", False, 1.3, "throw", 0)
ANSWERS = Kind("answers", True, 0.8, "answer", 0)


def throws(playout: Playout, cast: Cast) -> Iterator[Seen]:
    own, steps = playout.seat, playout.steps
    for step in playout.this_turn:
        if step.seat == own == _hand(step).thrower and _fails(step) and _hand(step).run:
            yield Seen(Happening(LOSES_RISK, own), step.place, THROWER_POINTS * _hand(step).run)
    for seat in cast.seats:
        throw = next((s for s in steps if s.seat == seat and isinstance(s.move, Throw)), None)
        if throw is None or throw.place == len(steps):
            continue
        answer = steps[throw.place]
        yield Seen(Happening(FAILS_THROW if _fails(answer) else MAKES_THROW, seat), answer.place)
    for step in steps:
        hand = _hand(step)
        if hand.throws > _hand(steps[0]).throws + 1:
            break
        is_next = hand.throws > _hand(steps[0]).throws and step.seat != hand.thrower
        if is_next and isinstance(step.move, Lay) and step.seat in cast.seats:
            yield Seen(Happening(ANSWERS, step.seat), step.place)


def _fails(step: Step) -> bool:
    return _hand(step).phase == "answer" and not isinstance(step.move, Lay)


def _hand(step: Step) -> DiominoesHand:
    assert isinstance(step.before, DiominoesHand)
    return step.before
