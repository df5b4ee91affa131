"""Putting the hidden tiles in places that they may have come from, so that no clue is broken.

A set of steps is a bit mask: the deal is the lowest bit, and each move of the hand is the next.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from bonepile.rules.tiles import Tile

DEAL = 1
_MOST_ROUNDS = 5000
_ANY_SWAP = 0.05
"""The chance of a swap at random when none helps, which leads out of dead ends."""
_SWAPS_A_PLACE = 12


def steps_after(step: int) -> int:
    return -2 * step


class Place(NamedTuple):
    """One tile of another seat's deal, one of its draws, or (with no seat) one still to be had."""

    seat: int | None = None
    since: int = 0
    """The step that gave the tile."""
    steps: int = 0
    """That seat's steps from then on."""


@dataclass(slots=True)
class Clues:
    """About one tile. Each is a set of steps, and speaks of the seat that made them."""

    tile: Tile
    shown: int = 0
    lacked: int = 0
    gone: int = 0
    """After it left that hand in the open."""
    kept: int = 0
    """At which some other tile left that hand unseen."""
    not_with: dict[Tile, int] = field(default_factory=lambda: defaultdict(int))


class Placing:
    """A tile for each place, close to even over all the ways that fit the clues."""

    def __init__(
        self, places: Sequence[Place], exits: Sequence[int], tiles: Sequence[Clues], random: Random
    ) -> None:
        self._places, self._random = places, random
        self.tiles = random.sample(tiles, len(tiles))
        self.exits = list(exits)
        """For each place, the step at which its tile left the hand unseen, or 0."""
        self._of_seat = defaultdict(list)
        for number, place in enumerate(places):
            self._of_seat[place.seat].append(number)
        if self._mend():
            self._mix()

    def _mend(self) -> bool:
        """Swap until nothing is at fault. Returns whether anything was."""
        for rounds in range(_MOST_ROUNDS):
            if not (faulty := list(filter(self._faults, range(len(self._places))))):
                return rounds > 0
            for one in self._random.sample(faulty, len(faulty)):
                self._relieve(one)
        raise ValueError("no way of dealing the hidden tiles agrees with the moves of this view")

    def _relieve(self, one: int) -> None:
        """Make a swap that lessens the faults, or failing that one that passes them on."""
        if not (faults := self._faults(one)):
            return
        random, passing_on = self._random, []
        for other in random.sample(range(len(self._places)), len(self._places)):
            before = faults + self._faults(other)
            _swap(swapped := self._swappable(one, other), one, other)
            after = self._faults(one), self._faults(other)
            if sum(after) < before:
                return
            _swap(swapped, one, other)
            if min(after) < faults:
                passing_on.append((sum(after) - before + random.expovariate(1), other, swapped))
        if passing_on and random.random() > _ANY_SWAP:
            _, other, swapped = min(passing_on)
        _swap(swapped, one, other)

    def _mix(self) -> None:
        """Mending favours the placings that are nearly faulty. A random walk evens that out."""
        held = [number for number, place in enumerate(self._places) if place.seat is not None]
        swaps, choices = _SWAPS_A_PLACE * len(held), self._random.choices
        for one, other in zip(
            choices(held, k=swaps), choices(range(len(self._places)), k=swaps), strict=True
        ):
            _swap(swapped := self._swappable(one, other), one, other)
            if self._faults(one) or self._faults(other):
                _swap(swapped, one, other)

    def _swappable(self, one: int, other: int) -> list[Any]:
        """The tiles, or within one seat as likely the exits."""
        exits, places = self.exits, self._places
        may_swap_exits = exits[one] != exits[other] and places[one].seat == places[other].seat
        return exits if may_swap_exits and self._random.getrandbits(1) else self.tiles

    def _held(self, number: int) -> int:
        steps, exit = self._places[number].steps & ~self.tiles[number].gone, self.exits[number]
        return steps & ~steps_after(exit) if exit else steps

    def _faults(self, number: int) -> int:
        clues, held = self.tiles[number], self._held(number)
        faults = (
            bool(clues.shown & ~held)
            + bool(clues.lacked & held)
            + bool(self.exits[number] & (clues.kept | ~held))
        )
        if held and (not_with := clues.not_with):
            for other in self._of_seat[self._places[number].seat]:
                if steps := not_with.get(self.tiles[other].tile, 0) & held:
                    faults += bool(steps & self._held(other))
        return faults


def _swap(items: list[Any], one: int, other: int) -> None:
    items[one], items[other] = items[other], items[one]
