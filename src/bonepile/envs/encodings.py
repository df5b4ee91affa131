"""Moves as numbers and views as vectors."""

from collections.abc import Mapping, Sequence
from math import prod
from operator import index
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from bonepile.rules.errors import IllegalMove
from bonepile.rules.games import GAMES
from bonepile.rules.moves import Move
from bonepile.rules.options import Options
from bonepile.rules.tiles import Tile, full_set
from bonepile.rules.view import View

Vector = NDArray[np.float32]
Parts = Mapping[str, Vector]
_SCORE_UNIT = 100


class Field(NamedTuple):
    shape: tuple[int, ...]
    highest: float = 1.0


def number_of(tile: Tile) -> int:
    """Its place in the order 0-0, 1-0, 1-1, 2-0 and so on, which is the same in every set."""
    return tile.high * (tile.high + 1) // 2 + tile.low


class Encoding:
    """For one rule set. In a vector, seats are counted from the observer, who is 0.

    A game's own subclass overrides `_table_fields` and `_fill_table`, to show its table better.
    """

    def __init__(self, options: Options) -> None:
        self.options = options
        self.tiles = full_set(options.set)
        rules = GAMES[options.game].hand
        self.most_points, self.most_moves = rules.most_points(options), rules.most_moves(options)
        self.moves = tuple(rules.every_move(options))
        """By action. Some are legal in no position of this rule set."""
        self._actions = {move: action for action, move in enumerate(self.moves)}
        seats = (options.players,)
        most_hands = options.hands_to_play or 1
        top_score = (options.target or 0) + most_hands * self.most_points
        self._fields = {
            "hand": Field((len(self.tiles),)),
            "counts": Field(seats, len(self.tiles) / options.tiles),
            "scores": Field(seats, top_score / _SCORE_UNIT),
            "to_move": Field(seats),
            "progress": Field((1,)),
            **self._table_fields(),
        }
        self.highest = np.concatenate(
            [np.full(prod(shape), highest, np.float32) for shape, highest in self._fields.values()]
        )
        """The upper bound of each number of an observation. The lower is 0."""

    def _table_fields(self) -> dict[str, Field]:
        seats = self.options.players
        return {
            "named": Field((seats, len(self.tiles))),
            "last_move": Field((seats, len(self.moves))),
            "dice": Field((self.options.most_dice, 6)),
        }

    def _fill_table(self, view: Any, parts: Parts, place: Sequence[int]) -> None:
        """Write those fields. `place[seat]` is that seat as the observer counts it."""
        for seat, move, outcome in view.events:
            parts["named"][place[seat], [number_of(tile) for tile in move.named_tiles]] = 1
            parts["last_move"][place[seat]] = 0
            if move in self._actions:  # unless its tile is hidden
                parts["last_move"][place[seat], self._actions[move]] = 1
            if outcome and not move.draws:
                parts["dice"][:] = 0
                parts["dice"][range(len(outcome)), [face - 1 for face in sorted(outcome)]] = 1

    def action(self, move: Move) -> int:
        if move not in self._actions:
            raise IllegalMove(f"{move!r} is not one of this rule set's Move values")
        return self._actions[move]

    def move(self, action: SupportsIndex) -> Move:
        try:
            if 0 <= (number := index(action)) < len(self.moves):
                return self.moves[number]
        except TypeError:
            pass
        raise IllegalMove(f"an action is a number from 0 to {len(self.moves) - 1}, not {action!r}")

    def mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in view.legal_moves]] = 1
        return mask

    def observe(self, view: View) -> Vector:
        vector = np.zeros_like(self.highest)
        parts, options = self.parts(vector), self.options
        place = [(seat - (view.seat or 0)) % options.players for seat in range(options.players)]
        parts["hand"][[number_of(tile) for tile in view.hand]] = 1
        parts["counts"][place] = [count / options.tiles for count in view.counts]
        parts["scores"][place] = [max(score, 0) / _SCORE_UNIT for score in view.scores]
        if view.to_move is not None:
            parts["to_move"][place[view.to_move]] = 1
        if options.target is None:
            parts["progress"][0] = view.hand_number / (options.hands_to_play or 1)
        else:
            parts["progress"][0] = min(1, max(view.scores) / options.target)
        self._fill_table(view, parts, place)
        return vector

    def parts(self, observation: Vector) -> dict[str, Vector]:
        """Its fields by name, each in its own shape and sharing the observation's memory."""
        parts, start = {}, 0
        for name, (shape, _) in self._fields.items():
            parts[name] = observation[start : (start := start + prod(shape))].reshape(shape)
        return parts
