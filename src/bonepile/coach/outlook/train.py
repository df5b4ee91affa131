"""What can happen only in Mexican Train."""

from collections.abc import Iterator

from bonepile.coach.outlook.ends import SOON
from bonepile.coach.outlook.happenings import Cast, Happening, Kind, Seen
from bonepile.coach.outlook.playouts import Playout, Step
from bonepile.rules.ends.moves import PASS, Play
from bonepile.rules.hand import Hand
from bonepile.rules.train.hand import TrainHand
from bonepile.rules.train.layout import Trains

LAYS_NOW = Kind("lays_now", True, 0.8, "laying", 0)
HOLDS_AFTER = Kind("holds_after", False, 0.25, "laying", 0, is_routine=True)
DRAWS_NOW = Kind("draws_now", False, 1.0, "stuck", 0)
MARKED_NOW = Kind("marked_now", False, 1.0, "marker", 0)
UNMARKS_NOW = Kind("unmarks_now", True, 0.5, "marker", 0)
MARKED_SOON = Kind("marked_soon", False, 0.9, "stuck", SOON)
TRAIN_USED = Kind("train_used", False, 0.9, "used", SOON)
LAYS_SOON = Kind("lays_soon", True, 0.6, "stuck", SOON)


def trains(playout: Playout, cast: Cast) -> Iterator[Seen]:
    own, now = playout.seat, playout.this_turn
    if len(plays := [step for step in now if isinstance(step.move, Play)]) > 1:
        yield Seen(Happening(LAYS_NOW, own), plays[-1].place, len(plays))
    if held := len(now[-1].after.held[own]):
        yield Seen(Happening(HOLDS_AFTER, own), now[-1].place, held)
    for step in now:
        if step.move.draws:
            yield Seen(Happening(DRAWS_NOW, own), step.place)
    if change := _marker_change(now[0], now[-1]):
        yield Seen(Happening(MARKED_NOW if change > 0 else UNMARKS_NOW, own), now[-1].place)
    for seat in cast.seats:
        for turn in playout.next_turns(seat)[:SOON]:
            if turn[-1].move == PASS and _marker_change(turn[-1], turn[-1]):
                yield Seen(Happening(MARKED_SOON, seat), turn[-1].place)
    soon = playout.next_turns(own)[:SOON]
    if plays := [step for turn in soon for step in turn if isinstance(step.move, Play)]:
        yield Seen(Happening(LAYS_SOON, own), plays[-1].place, len(plays))
    name = _layout(now[0].before).arms[own].name
    for step in playout.steps[: soon[-1][0].place if len(soon) == SOON else None]:
        if step.seat != own and isinstance(step.move, Play) and step.move.end == name:
            yield Seen(Happening(TRAIN_USED, own), step.place)


def _marker_change(first: Step, last: Step) -> int:
    """1 if the player's own train gains a marker over these steps, and -1 if it loses one."""
    return (first.seat in _layout(last.after).marked) - (first.seat in _layout(first.before).marked)


def _layout(hand: Hand) -> Trains:
    assert isinstance(hand, TrainHand)
    return hand.layout
