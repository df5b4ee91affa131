"""What can happen in a game that matches ends."""

from collections.abc import Iterator
from itertools import pairwise

from bonepile.coach.outlook.happenings import Cast, Happening, Kind, Seen, gain
from bonepile.coach.outlook.playouts import Playout, Step
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.moves import PASS, Play

SOON = 3
_PLAYED_OUT = "out", "blocked"
"""The endings after which the tiles in hand are counted."""

DRAWS_NEXT = Kind("draws_next", False, 1.0, "stuck", 1, is_drawing=True)
PASSES_NEXT = Kind("passes_next", False, 1.0, "stuck", 1)
PLAYS_NEXT = Kind("plays_next", True, 0.7, "stuck", 1, is_routine=True)
STUCK_SOON = Kind("stuck_soon", False, 0.75, "stuck", SOON)
PLAYS_SOON = Kind("plays_soon", True, 0.65, "stuck", SOON, is_routine=True)
DRAWS_LATER = Kind("draws_later", False, 0.75, "stuck", is_drawing=True)
PASSES_LATER = Kind("passes_later", False, 0.7, "stuck")
LOCKS = Kind("locks", True, 1.1, "lock", is_cause=True)
LOCKS_SOME = Kind("locks_some", True, 0.75, "lock", is_cause=True)
WINS_BLOCK = Kind("wins_block", True, 0.85, "result", of_side=True)
WINS_HAND = Kind("wins_hand", True, 0.5, "result", of_side=True)
CAUGHT_WITH = Kind("caught_with", False, 0.6, "caught")
BONUS = Kind("bonus", True, 1.0, "bonus", of_side=True)


def _is_stuck(step: Step) -> bool:
    return step.is_forced and (step.move.draws or step.move == PASS)


def draws_and_passes(playout: Playout, cast: Cast) -> Iterator[Seen]:
    for seat in cast.seats:
        turns = playout.next_turns(seat)
        stuck = [[step for step in turn if _is_stuck(step)] for turn in turns]
        if not turns:
            continue
        draws = [step for each in stuck for step in each if step.move.draws]
        passes = [step for each in stuck for step in each if not step.move.draws]
        for kind, count in ((PLAYS_NEXT, 1), (PLAYS_SOON, SOON)):
            if len(turns) >= count and not any(_is_stuck(turn[0]) for turn in turns[:count]):
                yield Seen(Happening(kind, seat), turns[count - 1][0].place)
        if first := [step for step in stuck[0] if step.move.draws]:
            yield Seen(Happening(DRAWS_NEXT, seat), first[-1].place, len(first))
        if passes and passes[0].place <= turns[0][-1].place:
            yield Seen(Happening(PASSES_NEXT, seat), passes[0].place)
        if soon := next(filter(None, stuck[:SOON]), None):
            yield Seen(Happening(STUCK_SOON, seat), soon[0].place)
        for kind, steps in ((DRAWS_LATER, draws), (PASSES_LATER, passes)):
            if steps:
                yield Seen(Happening(kind, seat), steps[-1].place, len(steps))


def locks(playout: Playout, cast: Cast) -> Iterator[Seen]:
    """A play leaves one number at every end, and the opponent who is next has none of it."""
    side_of = cast.view.options.side_of
    for step, reply in pairwise(playout.steps):
        if _is_stuck(reply) and isinstance(step.move, Play) and isinstance(step.after, EndsHand):
            number, *others = set(step.after.layout.numbers)
            if not others and reply.seat not in side_of(step.seat):
                yield Seen(Happening(LOCKS, step.seat, number=number), reply.place)
                yield Seen(Happening(LOCKS_SOME, step.seat), reply.place)


def winners(playout: Playout, cast: Cast) -> Iterator[Seen]:
    end, last = playout.end, playout.steps[-1]
    if end.ending in _PLAYED_OUT and isinstance(end, EndsHand):
        closing = [points - end.scored_in_play(seat) for seat, points in enumerate(end.points)]
        for seat in cast.sides:
            side = cast.view.options.side_of(seat)
            others = [points for other, points in enumerate(closing) if other not in side]
            if closing[seat] > max(others) or not all(end.held[each] for each in side):
                yield Seen(Happening(WINS_HAND, seat), last.place)
                if end.ending == "blocked":
                    yield Seen(Happening(WINS_BLOCK, seat), last.place)


def bonuses(playout: Playout, cast: Cast) -> Iterator[Seen]:
    """For a game in which points before the end of a hand are rare."""
    for step in playout.steps:
        if step.after.points != step.before.points and step.after.ending is None:
            for seat in cast.sides:
                if points := gain([step], seat):
                    yield Seen(Happening(BONUS, seat), step.place, points)


def tiles_left(playout: Playout, cast: Cast) -> Iterator[Seen]:
    """Only doubles and heavy tiles: some tile is left after any move."""
    end, view = playout.end, cast.view
    if end.ending in _PLAYED_OUT:
        for tile in set(view.hand).intersection(end.held[playout.seat]):
            if tile.is_double or tile.pips >= 1.5 * view.options.set:
                yield Seen(Happening(CAUGHT_WITH, playout.seat, tile=tile), len(playout.steps))
