"""A guided hand as JSON: every position that it can reach, so that playing it needs no network."""

from typing import Any

from typing_extensions import TypedDict

from bonepile.rules.match import Match
from bonepile.rules.view import View
from bonepile.tables.states.open_hands import open_hand
from bonepile.tables.states.positions import Position, position_state
from bonepile.tables.states.shapes import OpenHand
from bonepile.web.first_hands.script import LEARNER, Cue, Note, Script

_FIGURES = ("at_risk", "count", "drawable", "engine", "total")
"""What a note may quote from a view, where the game's has it."""


class NoteState(TypedDict):
    """`words` is a message of the catalogues. `points_at` has seats' letters and CSS selectors."""

    kind: str
    words: dict[str, Any]
    points_at: list[str]


class GuidedStep(TypedDict):
    """`moves` leads from each move that the hand is arranged for to its place among the steps."""

    position: Position
    notes: list[NoteState]
    moves: dict[str, int]
    ended: OpenHand | None


class FirstHand(TypedDict):
    """The first step is the deal."""

    steps: list[GuidedStep]


def first_hand(script: Script) -> FirstHand:
    steps: list[GuidedStep] = []

    def add(match: Match, cues: list[Cue]) -> int:
        view, place, hand = match.view(LEARNER), len(steps), match.finished.last
        step = GuidedStep(
            position=position_state(view),
            notes=[_note_state(note, view) for note in cues[0].notes],
            moves={},
            ended=open_hand(hand, match, match.banked) if hand else None,
        )
        steps.append(step)
        for after in cues[0].outcomes(match):
            step["moves"][str(after.view(LEARNER).events[-1].move)] = add(after, cues[1:])
        return place

    add(*script)
    return FirstHand(steps=steps)


def _note_state(note: Note, view: View) -> NoteState:
    figures = {name: getattr(view, name) for name in _FIGURES if hasattr(view, name)}
    values = {"score": view.scores[LEARNER], **figures}
    words = {"key": f"{view.game}-first-hand-{note.name}", "values": values}
    return NoteState(kind=note.kind, words=words, points_at=note.points_at)
