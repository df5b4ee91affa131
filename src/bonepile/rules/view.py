"""What one seat may know."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from bonepile.rules.chain import Chain
from bonepile.rules.moves import Event, Move
from bonepile.rules.options import Options
from bonepile.rules.picture import Row, as_svg, as_text
from bonepile.rules.tiles import Tiles
from bonepile.rules.words import counted, listed

if TYPE_CHECKING:
    from bonepile.rules.hand import Hand


class Standing(NamedTuple):
    """The public facts of the match around a hand."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    finished: "Chain[Hand]"


@dataclass(frozen=True, repr=False)
class View(ABC):
    """All that a seat may know, and nothing else. Each game adds what lies on its table."""

    options: Options
    seat: int | None
    """None for a spectator."""
    names: tuple[str, ...]
    scores: tuple[int, ...]
    """Safe points, those of this hand included."""
    hand_number: int
    finished: "Chain[Hand]"
    """Hands that are over, and so open to everyone."""
    to_move: int | None
    hand: Tiles
    counts: tuple[int, ...]
    """How many tiles each seat holds."""
    events: tuple[Event, ...]
    """The moves of this hand."""
    legal_moves: tuple[Move, ...]
    """Empty unless it is this seat's turn."""

    @property
    def game(self) -> str:
        return self.options.game

    @property
    def dealt_to_nobody(self) -> Tiles:
        """The tiles that the way the hand opened proves not to have been dealt."""
        return ()

    @property
    @abstractmethod
    def task(self) -> str:
        """What the seat to move is asked to do, such as "play or draw"."""

    @abstractmethod
    def table_rows(self) -> list[Row]:
        """What lies on the table."""

    @abstractmethod
    def table_data(self) -> dict[str, object]:
        """The same for a client, as JSON values."""

    @abstractmethod
    def narrate(self, event: Event) -> str:
        """One of the events as a sentence."""

    def rows(self) -> list[Row]:
        seats = map(self._seat_row, range(self.options.players))
        own = [] if self.seat is None else [Row("Your hand", tiles=self.hand)]
        return [*seats, *self.table_rows(), *own]

    def _seat_row(self, seat: int) -> Row:
        text = f"{counted(self.scores[seat], 'point')}, {counted(self.counts[seat], 'tile')}"
        if partners := [self.names[other] for other in self.options.side_of(seat) if other != seat]:
            text += f", partner of {listed(partners)}"
        return Row(self.names[seat], text)

    @property
    def heading(self) -> str:
        hands = self.options.hands_to_play
        length = f" of {hands}" if hands else f", playing to {self.options.target}"
        return f"{self.game.title()}, hand {self.hand_number}{length}"

    def _captioned_rows(self) -> list[Row]:
        if self.to_move is None:
            return [Row("Game", self.heading), *self.rows()]
        turn = Row("Turn", f"{self.names[self.to_move]} to {self.task}")
        return [Row("Game", self.heading), *self.rows(), turn]

    def __str__(self) -> str:
        return as_text(self._captioned_rows())

    def __repr__(self) -> str:
        owner = "a spectator" if self.seat is None else self.names[self.seat]
        return f"<View of {self.heading}, for {owner}>"

    def _repr_svg_(self) -> str:
        return as_svg(self._captioned_rows())
