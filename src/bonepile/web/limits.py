"""How much one address may ask. A class of 35 behind one router stays far inside all of it."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from math import ceil, inf
from time import monotonic, time

from bonepile.rules.errors import Refusal
from bonepile.words import Message

LARGEST_BODY = 16_000
LARGEST_UPLOAD = 1_000_000
MOST_IMPORTED_HANDS = 1000
MOST_EXPORTED_GAMES = 5000
LARGEST_HEAD = 64_000
LARGEST_FRAME = 4_000
QUOTA_DAYS = 30
"""Older games and players do not count: an address passes from one household to another."""
_MOST_KEYS = 20_000
_LONGEST_WAIT = 1.0
_MOST_WAITING = 8
"""Requests of one caller."""


@dataclass(frozen=True, slots=True)
class Rate:
    at_once: float
    a_second: float


SOCKET_BYTES = Rate(100_000, 4_000)
"""All that one socket may send, whether or not it makes frames."""


@dataclass(frozen=True, slots=True)
class Limits:
    """Rates are for each address, unless they say otherwise."""

    moves: Rate = Rate(20_000, 500)
    reads: Rate = Rate(2000, 1000)
    """Of a table's state."""
    polls: Rate = Rate(200, 100)
    """The same, for each caller."""
    refusals: Rate = Rate(200, 10)
    """Of moves and reads, for each caller."""
    new_tables: Rate = Rate(300, 1)
    new_tournaments: Rate = Rate(100, 0.1)
    round_tables: Rate = Rate(5000, 5)
    """Made by pairing the rounds of tournaments."""
    new_players: Rate = Rate(300, 0.2)
    links: Rate = Rate(120, 0.2)
    """Private links that are made, looked at or followed."""
    wrong_codes: Rate = Rate(60, 0.2)
    uploads: Rate = Rate(60, 0.2)
    requests: Rate = Rate(2000, 100)
    """Every other request to the API, but for a move and a table's state."""
    work: Rate = Rate(20, 0.25)
    """Seconds of CPU spent on records, proofs, replays and QR codes."""
    loads: Rate = Rate(20, 0.25)
    """The same for bringing tables into memory, so that play goes on when `work` is used up."""
    hints: Rate = Rate(200, 8)
    """Hints and counting aids."""
    reviewed: Rate = Rate(50_000, 20)
    """Moves to review."""
    frames: Rate = Rate(30, 3)
    """For each socket."""
    sockets: float = 600
    tournament_sockets: float = 600
    """Apart from those at tables: each person of 256 pairs may have one, and the host some."""
    spectators: float = 200
    bot_turns: float = 500
    """Turns waiting for a bot. This and the next two are shared among the addresses that wait."""
    waiting_hints: float = 50
    waiting_reviews: float = 64
    stored_games: float = 20_000
    """This and the next two are for the games that an address made, and used in the last month."""
    stored_moves: float = 5_000_000
    imported_bytes: float = 20_000_000
    stored_players: float = 5000
    """Made by an address in the last month."""
    stored_tournaments: float = 500
    """Made by an address, and changed in the last month."""

    @staticmethod
    def lifted() -> "Limits":
        none = {f.name: Rate(inf, 1) if f.type is Rate else inf for f in fields(Limits)}
        return Limits(**none)  # type: ignore[arg-type]


def quota_began() -> float:
    return time() - QUOTA_DAYS * 24 * 3600


class TooFast(Refusal):
    def __init__(self, seconds: float) -> None:
        super().__init__(Message("error-too_fast", seconds=ceil(seconds)))


class Allowance:
    """A token bucket for each key, which is usually an address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets = OrderedDict[str, tuple[float, float]]()

    def seconds_until(self, key: str, cost: float) -> float:
        """How long until the key can afford this; 0 if it can now."""
        return max(0.0, (cost - self._left(key)) / self._rate.a_second)

    def require(self, key: str, cost: float = 1) -> None:
        if seconds := self.seconds_until(key, cost):
            raise TooFast(seconds)

    def spend(self, key: str = "", cost: float = 1) -> None:
        """Raises TooFast, and spends nothing, unless the key can afford it."""
        self.require(key, cost)
        self.adjust(key, -cost)

    def adjust(self, key: str, change: float) -> float:
        """Refund, or charge even into debt. Returns what is left."""
        left = min(self._rate.at_once, self._left(key) + change)
        self._buckets[key] = (left, monotonic())
        self._buckets.move_to_end(key)
        if len(self._buckets) > _MOST_KEYS:
            self._buckets.popitem(last=False)  # the one that was quiet for longest
        return left

    def _left(self, key: str) -> float:
        if key not in self._buckets:
            return self._rate.at_once
        left, since = self._buckets[key]
        return min(self._rate.at_once, left + (monotonic() - since) * self._rate.a_second)


class Pace(Allowance):
    """Beyond this allowance a request waits its turn, and only a crowd of them is refused.

    So a program that asks one thing at a time is slowed, and need never handle a 429.
    """

    def __init__(self, rate: Rate) -> None:
        super().__init__(rate)
        self._waiting = Counter[str]()

    async def wait_for_turn(self, key: str, caller: str) -> None:
        seconds = self.seconds_until(key, 1)
        if seconds > _LONGEST_WAIT or (seconds and self._waiting[caller] >= _MOST_WAITING):
            raise TooFast(seconds)
        self.adjust(key, -1)
        if seconds:
            with counted(self._waiting, caller):
                await asyncio.sleep(seconds)


@contextmanager
def counted(counter: Counter[str], key: str) -> Iterator[int]:
    """One more for the key while the block runs. A key that falls to 0 takes no memory."""
    counter[key] += 1
    try:
        yield counter[key]
    finally:
        counter[key] -= 1
        if not counter[key]:
            del counter[key]
