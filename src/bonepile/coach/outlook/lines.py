"""One playout for each move, chosen to show what is said of it, as the seat would see it."""

from collections.abc import Sequence
from itertools import takewhile
from math import inf
from operator import add, sub

import numpy as np

from bonepile.coach.outlook.findings import Finding
from bonepile.coach.outlook.playouts import Playout, Trials
from bonepile.coach.outlook.shapes import Line, Step
from bonepile.rules.event_states import event_states
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event
from bonepile.rules.view import Standing, View

_FOR_THE_SAME_GUESS = 0.6
"""What it is worth, in usual lengths of a line, that both lines have the same hidden tiles."""
_PLAIN_LINE = 8
"""The most moves after the seat's own, where there is nothing in particular to show."""


def typical(trials: Trials, findings: Sequence[Finding | None]) -> list[tuple[Playout, int]]:
    """For each move a playout, and how many of its steps to show."""
    rated = [_rated(trials.playouts[move], move, each) for move, each in enumerate(findings)]
    costs = np.array([[cost for cost, _ in own] for own in rated])
    guesses = costs.argmin(axis=1).tolist()
    if costs.sum(axis=0).min() <= costs.min(axis=1).sum() + _FOR_THE_SAME_GUESS:
        guesses = [int(costs.sum(axis=0).argmin())] * len(findings)
    return [(trials.playouts[move][n], rated[move][n][1]) for move, n in enumerate(guesses)]


def _rated(playouts: list[Playout], move: int, finding: Finding | None) -> list[tuple[float, int]]:
    """How poor an example each playout is, and its length. A short and usual one is best."""
    if finding is None:
        lengths = dict(enumerate(map(_plain_length, playouts)))
    elif finding.move == move:
        shown = np.flatnonzero(finding.holds[move]).tolist()
        lengths = {n: max(int(fact.places[move, n]) for fact in finding.facts) for n in shown}
    else:
        happenings = [fact.happening for fact in finding.facts]
        lengths = {
            n: max(_length(playouts[n], each.seat, each.kind.turns) for each in happenings)
            for n in np.flatnonzero(~finding.holds[move]).tolist()
        }
    usual = float(np.median(list(lengths.values())))
    costs = {guess: length / usual for guess, length in lengths.items()}
    for fact in finding.facts if finding and finding.move == move else ():
        amounts = fact.amounts[move]
        middle = float(np.median(amounts[list(lengths)]))
        for guess in lengths:
            costs[guess] += abs(amounts[guess] - middle) / middle
    return [(costs.get(guess, inf), lengths.get(guess, 0)) for guess in range(len(playouts))]


def _plain_length(playout: Playout) -> int:
    own = sum(1 for _ in takewhile(lambda step: step.seat == playout.seat, playout.steps))
    return min(_length(playout, playout.seat, 1), own + _PLAIN_LINE)


def _length(playout: Playout, seat: int, turns: int | None) -> int:
    """To the end of so many more turns of a seat."""
    ahead = [playout.this_turn, *playout.next_turns(seat)]
    return len(playout.steps) if turns is None or turns >= len(ahead) else ahead[turns][-1].place


def line_of(view: View, playout: Playout, length: int) -> Line:
    steps = playout.steps[:length]
    views = [view, *(_seen(view, playout.start, step.after) for step in steps)]
    # A finished hand is open to all, but the tiles of this one are only a guess.
    events = [
        Event(event.seat, event.move.as_others_see())
        if event.move.hides_a_tile and event.seat != view.seat
        else event
        for event in views[-1].events
    ]
    table = views[-1].table_data()
    return {
        "events": event_states(views[-1], events),
        "table": {key: table[key] for key in view.history_keys},
        "steps": list(map(_step, views)),
        "end": steps[-1].after.ending,
    }


def _seen(view: View, start: Hand, hand: Hand) -> View:
    scores = map(add, view.scores, map(sub, hand.points, start.points))
    return hand.view(view.seat, Standing(view.names, tuple(scores), view.finished))


def _step(view: View) -> Step:
    return {
        "to_move": view.to_move,
        "scores": list(view.scores),
        "counts": list(view.counts),
        "hand": list(map(str, view.hand)),
        "table": {k: v for k, v in view.table_data().items() if k not in view.history_keys},
    }
