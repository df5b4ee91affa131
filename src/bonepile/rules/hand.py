"""One deal, from the first tile to the score: the part that each game writes for itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeVar

from bonepile.rules.chain import Chain
from bonepile.rules.chance import Chance
from bonepile.rules.errors import IllegalMove
from bonepile.rules.events import NO_EVENTS, Events
from bonepile.rules.frozen import Draft, Frozen, frozen, replace
from bonepile.rules.moves import Move, Outcome
from bonepile.rules.options import Options
from bonepile.rules.tiles import Tile, Tiles, full_set, pips
from bonepile.rules.view import Standing, View
from bonepile.rules.words import about
from bonepile.words import Message, game_message, knows

V = TypeVar("V", bound=View)


@frozen()
class Hand(Frozen, ABC):
    """Holds what its record would, and no more: tiles not yet drawn are in no order."""

    options: Options
    number: int
    dealt: tuple[Tiles, ...]
    held: tuple[Tiles, ...]
    events: Events
    to_move: int
    points: tuple[int, ...]
    """Safe points of this hand."""
    ending: str | None

    @classmethod
    @abstractmethod
    def start(
        cls, options: Any, dealt: tuple[Tiles, ...], earlier: "Chain[Any]", scores: tuple[int, ...]
    ) -> Self:
        """The hand before its first move, given the hands and scores before it."""

    @classmethod
    @abstractmethod
    def every_move(cls, options: Any) -> Sequence[Move]:
        """All that could ever be legal. An environment's actions are their places here."""

    @classmethod
    def most_points(cls, options: Any) -> int:
        """No seat gains or loses more in a hand."""
        return pips(full_set(options.set))

    @classmethod
    def most_moves(cls, options: Any) -> int:
        """No hand is longer. Usually a tile is drawn and played once, and then the others pass."""
        return len(full_set(options.set)) * int(options.players + 1)

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]: ...

    @abstractmethod
    def read_move(self, words: list[str]) -> Move:
        """The move that the words name here, legal or not."""

    @abstractmethod
    def checked(self, move: Move) -> Move:
        """The move as the record spells it. Raises IllegalMove unless it is a legal one."""

    def outcome(self, move: Move, chance: Chance) -> Outcome:
        """What chance gives for a checked move."""
        return None

    def odds(self, move: Move) -> Mapping[Outcome, float]:
        """All that it could give, dice in rising order. Empty if the move asks nothing of it."""
        return {}

    def read_outcome(self, move: Move, words: list[str]) -> Outcome:
        """What a record says that chance gave. Raises IllegalMove if it could not have."""
        return None

    @abstractmethod
    def after(self, move: Move, outcome: Outcome) -> Self:
        """The hand after a checked move."""

    @abstractmethod
    def view(self, seat: int | None, standing: Standing) -> View: ...

    def headline(self, names: Sequence[str]) -> Message:
        """How a finished hand ended: `GAME-end-ENDING`, `end-ENDING`, or who went out."""
        own = game_message(self.options.game, f"end-{self.ending}")
        if knows(own.key):
            return own
        out = [seat for seat, tiles in enumerate(self.held) if not tiles]
        return about(names, out[0], "went-out") if len(out) == 1 else Message("hand-ended")

    def explain(self, names: Sequence[str]) -> list[Message]:
        """The sums behind a finished hand's points."""
        return [about(names, seat, "scored", sum=gain) for seat, gain in enumerate(self.points)]

    def score_data(self) -> dict[str, object]:
        """The terms of those sums as JSON values, for a board that draws them."""
        return {}

    def moves_if_holding(self, tiles: Tiles) -> tuple[Move, ...]:
        return replace(self, held=self._held_with(tiles)).legal_moves()

    def ruled_out_by(self, move: Move) -> Sequence[Tiles]:
        """The single tiles, and the pairs, that would forbid the seat to move to make this move.

        Each tile is tried alone, so only a game in which a pair can forbid a move need say more.
        """
        every, named = full_set(self.options.set), move.named_tiles
        if move in self.moves_if_holding(every):
            return ()
        others = [tile for tile in every if tile not in named]
        return [(tile,) for tile in others if move not in self.moves_if_holding((*named, tile))]

    def turn_involving(self, seat: int) -> int | None:
        """Whose turn it is, if this seat has a part in what remains of it."""
        return seat if seat == self.to_move else None

    def onlookers_view(self, names: Sequence[str], scores: Sequence[int]) -> View:
        """A spectator's view of this hand alone."""
        return self.view(None, Standing(tuple(names), tuple(scores), Chain()))

    @classmethod
    def _before_any_move(
        cls, options: Options, dealt: tuple[Tiles, ...], earlier: "Chain[Any]", opener: int
    ) -> Draft[Self]:
        """With the fields of `Hand` at the start."""
        hand = cls._blank()
        hand.options = options
        hand.number = len(earlier) + 1
        hand.dealt = hand.held = dealt
        hand.events = NO_EVENTS
        hand.to_move = opener
        hand.points = (0,) * options.players
        hand.ending = None
        return hand

    def _known_to(self, seat: int | None, standing: Standing, kind: type[V]) -> Draft[V]:
        """With the fields of `View`: the list of what a seat may know in any game."""
        in_play = self.ending is None and any(self.dealt)
        view = kind._blank()
        view.options = self.options
        view.seat = seat
        view.names = standing.names
        view.scores = standing.scores
        view.hand_number = self.number
        view.finished = standing.finished
        view.to_move = self.to_move if in_play else None
        view.hand = () if seat is None else self.held[seat]
        view.counts = tuple(map(len, self.held))
        view.events = self.events.seen_by(seat) if in_play else self.events.as_tuple()
        view.legal_moves = self.legal_moves() if in_play and seat == self.to_move else ()
        return view

    def _require_held(self, tile: Tile) -> None:
        if tile not in self.held[self.to_move]:
            raise IllegalMove.of("not_held", tile=tile)

    def _held_with(self, tiles: Tiles) -> tuple[Tiles, ...]:
        """Everyone's tiles, once the seat to move holds these."""
        return (*self.held[: self.to_move], tiles, *self.held[self.to_move + 1 :])

    def _seat_after(self, seat: int) -> int:
        return (seat + 1) % self.options.players

    def __repr__(self) -> str:
        return f"<Hand {self.number} of {self.options.game.title()}: {self.ending or 'in play'}>"
