"""Reading a guided hand: a record of one hand, in which the learner has seat A.

Its comments attach notes to the move that follows them, or at the end to the result:

    # read NAME at SELECTOR, SEAT    is read, and left with Next
    # show NAME                      asks for the learner's move, and marks it
    # find NAME                      asks for it, and marks it only as help
    # or A play 6-5 down             is as good as the move above, where it is legal
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bonepile.records import RecordError, loads
from bonepile.records.reader import replay_line
from bonepile.records.text import Line
from bonepile.rules.match import Match

LEARNER = 0
_NOTE = re.compile(r"# (read|show|find) ([\w-]+)(?: at (.+))?")
_MOVE = re.compile(r"(# or )?([A-H] (?!deal ).+)")


class Note(NamedTuple):
    kind: str
    name: str
    points_at: list[str]


@dataclass
class Cue:
    """The notes before a move, and the lines that may make it. The result's has no lines."""

    notes: list[Note] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def outcomes(self, match: Match) -> list[Match]:
        """The match after each line that is legal in it. The rules must allow at least one."""
        allowed, refusals = [], []
        for line in self.lines:
            try:
                allowed.append(replay_line(match, line))
            except RecordError as refusal:
                refusals.append(refusal)
        if refusals and not allowed:
            raise refusals[0]
        return allowed


class Script(NamedTuple):
    dealt: Match
    cues: list[Cue]


@cache
def script_files() -> dict[str, Path]:
    return {path.stem: path for path in Path(__file__).parent.glob("*.bones")}


def read_script(text: str) -> Script:
    match = loads(text)
    return Script(match.before_hand(1).deal(match.all_hands()[0].dealt), list(_cues(text)))


def _cues(text: str) -> Iterator[Cue]:
    last, coming = Cue(), Cue()
    for number, line in enumerate(text.splitlines(), 1):
        if note := _NOTE.fullmatch(line):
            coming.notes.append(Note(note[1], note[2], note[3].split(", ") if note[3] else []))
        elif move := _MOVE.fullmatch(line):
            if not move[1]:
                last, coming = coming, Cue()
                yield last
            last.lines.append(Line(number, move[2]))
    yield coming
