"""The longest train that some tiles make. This loads no kernel, so the coach may use it too.

A train is a trail through a graph whose points are numbers and whose edges are tiles. A set of
tiles is a mask of their places in the hand.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import pairwise, product

from bonepile.rules.picture import Ends
from bonepile.rules.tiles import Tile, Tiles, in_order
from bonepile.rules.train.options import TrainOptions

MOST_POSITIONS = 10_000
"""That the exact search may look at. Hands of up to about 20 tiles need fewer."""
_MOST_TILES = 21
"""With more, that search is not worth starting."""
_A_TILE = 10_000
"""More than all the tiles of a set cost, so length comes before weight."""

Train = tuple[Ends, ...]


def plan_train(tiles: Iterable[Tile], number: int, options: TrainOptions) -> Train:
    """The longest train from an open number, and of those the costliest, as (inner, outer) ends.

    A double goes in as soon as its number comes up, so the train ends on one only if every other
    is shorter or lighter. The plan for a very large hand may fall short of the best.
    """
    graph = _Graph(in_order(tiles), options)
    if len(graph.tiles) <= _MOST_TILES or number not in graph.links:
        with suppress(_TooManyPositions):
            return graph.best_train(number)
    train = graph.train_without_odd_tiles(number)
    return train + plan_train(spare_tiles(graph.tiles, train), train[-1][1], options)


def spare_tiles(tiles: Iterable[Tile], train: Train) -> Tiles:
    planned = {Tile(*ends) for ends in train}
    return tuple(tile for tile in tiles if tile not in planned)


class _TooManyPositions(Exception):
    pass


class _Graph:
    def __init__(self, tiles: Tiles, options: TrainOptions) -> None:
        self.tiles, self.every_tile = tiles, (1 << len(tiles)) - 1
        # Doubled, to leave room for the point that ending on a double loses.
        self.worth = {1 << i: 2 * (_A_TILE + options.cost(tile)) for i, tile in enumerate(tiles)}
        self.links = defaultdict[int, list[tuple[int, int]]](list)
        """For each number, its tiles with their other ends. The double comes first."""
        for i, tile in sorted(enumerate(tiles), key=lambda each: not each[1].is_double):
            for number in set(tile):
                self.links[number].append((1 << i, tile.other_end(number)))

    def best_train(self, start: int) -> Train:
        known: dict[tuple[int, int], tuple[int, Train]] = {}

        def best_from(number: int, left: int) -> tuple[int, Train]:
            if found := known.get((number, left)):
                return found
            if len(known) >= MOST_POSITIONS:
                raise _TooManyPositions
            best: tuple[int, Train] = 0, ()
            for tile, outer in self.links[number]:
                if left & tile:
                    worth, rest = best_from(outer, left ^ tile)
                    worth += self.worth[tile] - (outer == number and not rest)
                    if worth > best[0]:
                        best = worth, ((number, outer), *rest)
                    if outer == number:
                        break
            known[number, left] = best
            return best

        return best_from(start, self.every_tile)[1]

    def train_without_odd_tiles(self, start: int) -> Train:
        """Leave out the least that lets one train use all the rest, and try each number as its end.

        By Euler's rule, each number but the two ends must be left on an even count of tile halves.
        The result is the best train unless what is left falls into separate parts.
        """
        routes = self._lightest_routes()
        reached = {number for number in self.links if (start, number) in routes}
        odd = frozenset(n for n in reached if sum(end != n for _, end in self.links[n]) % 2)

        @cache
        def pairing(numbers: frozenset[int]) -> tuple[int, int]:
            """The lightest tiles that join these numbers in pairs, after their worth."""
            if not numbers:
                return 0, 0
            first, *others = numbers
            ways = ((routes[first, other], pairing(numbers - {first, other})) for other in others)
            return min((one[0] + rest[0], one[1] ^ rest[1]) for one, rest in ways)

        kept = (self.every_tile ^ pairing(odd ^ {start} ^ {end})[1] for end in sorted(reached))
        return max(self._through_all(start, tiles) for tiles in kept)[1]

    def _lightest_routes(self) -> dict[tuple[int, int], tuple[int, int]]:
        """Between each two numbers that are joined at all: the route's worth, and its tiles."""
        routes = {
            (number, outer): (self.worth[tile], tile)
            for number, links in self.links.items()
            for tile, outer in links
        } | {(number, number): (0, 0) for number in self.links}
        for via, one, other in product(self.links, repeat=3):
            if (first := routes.get((one, via))) and (second := routes.get((via, other))):
                route = first[0] + second[0], first[1] ^ second[1]
                routes[one, other] = min(route, routes.get((one, other), route))
        return routes

    def _through_all(self, start: int, left: int) -> tuple[int, Train]:
        """Hierholzer's walk, after its worth: at a dead end, back up and splice in the rest."""
        path, backwards, worth = [start], [], 0
        while path:
            if link := next((link for link in self.links[path[-1]] if link[0] & left), None):
                left, worth = left ^ link[0], worth + self.worth[link[0]]
                path.append(link[1])
            else:
                backwards.append(path.pop())
        return worth, _doubles_early(tuple(pairwise(reversed(backwards))))


def _doubles_early(train: Train) -> Train:
    doubles, moved = {inner for inner, outer in train if inner == outer}, []
    for inner, outer in train:
        if inner in doubles:
            doubles.remove(inner)
            moved.append((inner, inner))
        if inner != outer:
            moved.append((inner, outer))
    return tuple(moved)
