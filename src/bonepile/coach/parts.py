"""A review in parts of a few moves each, which any process can work out from the record alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import hypot
from operator import sub
from random import Random
from typing import NamedTuple

from bonepile.coach.games import COACHINGS
from bonepile.coach.grading import grades, has_clear_answer, reason_for, verdict_for
from bonepile.coach.luck import luck_of_deal, luck_of_event
from bonepile.coach.shapes import Decision, Findings
from bonepile.records import loads
from bonepile.rules.errors import Refusal
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Event, Move
from bonepile.rules.view import View

MOST_MOVES = 20_000
MOST_MOVES_A_HAND = 5_000
EDITION = 4
"""Raise it when the parts or their findings change, and stored reviews are worked out afresh."""
DEAL = -1
"""As a step."""
_STEPS_A_PART = 20


class Part(NamedTuple):
    hand: int
    steps: range


def parts_of(hands: Iterable[Hand]) -> list[Part]:
    lengths = {hand.number: len(hand.events) for hand in hands}
    if sum(lengths.values()) > MOST_MOVES or max(lengths.values(), default=0) > MOST_MOVES_A_HAND:
        raise Refusal.of("too_large-review-moves", limit=MOST_MOVES, a_hand=MOST_MOVES_A_HAND)
    return [
        Part(number, range(step, min(step + _STEPS_A_PART, length)))
        for number, length in lengths.items()
        for step in range(DEAL, length, _STEPS_A_PART)
    ]


def examine(record: str, part: Part, seed: int = 0) -> Findings:
    """The decisions' `line` is left at 0: headers can still be added to a record."""
    whole = _loaded(record)
    before, played = whole.before_hand(part.hand), whole.all_hands()[part.hand - 1]
    match, found = before.deal(played.dealt), Findings(decisions=[], luck=[], scored=[])
    random = Random(f"{seed} {part.hand} {part.steps.start} {played.dealt}")
    if DEAL in part.steps:
        points = luck_of_deal(before, match.hand_in_play(), random)
        found["luck"].append({"hand": part.hand, "step": DEAL, "kind": "deal", "points": points})
    events = tuple(played.events)
    for step, event in enumerate(events[: part.steps.stop]):
        hand = match.hand_in_play()
        if step in part.steps and not _continues_choice(match):
            steps = [decision(view, move, seed) for view, move in _choice(match, events[step:])]
            if steps:
                found["decisions"].append(_as_one(steps, match))
        if step in part.steps and event.outcome is not None:
            kind, points = event.move.verb, luck_of_event(hand, event, random)
            found["luck"].append({"hand": part.hand, "step": step, "kind": kind, "points": points})
        scores, match = match.scores, match.after(event.move, event.outcome)
        if step in part.steps and match.scores != scores:
            gains = list(map(sub, match.scores, scores))
            found["scored"].append({"hand": part.hand, "step": step, "points": gains})
    return found


def _choice(match: Match, events: Sequence[Event]) -> Iterator[tuple[View, Move]]:
    """The unforced moves of the choice that these events begin with. It may outrun its part."""
    for event in events:
        if len(match.hand_in_play().legal_moves()) > 1:
            yield match.view(event.seat), event.move
        match = match.after(event.move, event.outcome)
        if not _continues_choice(match):
            return


def _continues_choice(match: Match) -> bool:
    last = match.hand.events.last if match.hand else None
    if last is None or last.seat != match.to_move:
        return False
    return COACHINGS[match.game].chooses_whole_turn(match.view(last.seat))


def _as_one(steps: list[Decision], match: Match) -> Decision:
    """The worst step, with the losses of all. Uncertain ones would only add up noise."""
    sure = [each for each in steps if each["verdict"] not in ("best", "close")]
    worst = max(sure or steps, key=lambda each: each["loss"])
    if len(sure) < 2:
        return worst
    loss = round(sum(each["loss"] for each in sure), 3)
    error = round(hypot(*(each["error"] for each in sure)), 3)
    thresholds = COACHINGS[match.game].thresholds_for(match.options, worst["hand"])
    verdict = verdict_for(loss, error, thresholds)
    return {**worst, "loss": loss, "error": error, "verdict": verdict, "merged": len(sure)}


def decision(view: View, played: Move, seed: int = 0) -> Decision:
    assert view.seat is not None
    graded = grades(view, seed, played)
    own = next(grade for grade in graded if grade.move == played)
    return {
        "hand": view.hand_number,
        "step": len(view.events),
        "line": 0,
        "seat": view.seat,
        "played": str(own.move),
        "best": str(graded[0].move),
        "loss": own.loss,
        "error": own.error,
        "verdict": own.verdict,
        "reason": reason_for(view, graded, played),
        "moves": [{"move": str(g.move), "loss": g.loss, "verdict": g.verdict} for g in graded],
        "puzzle": has_clear_answer(view, graded, own),
    }


_loaded = lru_cache(maxsize=8)(loads)
