"""Every lot, shuffle and die of a match, derived from one key.

Fairness proofs are checked against this derivation, so it can never change.
"""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import sha256
from itertools import product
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
        return _picks(self.key, "first", [players])[0]

    def shuffle(self, hand: int, highest: int) -> Tiles:
        """The set in the order that it is dealt, and then drawn."""
        return _shuffle(self.key, hand, highest)

    def dice(self, hand: int, throw: int, how_many: int) -> tuple[int, ...]:
        picks = _picks(self.key, f"hand {hand} throw {throw}", [6] * how_many)
        return tuple([1 + pick for pick in picks])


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
    pool = list(full_set(highest))
    return tuple(map(pool.pop, _picks(key, f"hand {hand} tiles", range(len(pool), 0, -1))))


def _picks(key: bytes, label: str, limits: Iterable[int]) -> list[int]:
    """An even pick below each limit: bytes that would favour the low numbers are thrown away."""
    picks, waiting, block = [], iter(limits), 0
    limit = next(waiting, 0)
    while limit:
        for byte in sha256(key + f"{label} {block}".encode()).digest():
            if byte < 256 - 256 % limit:
                picks.append(byte % limit)
                if not (limit := next(waiting, 0)):
                    break
        block += 1
    return picks
