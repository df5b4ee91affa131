"""`rules/chance.py` again, compiled, so that a seed deals here what it deals in `new_match`.

A kernel cannot call `hashlib`, so SHA-256 is here too, for the messages of one block that it needs.
"""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, Record, kernel, whole

_WORD, _KEY_BYTES = 0xFFFFFFFF, 32
_PRIMES = np.array([n for n in range(2, 312) if all(n % factor for factor in range(2, n))])
_FIRST_HASH = (np.sqrt(_PRIMES[:8]) % 1 * 2**32).astype(np.int64)
_ROUND_CONSTANTS = (np.cbrt(_PRIMES) % 1 * 2**32).astype(np.int64)
_SEED, _FIRST, _HAND, _TILES, _THROW, _SPACE = (
    int.from_bytes(text, "little")
    for text in (b"seed ", b"first", b"hand ", b" tiles", b" throw ", b" ")
)


class Chance(Record):
    message: Annotated[Array[int], np.uint8, 64]
    """The key, and then the label of a stream."""
    length: int
    block: int
    digest: Annotated[Array[int], np.uint8, 32]
    used: int
    """Bytes of the digest."""
    order: Annotated[Array[int], np.uint8, 96]
    """The latest shuffle, as indexes into the set."""
    schedule: Annotated[Array[int], np.uint32, 64]


@kernel(_nrt=False)
def start(chance: Chance, seed: int, players: int) -> int:
    """Take the key from a seed that is not negative. Returns the seat that the lot makes first."""
    chance.length = 0
    _write(chance, whole(_SEED), seed)
    _hash(chance)
    for place in range(_KEY_BYTES):
        chance.message[place] = chance.digest[place]
    _open_stream(chance, whole(_FIRST), whole(-1))
    return _below(chance, players)


@kernel(_nrt=False)
def shuffle(chance: Chance, hand: int, set_size: int) -> None:
    _open_stream(chance, whole(_HAND), hand)
    _write(chance, whole(_TILES), whole(-1))
    for place in range(set_size):
        chance.order[place] = place
    for place in range(set_size):
        chosen = place + _below(chance, set_size - place)
        tile = chance.order[chosen]
        for moved in range(chosen, place, -1):
            chance.order[moved] = chance.order[moved - 1]
        chance.order[place] = tile


@kernel(_nrt=False)
def dice_total(chance: Chance, hand: int, throw: int, dice: int) -> int:
    _open_stream(chance, whole(_HAND), hand)
    _write(chance, whole(_THROW), throw)
    total = dice
    for _ in range(dice):
        total += _below(chance, whole(6))
    return total


@kernel(_nrt=False)
def _open_stream(chance: Chance, text: int, number: int) -> None:
    chance.length, chance.block, chance.used = _KEY_BYTES, 0, len(chance.digest)
    _write(chance, text, number)


@kernel(_nrt=False)
def _below(chance: Chance, limit: int) -> int:
    while True:
        if chance.used == len(chance.digest):
            label = chance.length
            _write(chance, whole(_SPACE), chance.block)
            _hash(chance)
            chance.length, chance.block, chance.used = label, chance.block + 1, 0
        byte = whole(chance.digest[chance.used])
        chance.used += 1
        if byte - byte % limit + limit <= 256:
            return byte % limit


@kernel(_nrt=False)
def _write(chance: Chance, text: int, number: int) -> None:
    """Add some letters to the message, and then a number's digits, unless it is negative."""
    while text:
        chance.message[chance.length] = text & 255
        chance.length, text = chance.length + 1, text >> 8
    digits, rest = whole(number == 0), number
    while rest > 0:
        digits, rest = digits + 1, rest // 10
    chance.length += digits
    for place in range(digits):
        chance.message[chance.length - 1 - place] = 48 + number % 10
        number //= 10


@kernel(_nrt=False)
def _hash(chance: Chance) -> None:
    """A word times 2**32 + 1 lies twice in a row, so that a shift of that rotates it."""
    words, twice = chance.schedule, 2**32 + 1
    chance.message[chance.length] = 0x80
    for place in range(16):
        words[place] = 0
    for place in range(chance.length + 1):
        words[place >> 2] |= chance.message[place] << 24 - 8 * (place & 3)
    words[15] = 8 * chance.length
    for place in range(16, 64):
        early, late = whole(words[place - 15]), whole(words[place - 2])
        first = early * twice >> 7 ^ early * twice >> 18 ^ early >> 3
        second = late * twice >> 17 ^ late * twice >> 19 ^ late >> 10
        words[place] = first + second + whole(words[place - 16]) + whole(words[place - 7])
    a, b, c, d, e, f, g, h = _FIRST_HASH
    for place in range(64):
        mixed = h + _ROUND_CONSTANTS[place] + words[place] + (e & f ^ ~e & g)
        mixed += e * twice >> 6 ^ e * twice >> 11 ^ e * twice >> 25
        added = (a * twice >> 2 ^ a * twice >> 13 ^ a * twice >> 22) + (a & b ^ a & c ^ b & c)
        a, b, c, d, e, f, g, h = mixed + added & _WORD, a, b, c, d + mixed & _WORD, e, f, g
    words[0], words[1], words[2], words[3] = a, b, c, d
    words[4], words[5], words[6], words[7] = e, f, g, h
    for place in range(32):
        chance.digest[place] = words[place >> 2] + _FIRST_HASH[place >> 2] >> 24 - 8 * (place & 3)
