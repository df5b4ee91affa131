"""Every lot, shuffle and die of a match, derived from one key.

Fairness proofs are checked against this derivation, so it can never change.
"""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import sha256
from itertools import count, product
from operator import index
from typing import Any

from bonepile.rules.errors import OptionError
from bonepile.rules.tiles import Tiles, full_set
from bonepile.rules.words import quoted


@dataclass(frozen=True, slots=True)
class Chance:
    """Hands and throws count from 1. Each has its own stream, whatever was played before it."""

    key: bytes = field(repr=False)

    @staticmethod
    def from_seed(seed: int | None) -> "Chance":
        if seed is None:
            return Chance(secrets.token_bytes(32))
        return Chance(sha256(b"seed %d" % whole_seed(seed)).digest())

    def first(self, players: int) -> int:
        return _below(players, _stream(self.key, "first"))

    def shuffle(self, hand: int, highest: int) -> Tiles:
        """The set in the order that it is dealt, and then drawn."""
        return _shuffle(self.key, hand, highest)

    def dice(self, hand: int, throw: int, how_many: int) -> tuple[int, ...]:
        stream = _stream(self.key, f"hand {hand} throw {throw}")
        return tuple(1 + _below(6, stream) for _ in range(how_many))


@cache
def dice_odds(how_many: int) -> Mapping[Any, float]:
    """The chance of each throw, whose faces are in rising order."""
    ways = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=how_many))
    return {faces: number / 6**how_many for faces, number in ways.items()}


def whole_seed(seed: int) -> int:
    try:
        return index(seed)
    except TypeError:
        raise OptionError.of("refused-seed", given=quoted(seed)) from None


@lru_cache(maxsize=256)  # each draw asks again
def _shuffle(key: bytes, hand: int, highest: int) -> Tiles:
    stream, pool = _stream(key, f"hand {hand} tiles"), list(full_set(highest))
    return tuple([pool.pop(_below(left, stream)) for left in range(len(pool), 0, -1)])


def _stream(key: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from sha256(key + f"{label} {block}".encode()).digest()


def _below(limit: int, stream: Iterator[int]) -> int:
    """An even pick: bytes that would favour the low numbers are thrown away."""
    usable = 256 - 256 % limit
    while (byte := next(stream)) >= usable:
        pass
    return byte % limit
