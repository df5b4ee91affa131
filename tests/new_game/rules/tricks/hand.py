"""The options, moves, view and rule book of Tricks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from bonepile.rules.chain import Chain
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event, Move, Outcome, unreadable
from bonepile.rules.options import Options, option, usual_set
from bonepile.rules.picture import Row
from bonepile.rules.tiles import Tile, Tiles, full_set, pips, read_tile, without
from bonepile.rules.view import Standing, View
from bonepile.words import Message


@dataclass(frozen=True, kw_only=True)
class TricksOptions(Options):
    game = "tricks"
    lengths = ("hands",)

    penalty: Literal["pips", "one"] = option(("pips", "one"), "pips")

    @classmethod
    def _fill_in(cls, chosen: dict[str, Any]) -> None:
        chosen.setdefault("set", usual_set(chosen.setdefault("players", 3)))
        chosen.setdefault("tiles", 7)
        chosen.setdefault("hands", chosen["players"])


@dataclass(frozen=True, slots=True, repr=False)
class Show(Move):
    verb = "show"

    tile: Tile

    def __str__(self) -> str:
        return f"show {self.tile}"


@frozen()
class TricksView(View):
    trick: Tiles

    def table_rows(self) -> list[Row]:
        return [Row(Message("tricks-row-trick"), tiles=self.trick)]

    def table_data(self) -> dict[str, object]:
        return {"trick": [str(tile) for tile in self.trick]}


@frozen()
class TricksHand(Hand):
    options: TricksOptions
    trick: Tiles
    """From the lead on. A whole trick stays on the table until the next is led."""

    @classmethod
    def start(
        cls,
        options: TricksOptions,
        dealt: tuple[Tiles, ...],
        earlier: Chain[Self],
        scores: tuple[int, ...],
    ) -> Self:
        leader = (options.first + len(earlier)) % options.players
        hand = cls._before_any_move(options, dealt, earlier, leader)
        hand.trick = ()
        return hand.frozen()

    @classmethod
    def every_move(cls, options: TricksOptions) -> Sequence[Move]:
        return [Show(tile) for tile in full_set(options.set)]

    @property
    def _open_trick(self) -> Tiles:
        return self.trick if len(self.trick) < self.options.players else ()

    def legal_moves(self) -> tuple[Move, ...]:
        held, trick = self.held[self.to_move], self._open_trick
        following = [tile for tile in held if trick and trick[0].high in tile]
        return tuple(map(Show, following or held))

    def read_move(self, words: list[str]) -> Move:
        if len(words) != 2 or words[0] != "show":
            raise unreadable(words, ["show TILE"])
        return Show(read_tile(words[1]))

    def checked(self, move: Move) -> Move:
        if not isinstance(move, Show):
            raise unreadable(str(move).split(), ["show TILE"])
        self._require_held(move.tile)
        if move not in self.legal_moves():
            raise IllegalMove.of("must_follow", number=self.trick[0].high)
        return move

    def after(self, move: Move, outcome: Outcome) -> Self:
        assert isinstance(move, Show)
        hand = replace(
            self,
            held=self._held_with(without(self.held[self.to_move], move.tile)),
            events=self.events.plus(Event(self.to_move, move)),
            to_move=self._seat_after(self.to_move),
            trick=(*self._open_trick, move.tile),
        )
        return hand if hand._open_trick else hand._taken()

    def _taken(self) -> Self:
        """The trick is whole, so the turn has come round to its leader."""
        heaviest = max((tile for tile in self.trick if self.trick[0].high in tile), key=sum)
        taker = (self.to_move + self.trick.index(heaviest)) % self.options.players
        points = list(self.points)
        points[taker] += pips(self.trick) if self.options.penalty == "pips" else 1
        ending = None if any(self.held) else "played"
        return replace(self, to_move=taker, points=tuple(points), ending=ending)

    def view(self, seat: int | None, standing: Standing) -> TricksView:
        view = self._known_to(seat, standing, TricksView)
        view.trick = self.trick
        return view.frozen()
