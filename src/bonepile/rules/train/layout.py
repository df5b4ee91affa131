"""The trains, and all that decides who may play on which: first turns, markers and doubles."""

from collections.abc import Sequence
from typing import Self

from bonepile.rules.ends.layout import Arm, Layout
from bonepile.rules.ends.moves import Draw, Pass, Play
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.moves import Move
from bonepile.rules.train.options import MEXICAN, TrainOptions


@frozen(repr=True, kw_only=True)
class Trains(Layout):
    """The centre is the engine. Each seat's train has its place in `arms`, and the Mexican is last.

    A player's train is `only_for` that player, until it is marked.
    """

    unplayed: tuple[int, ...]
    """For each number, how many of its tiles are not on the table."""
    extra_goes_anywhere: bool
    starting: frozenset[int]
    """The seats that have yet to end a long first turn, which running out of tiles does not do."""
    doubles: tuple[int, ...] = ()
    """The places of the trains that end in a double, in the order that those were laid."""
    extra_for: int | None = None
    """The seat that has another play, after its double."""
    drew: bool = False
    """Whether the seat to move has had the one draw that a play allows."""

    @classmethod
    def around(cls, engine: int, options: TrainOptions) -> Self:
        seats, numbers = range(options.players), range(options.set + 1)
        owners = zip(options.arm_names, (*seats, None), strict=True)
        return cls(
            (engine, engine),
            tuple(Arm(name, engine, only_for=owner) for name, owner in owners),
            unplayed=tuple(len(numbers) - (number == engine) for number in numbers),
            extra_goes_anywhere=options.doubles == "anywhere",
            starting=frozenset(seats if options.opening == "long" else ()),
        )

    @property
    def marked(self) -> tuple[int, ...]:
        return tuple(seat for seat, arm in enumerate(self.arms[:-1]) if arm.only_for is None)

    @property
    def extra(self) -> bool:
        return self.extra_for is not None

    @property
    def open_doubles(self) -> list[Arm]:
        """The trains that end in a double which some tile could yet cover, the earliest first."""
        trains = (self.arms[place] for place in self.doubles)
        return [train for train in trains if self.unplayed[train.number]]

    def place_of(self, name: str | None) -> int:
        """Of the train with this name, in `arms`."""
        return len(self.arms) - 1 if name == MEXICAN else ord(str(name)) - ord("A")

    def owner_of(self, name: str | None) -> int | None:
        return None if name == MEXICAN else self.place_of(name)

    def must_cover(self, seat: int) -> Arm | None:
        """The train whose open double is the only place for this seat's next tile."""
        is_free = seat in self.starting or (seat == self.extra_for and self.extra_goes_anywhere)
        return None if is_free or not self.doubles else next(iter(self.open_doubles), None)

    def open_to(self, seat: int) -> Sequence[Arm]:
        if seat in self.starting:
            return [self.arms[seat]]
        double = self.must_cover(seat)
        return [double] if double else super().open_to(seat)

    def after(self, move: Move, seat: int) -> Self:
        if isinstance(move, Play):
            return self._after_play(move, seat)
        if isinstance(move, Draw):
            return replace(self, drew=True)
        ended = replace(self, starting=self.starting - {seat}, extra_for=None, drew=False)
        return ended._with_own_train(seat, only_for=None) if isinstance(move, Pass) else ended

    def _after_play(self, move: Play, seat: int) -> Self:
        place, tile = self.place_of(move.end), move.tile
        doubles = self.doubles and tuple(other for other in self.doubles if other != place)
        unplayed = list(self.unplayed)
        for number in set(tile):
            unplayed[number] -= 1
        played = super().after(move, seat)._draft()
        played.unplayed = tuple(unplayed)
        played.doubles = (*doubles, place) if tile.is_double else doubles
        played.extra_for = seat if tile.is_double and seat not in self.starting else None
        played.drew = False
        trains = played.frozen()
        return trains._with_own_train(seat, only_for=seat) if place == seat else trains

    def _with_own_train(self, seat: int, only_for: int | None) -> Self:
        arms = self.arms
        if arms[seat].only_for == only_for:
            return self
        own = arms[seat]._replace(only_for=only_for)
        return replace(self, arms=(*arms[:seat], own, *arms[seat + 1 :]))
