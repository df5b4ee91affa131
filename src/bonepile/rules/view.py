"""What one seat may know."""

from abc import ABC, abstractmethod
from dataclasses import fields
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from bonepile.rules.chain import Chain
from bonepile.rules.frozen import Frozen, frozen
from bonepile.rules.moves import Event, Move
from bonepile.rules.options import Options
from bonepile.rules.picture import Row, as_svg, as_text
from bonepile.rules.tiles import Tiles
from bonepile.rules.words import about, title_of
from bonepile.words import Listed, Message, Words, game_message, joined, knows

if TYPE_CHECKING:
    from bonepile.rules.hand import Hand


class Standing(NamedTuple):
    """The public facts of the match around a hand."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    finished: "Chain[Hand]"


@frozen()
class View(Frozen, ABC):
    """All that a seat may know, and nothing else. Each game adds what lies on its table."""

    client_narrates: ClassVar[bool] = False
    """Whether the game's board words moves and results, so that the server need not."""
    sends_move_words: ClassVar[bool] = True
    """Otherwise its board words the moves alone. In a long hand they are most of each update."""
    history_keys: ClassVar[tuple[str, ...]] = ()
    """Those of `table_data` that grow with the hand, which a replay sends only once."""
    event_keys: ClassVar[tuple[str, ...]] = ()
    """Those that list an item for each event. A view that has any must override `since`."""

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
    def task(self) -> Words:
        """What the seat to move is asked to do, such as "play or draw"."""
        return game_message(self.game, "task")

    @abstractmethod
    def table_rows(self) -> list[Row]:
        """What lies on the table."""

    @abstractmethod
    def table_data(self) -> dict[str, object]:
        """The same for a client, as JSON values."""

    def since(self, earlier: Self) -> Self:
        """For telling only what is new: it may leave out the events of this earlier view."""
        return self

    def narrate(self, event: Event) -> Message:
        """One of the events: `GAME-did-VERB` with the move's fields, or else its spelling."""
        key = f"{self.game}-did-{event.move.verb}"
        values = {field.name: getattr(event.move, field.name) for field in fields(event.move)}
        return about(
            self.names, event.seat, key if knows(key) else "moved", **{"move": event, **values}
        )

    def remarks(self, place: int) -> list[Message]:
        """What followed from the event at this place, such as a score."""
        return []

    def log(self, start: int = 0) -> list[Words]:
        """The events from this one on, in lines for a terminal."""
        told = enumerate(self.events[start:], start)
        return [joined(" ", [self.narrate(event), *self.remarks(place)]) for place, event in told]

    def rows(self) -> list[Row]:
        own = [] if self.seat is None else [Row(Message("row-your-hand"), tiles=self.hand)]
        return [*self._public_rows(), *own]

    def _public_rows(self) -> list[Row]:
        return [*map(self._seat_row, range(self.options.players)), *self.table_rows()]

    def _seat_row(self, seat: int) -> Row:
        text = Message("row-seat", points=self.scores[seat], count=self.counts[seat])
        if partners := [self.names[other] for other in self.options.side_of(seat) if other != seat]:
            text = Message("row-partnered", seat=text, names=Listed(partners))
        return Row(self.names[seat], text)

    @property
    def heading(self) -> Message:
        hands, target = self.options.hands_to_play, self.options.target
        key, game = "heading-hands" if hands else "heading-target", title_of(self.game)
        return Message(key, game=game, number=self.hand_number, length=hands or target)

    def _captioned_rows(self) -> list[Row]:
        rows = [Row(Message("row-game"), self.heading), *self.rows()]
        if self.to_move is None:
            return rows
        turn = about(self.names, self.to_move, "row-task", task=self.task)
        return [*rows, Row(Message("row-turn"), turn)]

    def __str__(self) -> str:
        return as_text(self._captioned_rows())

    def __repr__(self) -> str:
        owner = "a spectator" if self.seat is None else self.names[self.seat]
        return f"<View of {self.heading}, for {owner}>"

    def _repr_svg_(self) -> str:
        return as_svg(self._captioned_rows())
