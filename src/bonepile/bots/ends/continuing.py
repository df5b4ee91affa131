"""Playing on in a game that matches ends, from the search's guesses and by its playout policy."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np

from bonepile.bots.compiled import Ints
from bonepile.bots.continuing.default import Continuer
from bonepile.bots.default.guessing import before_hand_of
from bonepile.bots.ends.endgame import solved_points
from bonepile.bots.ends.history import History, Shuffle, Step, action_and_tile, replay
from bonepile.bots.ends.kernel import INDEX, TILES, Position
from bonepile.bots.ends.network_search import NetworkSearch
from bonepile.bots.ends.openings import opening_preference
from bonepile.bots.ends.playouts import preference
from bonepile.bots.ends.search import EndsSearch
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.moves import Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.frozen import replace
from bonepile.rules.games import GAMES
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move, Outcome
from bonepile.rules.tiles import Tile, in_order

AT_A_TIME, THINNING = 32, 3
"""Guesses that follow each other are alike, so only one in a few is used."""


class EndsContinuer(Continuer, ABC):
    """Keeps the shuffle and the history from which the kernels replay the hand so far."""

    view: EndsView

    def __init__(self, view: EndsView, seed: int, history: History, owners: Ints) -> None:
        super().__init__(view, seed)
        self._owners, self._waiting = owners.tolist(), iter(list[Shuffle]())
        self._steps = np.zeros(GAMES[view.game].hand.most_moves(view.options), Step.stored)
        self._steps[: len(history)] = history
        self._first: EndsHand | None = None

    @abstractmethod
    def shuffles(self) -> Iterator[Shuffle]:
        """Some more guesses."""

    def next_guess(self) -> EndsHand:
        while (shuffle := next(self._waiting, None)) is None:
            self._waiting = self.shuffles()
        self._guess, view, each = shuffle, self.view, self.view.options.tiles
        tiles = [TILES[index] for index in shuffle.tolist()]
        seats, taken = range(view.options.players), len(tiles) - view.boneyard
        self._first = self._first or _replayed(view, tiles)
        held: list[list[Tile]] = [[] for _ in seats]
        on_table = {Tile(*ends) for ends in view.layout.tiles}
        for tile, owner in zip(tiles[:taken], self._owners, strict=False):
            if tile not in on_table:
                held[owner].append(tile)
        # With an order of its own for each seat, one seat's draw shifts no other's.
        self._orders = [self.random.sample(tiles[taken:], view.boneyard) for _ in seats]
        self.work += len(tiles) * (4 + len(seats)) + len(view.events) * self.choice_cost // 10
        # To replay each guess's past would take longer than to play it on.
        return replace(
            self._first,
            dealt=tuple(in_order(tiles[each * seat :][:each]) for seat in seats),
            held=tuple(map(in_order, held)),
            boneyard=frozenset(tiles[taken:]),
        )

    def restart(self) -> None:
        self.shuffle, self._length = self._guess.copy(), len(self.view.events)

    @property
    def history(self) -> History:
        return self._steps[: self._length]

    def outcome(self, hand: Hand, move: Move) -> Outcome:
        assert isinstance(hand, EndsHand)
        if not move.draws:
            return None
        tile: Tile = next(each for each in self._orders[hand.to_move] if each in hand.boneyard)
        front, place = -len(hand.boneyard), self.shuffle.tobytes().index(INDEX[tile])
        self.shuffle[place], self.shuffle[front] = self.shuffle[front], INDEX[tile]
        return tile

    def after(self, hand: Hand, move: Move) -> Hand:
        step = hand.to_move, *action_and_tile(move, self.view.options), 0, 0, False, False
        self._steps[self._length] = step
        self._length += 1
        return super().after(hand, move)

    def catch_up(self, position: Position) -> None:
        replay(position, self.shuffle, self.history)


def _replayed(view: EndsView, shuffle: list[Tile]) -> EndsHand:
    """The hand that a shuffle and the view's moves lead to."""

    each, seats = view.options.tiles, range(view.options.players)
    hand = before_hand_of(view).deal([tuple(shuffle[each * seat :][:each]) for seat in seats]).hand
    assert isinstance(hand, EndsHand)
    for _, move, _ in view.events:
        hand = hand.after(move, shuffle[-len(hand.boneyard)] if move.draws else None)
    return hand


class PolicyContinuer(EndsContinuer):
    move_cost, choice_cost = 25, 40

    def __init__(self, search: EndsSearch) -> None:
        super().__init__(search.view, search.seed, search.history, search.evidence.owners)
        self.search = search

    def shuffles(self) -> Iterator[Shuffle]:
        return iter(self.search.guess(THINNING * AT_A_TIME)[::THINNING])

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        """A playout draws only when it must."""
        plays = [move for move in legal if isinstance(move, Play)]
        if len(plays) == 1:
            return plays[0]
        self.catch_up(self.search.position)
        self.work += self.choice_cost * len(plays)
        return max(plays, key=self._liking)

    def _liking(self, move: Play) -> float:
        position = self.search.position
        arm, tile = action_and_tile(move, self.view.options)
        if move.end is None:
            return opening_preference(position, tile)
        opened = move.tile.other_end(int(position.ends[arm]))
        return preference(position, arm, opened, self.search.weights)


class NetworkContinuer(PolicyContinuer):
    move_cost, choice_cost = 30, 60

    def __init__(self, search: NetworkSearch) -> None:
        super().__init__(search)
        self.is_exact = bool(search.solution)

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        if self.is_exact:
            self.catch_up(self.search.position)
            codes = np.array([action_and_tile(move, self.view.options) for move in legal])
            if (points := solved_points(self.search.position, codes)) is not None:
                worth = self.search.equity(points)
                return legal[int(np.argmax(worth if hand.to_move == self.view.seat else -worth))]
        return super().choose(hand, legal)
