"""A run's seed gives each piece of work its own, so it cannot matter who plays it, or when."""

import secrets
from hashlib import blake2b


def derived_seed(seed: int, *place: object) -> int:
    """63 bits, unrelated to those of any other place or seed."""
    return int.from_bytes(blake2b(repr((seed, *place)).encode(), digest_size=8).digest()) >> 1


def seed_or_fresh(seed: int | None) -> int:
    """A fresh one is short, because it is printed for typing in again."""
    return secrets.randbelow(10**9) if seed is None else seed
