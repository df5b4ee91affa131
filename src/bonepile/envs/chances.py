"""Chance made explicit, and hidden tiles guessed anew. Game G's own part is `envs/G/chances.py`."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, Protocol

from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.tiles import Tiles


class World(NamedTuple):
    """One way that the hand in play may have gone, with nothing hidden."""

    dealt: Sequence[Tiles]
    events: Sequence[Event]


class Chances(Protocol):
    """The functions of that module."""

    def outcomes(self, options: Any) -> Sequence[Outcome]:
        """All that chance can give after a move. Their places are the chance actions."""

    def odds(self, hand: Any, move: Move) -> dict[Outcome, float]:
        """What chance may give for this move; empty if the move asks nothing of it."""

    def plain(self, outcome: Outcome) -> Outcome:
        """The one of `outcomes` that stands for this."""

    def guess(self, view: Any, random: Random, pending: Move | None = None) -> World:
        """A random world in which every move was legal and the seat would have this view.

        `pending` is a move that has been chosen and waits for chance: it must be legal too.
        """


@cache
def chances(game: str) -> Chances:
    found: Chances = import_module(f"bonepile.envs.{game}.chances")
    return found
