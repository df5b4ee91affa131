"""What happens in a playout, in a player's terms. Those here can happen in any game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from bonepile.coach.outlook.playouts import Playout, Step
from bonepile.rules.games import scoring_of
from bonepile.rules.tiles import Tile
from bonepile.rules.view import View

_MOST_WATCHED = 4


@dataclass(frozen=True, eq=False, slots=True)
class Kind:
    """Its words are the message `outlook-NAME`."""

    name: str
    helps: bool
    """Whether it is good for the seat that it happens to."""
    weight: float
    """How much it teaches, from 0 to 1. A cause teaches more than a result."""
    topic: str
    """Two happenings of one seat and topic say much the same, so only one is told."""
    turns: int | None = None
    """How many of the seat's next turns settle it. None if it takes the whole hand."""
    of_side: bool = False
    is_cause: bool = False
    """Whether it is told before whatever comes with it."""
    is_routine: bool = False
    """Whether it is only that nothing happened, which is never told beside something else."""
    is_drawing: bool = False
    """Whether it is having to draw, which makes a poor charge where the advice is to draw."""
    is_total: bool = False
    """Whether every hand has some amount of it, so that only a large one is worth telling."""


class Happening(NamedTuple):
    kind: Kind
    seat: int
    number: int | None = None
    tile: Tile | None = None


class Seen(NamedTuple):
    happening: Happening
    place: int
    """Of the step by which it has happened."""
    amount: int = 1


class Cast(NamedTuple):
    """Whom to watch. Of a large table, those who matter most."""

    view: View
    seats: tuple[int, ...]
    sides: tuple[int, ...]
    """One seat of each side among them."""

    @classmethod
    def of(cls, view: View) -> "Cast":
        own, players = view.seat or 0, view.options.players
        in_turn = [(own + ahead) % players for ahead in range(players)]
        seats = (*in_turn[:2], *sorted(in_turn[2:], key=view.counts.__getitem__))[:_MOST_WATCHED]
        first = {view.options.side_of(seat): seat for seat in reversed(seats)}
        return cls(view, seats, tuple(sorted(first.values())))


Watcher = Callable[[Playout, Cast], Iterable[Seen]]

SCORES_NOW = Kind("scores_now", True, 1.0, "points", 0)
SCORES_NONE_NOW = Kind("scores_none_now", False, 0.3, "points", 0, is_routine=True)
SCORES_NEXT = Kind("scores_next", True, 1.0, "points", 1)
SCORES_NOTHING = Kind("scores_nothing", False, 0.6, "points", 1, is_routine=True)
SCORES_LATER = Kind("scores_later", True, 0.4, "points", of_side=True, is_total=True)
CHARGED = Kind("charged", False, 0.45, "result", is_total=True)
GOES_OUT = Kind("goes_out", True, 0.6, "result")
GOES_OUT_NEXT = Kind("goes_out_next", True, 1.2, "result", 1)
WINS_MATCH = Kind("wins_match", True, 0.7, "points", of_side=True)


def gain(steps: Sequence[Step], seat: int) -> int:
    return steps[-1].after.points[seat] - steps[0].before.points[seat]


def points_in_play(playout: Playout, cast: Cast) -> Iterator[Seen]:
    """For a game in which most points are scored before the hand ends."""
    turn, own = playout.this_turn, playout.seat
    if (points := gain(turn, own)) > 0:
        yield Seen(Happening(SCORES_NOW, own), turn[-1].place, points)
    else:
        yield Seen(Happening(SCORES_NONE_NOW, own), turn[-1].place)
    for seat in cast.seats:
        for turn in playout.next_turns(seat)[:1]:
            if (points := gain(turn, seat)) > 0:
                yield Seen(Happening(SCORES_NEXT, seat), turn[-1].place, points)
            else:
                yield Seen(Happening(SCORES_NOTHING, seat), turn[-1].place)


def results(playout: Playout, cast: Cast) -> Iterator[Seen]:
    end, view, last = playout.end, cast.view, len(playout.steps)
    if end.ending is None:
        return
    scoring = scoring_of(view.options)
    out = [seat for seat, tiles in enumerate(end.held) if not tiles]
    if len(out) == 1:
        yield Seen(Happening(GOES_OUT, out[0]), last)
        turns = playout.next_turns(out[0])
        if len(turns) == 1 and turns[0][-1].place == last:
            yield Seen(Happening(GOES_OUT_NEXT, out[0]), last)
    for seat in cast.sides:
        if (points := gain(playout.steps, seat)) > 0:
            yield Seen(Happening(SCORES_LATER if scoring.sign > 0 else CHARGED, seat), last, points)
    gains = [gain(playout.steps, seat) for seat in range(len(end.held))]
    scores = list(map(add, view.scores, gains))
    if scoring.is_over(scores, view.hand_number):
        winners = scoring.ranking(scores)[0]
        for seat in cast.sides:
            if winners == view.options.side_of(seat):
                yield Seen(Happening(WINS_MATCH, seat), last)
