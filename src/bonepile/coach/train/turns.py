"""A move with the rest of its turn, and what that does to the seat's planned train."""

from functools import cached_property, lru_cache

from bonepile.bots.train.planning import Train, plan_train, spare_tiles
from bonepile.coach.coaching import WholeTurn
from bonepile.rules.ends.moves import Play, play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, without
from bonepile.rules.train.view import TrainView

# A hint asks for the same few plans again and again, and one of a large hand is slow.
_planned = lru_cache(maxsize=64)(plan_train)


def plan_of(view: TrainView) -> Train:
    return _planned(view.hand, view.layout.arms[view.seat or 0].number, view.options)


def tiles_of(train: Train) -> Tiles:
    return tuple(Tile(*ends) for ends in train)


class Turn:
    """The table and the hand after a move and the plays that would follow it without a draw.

    A long first turn goes on as the search chose, or else with the planned train. A double is
    followed by a play that keeps the plan whole, if there is one, and of those by the costliest.
    """

    def __init__(self, view: TrainView, move: Move) -> None:
        self.view, self.seat = view, view.seat or 0
        self.layout, self.hand = view.layout, view.hand
        self.plays: list[Play] = []
        for each in move.moves if isinstance(move, WholeTurn) else [move]:
            if isinstance(each, Play):
                self._make(each)
        if isinstance(move, Play) and self.seat in self.layout.starting:
            for tile in tiles_of(self.plan_left):
                self._make(play(tile, move.end))
        while self.layout.extra and (plays := self._legal_plays()):
            self._make(max(plays, key=self._merit))

    def _make(self, move: Play) -> None:
        self.plays.append(move)
        self.layout, self.hand = self.layout.after(move, self.seat), without(self.hand, move.tile)

    def _legal_plays(self) -> list[Play]:
        arms = self.layout.open_to(self.seat)
        return [play(tile, arm.name) for tile in self.hand for arm in arms if arm.number in tile]

    def _merit(self, move: Play) -> tuple[bool, bool, int]:
        may_go_out = move.tile.is_double and sum(not tile.is_double for tile in self.hand) < 2
        keeps_plan = self._keep_to_plan([*self.plays, move])
        return may_go_out, keeps_plan, self.view.options.cost(move.tile)

    def is_own(self, move: Play) -> bool:
        return self.layout.owner_of(move.end) == self.seat

    def _keep_to_plan(self, plays: list[Play]) -> bool:
        plan = tiles_of(plan_of(self.view))
        at_home = tuple(move.tile for move in plays if self.is_own(move))
        elsewhere = {move.tile for move in plays if not self.is_own(move)}
        return plan[: len(at_home)] == at_home and elsewhere.isdisjoint(plan)

    @property
    def tiles(self) -> Tiles:
        return tuple(move.tile for move in self.plays)

    @property
    def laid(self) -> Train:
        """What it adds to the seat's own train."""
        return self.layout.arms[self.seat].tiles[len(self.view.layout.arms[self.seat].tiles) :]

    @property
    def keeps_plan(self) -> bool:
        """Only the plan's next tiles go on the seat's own train, and only spare ones elsewhere."""
        return self._keep_to_plan(self.plays)

    @property
    def plan_left(self) -> Train:
        """The train that the tiles still in hand would make."""
        if self.keeps_plan:
            return plan_of(self.view)[sum(map(self.is_own, self.plays)) :]
        return _planned(self.hand, self.layout.arms[self.seat].number, self.view.options)

    @property
    def spare(self) -> Tiles:
        return spare_tiles(self.hand, self.plan_left)

    @cached_property
    def stranded(self) -> Tiles:
        """The tiles of the plan that become spare, unless as many spare ones take their place."""
        waiting = [tile for tile in tiles_of(plan_of(self.view)) if tile in self.hand]
        return spare_tiles(waiting, self.plan_left) if len(self.plan_left) < len(waiting) else ()

    @property
    def is_stuck(self) -> bool:
        """Whether it ends in a double that earns a play which no tile in hand can make."""
        return self.layout.extra and bool(self.hand)
