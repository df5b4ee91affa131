"""Turns a story and its clues into a search for where each tile was."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from bonepile.records.stories.clues import Clues
from bonepile.records.stories.search import Budget, Search
from bonepile.records.stories.story import Story
from bonepile.rules.tiles import Tile

Place = tuple[int | None, int]
"""A seat, and the step that gave it the tile."""
_NOBODY: Place = (None, 0)


class Fate(NamedTuple):
    """One thing that may have become of a tile."""

    tile: Tile
    seat: int | None
    since: int
    until: int
    """The last step before which the seat held it."""
    left_unseen: bool
    steps: int
    """Those of the seat's own at which it held the tile."""

    def is_held(self, seat: int, step: int) -> bool:
        return seat == self.seat and self.since < step <= self.until


class Supposed(NamedTuple):
    """Something more to hold true: that a seat had a tile before a step, or that it had not."""

    seat: int
    tile: Tile
    step: int
    held: bool = True


class Placing:
    """For the story's first `length` moves."""

    def __init__(self, story: Story, clues: Clues, length: int) -> None:
        self._story, self._clues, self._length = story, clues, length
        self._room: dict[Place, int] = {
            (seat, 0): story.before.options.tiles for seat in range(len(story.dealt))
        }
        self._stated: dict[Tile, list[Place]] = defaultdict(list)
        self._shown: dict[Tile, int] = defaultdict(int)
        self._steps_of: dict[int | None, int] = defaultdict(int)
        for seat, tiles in enumerate(story.dealt):
            for tile in tiles:
                self._stated[tile].append((seat, 0))
        for step, (seat, move, outcome) in enumerate(story.events[:length], 1):
            self._steps_of[seat] |= 1 << step
            if move.draws:
                self._room[seat, step] = 1
            if isinstance(outcome, Tile):
                self._stated[outcome].append((seat, step))
            for tile in move.named_tiles:
                self._shown[tile] |= 1 << step
        self._room[_NOBODY] = len(story.tiles) - sum(self._room.values())
        filled = Counter(place for places in self._stated.values() for place in places)
        self._free = [place for place, room in self._room.items() if room > filled[place]]
        self._lacked: dict[tuple[Tile, ...], int] = defaultdict(int)
        for groups, steps in clues.lacked.items():
            for tiles in groups:
                self._lacked[tiles] |= steps

    def find(
        self, budget: Budget, going_on: int, supposed: Sequence[Supposed] = ()
    ) -> list[Fate] | None:
        """A fate for each tile, such that the hand goes on after every step up to `going_on`."""
        tiles = self._story.tiles
        if self._room[_NOBODY] < 0 or not {*self._stated, *self._shown} <= set(tiles):
            return None
        by_tile = [
            [
                fate
                for fate in self._fates(tile)
                if all(fate.is_held(s.seat, s.step) == s.held for s in supposed if s.tile == tile)
            ]
            for tile in tiles
        ]
        places = {place: number for number, place in enumerate(self._room)}
        choices = [[places[fate.seat, fate.since] for fate in own] for own in by_tile]
        search = Search(list(self._room.values()), choices)
        fates = [fate for own in by_tile for fate in own]
        self._keep_pairs_apart(search, fates)
        for step in self._clues.exits:
            if step <= self._length:
                leaving = [
                    n for n, fate in enumerate(fates) if fate.left_unseen and fate.until == step
                ]
                search.need(leaving)
                for one, other in combinations(leaving, 2):
                    search.exclude(one, other)
        for step, keepers in self._clues.keepers.items():
            if step <= going_on:
                search.need(
                    [
                        number
                        for number, fate in enumerate(fates)
                        if (fate.seat, fate.tile) in keepers and fate.since <= step < fate.until
                    ]
                )
        found = search.solve(budget)
        return None if found is None else [fates[number] for number in found]

    def _fates(self, tile: Tile) -> Iterator[Fate]:
        clues, stated = self._clues, self._stated.get(tile, [])
        last = min(clues.gone.get(tile, self._length + 1), self._length + 1)
        shown, lacked = self._shown.get(tile, 0), self._lacked.get((tile,), 0)
        exits = [step for step, moves in clues.exits.items() if tile in moves and step < last]
        is_undealt = tile in clues.undealt and (self._length or not self._story.events)
        places: Iterable[Place] = () if stated[1:] else stated or self._free
        for (seat, since), until in product(places, (last, *exits)):
            steps = self._steps_of[seat] & (2 << until) - 1 & -(2 << since)
            left_unseen = until != last
            if shown & ~steps or lacked & steps or (left_unseen and not steps >> until & 1):
                continue
            if not (is_undealt and seat is not None and not since):
                yield Fate(tile, seat, since, until, left_unseen, steps)

    def _keep_pairs_apart(self, search: Search, fates: list[Fate]) -> None:
        held = defaultdict(list)
        for number, fate in enumerate(fates):
            if fate.steps:
                held[fate.tile].append((number, fate.steps))
        for tiles, steps in self._lacked.items():
            if len(tiles) == 2:
                for (one, first), (other, second) in product(held[tiles[0]], held[tiles[1]]):
                    if first & second & steps:
                        search.exclude(one, other)
