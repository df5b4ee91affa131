"""A layer's part for each game: the game's own if it has one, and otherwise a default."""

from collections.abc import Callable
from functools import cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Registry(Generic[T]):
    """Parts are made by functions, on first use, so each imports only when its game is played."""

    def __init__(self, default: Callable[[], T], **overrides: Callable[[], T]) -> None:
        self.default = cache(default)
        self.overrides = {game: cache(load) for game, load in overrides.items()}

    def __getitem__(self, game: str) -> T:
        return self.overrides.get(game, self.default)()
