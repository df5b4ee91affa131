"""What a seat sees of a hand of Diominoes."""

from functools import partial
from typing import Literal

from bonepile.rules.diominoes.moves import PASS, Lay, Scrap, Throw
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.totals import ways_to_make
from bonepile.rules.frozen import frozen
from bonepile.rules.moves import Event
from bonepile.rules.picture import Row
from bonepile.rules.view import View
from bonepile.rules.words import about
from bonepile.words import Message

Phase = Literal["throw", "answer", "scrap"]
Answers = tuple[tuple[int, Lay | None], ...]
"""The answers to the latest throw, in order: each seat with what it laid, or None for a pass."""


@frozen()
class DiominoesView(View):
    """A laid pair counts as held until one of its tiles is scrapped."""

    client_narrates = True

    options: DiominoesOptions
    phase: Phase
    thrower: int
    dice: tuple[int, ...]
    """The latest throw."""
    answers: Answers
    at_risk: int
    misses: int
    """Throws in a row that nobody made."""

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def scrapped(self) -> int:
        return sum(isinstance(event.move, Scrap) for event in self.events)

    @property
    def ways(self) -> tuple[Lay, ...]:
        """How this seat could make the total, if it has yet to answer."""
        if self.phase != "answer" or self.to_move is None or self.seat in dict(self.answers):
            return ()
        return tuple(Lay(tiles, self.total) for tiles in ways_to_make(self.total, self.hand))

    @property
    def task(self) -> Message:
        task = "pass" if self.legal_moves == (PASS,) else self.phase
        return Message(f"diominoes-task-{task}", points=self.at_risk, total=self.total)

    def table_rows(self) -> list[Row]:
        thrower = about(self.names, self.thrower, "diominoes-row-risk", points=self.at_risk)
        rows = [
            Row(Message("diominoes-row-scraps"), Message("count-tiles", count=self.scrapped)),
            Row(Message("diominoes-row-thrower"), thrower),
        ]
        if self.phase != "throw":
            rows.append(Row(Message("diominoes-row-dice"), _dice_text(self.dice)))
            for seat, lay in self.answers:
                label, passed = f"  {self.names[seat]}", Message("diominoes-note-passed")
                rows.append(Row(label, tiles=lay.as_laid) if lay else Row(label, passed))
        return rows

    def table_data(self) -> dict[str, object]:
        return {
            "phase": self.phase,
            "thrower": self.thrower,
            "dice": list(self.dice),
            "answers": [{"seat": seat, "move": str(lay or "pass")} for seat, lay in self.answers],
            "at_risk": self.at_risk,
            "gain": THROWER_POINTS,
            "bonus": sum(self.counts) - 1 if self.counts[self.thrower] == 1 else 0,
            "scrapped": self.scrapped,
            "ways": [str(lay) for lay in self.ways],
        }

    def narrate(self, event: Event) -> Message:
        told = partial(about, self.names, event.seat)
        match event.move:
            case Throw():
                return told("diominoes-threw", sum=_dice_text(event.outcome or ()))
            case Lay([tile], total):
                return told("diominoes-made-last", total=total, tile=tile)
            case Lay(_, total):
                return told("diominoes-made", total=total, tiles=str(event.move).partition(" ")[2])
            case Scrap(tile):
                return told("diominoes-did-scrap", tile=tile or "unseen")
        return told("passed" if event.move == PASS else "diominoes-stopped")


def _dice_text(dice: tuple[int, ...]) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}" if len(dice) > 1 else str(sum(dice))
