"""Playing on in Mexican Train, by the player network."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from bonepile.bots.ends.continuing import AT_A_TIME, EndsContinuer
from bonepile.bots.ends.history import Shuffle
from bonepile.bots.train.exploring import NUMBERS
from bonepile.bots.train.features import plan
from bonepile.bots.train.networks import shipped_networks
from bonepile.bots.train.playouts import rate_runs
from bonepile.bots.train.search import TrainSearch
from bonepile.rules.ends.moves import Play, play
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile
from bonepile.rules.train.hand import TrainHand
from bonepile.rules.train.view import TrainView


class TrainContinuer(EndsContinuer):
    move_cost, choice_cost = 55, 110

    def __init__(self, view: TrainView, seed: int) -> None:
        self._search = search = TrainSearch(view, seed)
        super().__init__(view, seed, search.history, search.evidence.owners)

    def shuffles(self) -> Iterator[Shuffle]:
        return iter(self._search.guesser.guess(AT_A_TIME)[0])

    def restart(self) -> None:
        super().restart()
        self._planned: list[Tile] = []

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        assert isinstance(hand, TrainHand)
        plays, search = [move for move in legal if isinstance(move, Play)], self._search
        if hand.to_move in hand.layout.starting:
            return self._of_longest_train(hand)
        self._catch_up()
        runs = np.asarray(search.space.description.explorer.runs)
        for row, move in zip(runs, plays, strict=False):
            arm = hand.layout.place_of(move.end)
            row[: NUMBERS + 1] = arm, 1, move.tile.other_end(hand.layout.arms[arm].number)
        opinions, before = np.empty(min(len(plays), len(runs))), search.work
        rate_runs(search.position, shipped_networks(), search.space, opinions)
        self.work += 3 * (search.work - before)
        return plays[int(opinions.argmax())]

    def _of_longest_train(self, hand: TrainHand) -> Play:
        """In a long first turn a seat lays all that it can, as most do."""
        seat, explorer = hand.to_move, self._search.space.description.explorer
        train, held = hand.layout.arms[seat], hand.held[seat]
        self._planned = [tile for tile in self._planned if tile in held]
        if not self._planned:
            self._catch_up()
            plan(self._search.position, seat, explorer, 0)
            numbers = train.number, *np.asarray(explorer.best)[1 : explorer.length + 1].tolist()
            self._planned = [Tile(*ends) for ends in pairwise(numbers)]
        return play(self._planned[0], train.name)

    def _catch_up(self) -> None:
        self.work += self.choice_cost
        self.catch_up(self._search.position)
