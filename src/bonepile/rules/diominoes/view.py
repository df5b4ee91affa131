"""What a seat sees of a hand of Diominoes."""

from dataclasses import dataclass
from typing import Literal

from bonepile.rules.diominoes.moves import PASS, Lay, Scrap, Stop, Throw
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import THROWER_POINTS
from bonepile.rules.diominoes.totals import ways_to_make
from bonepile.rules.moves import Event
from bonepile.rules.picture import Row
from bonepile.rules.view import View
from bonepile.rules.words import counted

Phase = Literal["throw", "answer", "scrap"]
Answers = tuple[tuple[int, Lay | None], ...]
"""The answers to the latest throw, in order: each seat with what it laid, or None for a pass."""


@dataclass(frozen=True, repr=False)
class DiominoesView(View):
    """A laid pair counts as held until one of its tiles is scrapped."""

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
    def task(self) -> str:
        if self.phase == "throw":
            return f"throw again or stop with {self.at_risk}" if self.at_risk else "throw"
        if self.legal_moves == (PASS,):
            return f"pass (nothing makes {self.total})"
        return f"make {self.total}" if self.phase == "answer" else "scrap a tile of the pair"

    def table_rows(self) -> list[Row]:
        risk = f", with {self.at_risk} points at risk" if self.at_risk else ""
        rows = [
            Row("Scrap pile", counted(self.scrapped, "tile")),
            Row("Thrower", self.names[self.thrower] + risk),
        ]
        if self.phase != "throw":
            rows.append(Row("Dice", _dice_text(self.dice)))
            for seat, lay in self.answers:
                label = f"  {self.names[seat]}"
                rows.append(Row(label, tiles=lay.as_laid) if lay else Row(label, "passed"))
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

    def narrate(self, event: Event) -> str:
        name = self.names[event.seat]
        match event.move:
            case Throw():
                return f"{name} throws {_dice_text(event.outcome or ())}."
            case Lay([tile], total):
                return f"{name} makes {total} with a last tile, {tile}, and goes out."
            case Lay(_, total):
                return f"{name} makes {total} with {str(event.move).removeprefix('lay ')}."
            case Scrap(tile):
                return f"{name} scraps {tile or 'one of the pair'}."
            case Stop():
                return f"{name} stops, and the turn's points are safe."
        return f"{name} passes."


def _dice_text(dice: tuple[int, ...]) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}" if len(dice) > 1 else str(sum(dice))
