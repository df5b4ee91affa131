"""How much one address may ask. A class of 35 behind one router stays far inside all of it."""

from dataclasses import dataclass, fields
from ipaddress import IPv6Address
from math import ceil, inf
from time import monotonic

from bonepile.rules.errors import Refusal

LARGEST_BODY = 16_000
LARGEST_UPLOAD = 1_000_000
LARGEST_HEAD = 64_000
LARGEST_FRAME = 4_000
_MOST_ADDRESSES = 20_000


@dataclass(frozen=True, slots=True)
class Rate:
    at_once: float
    a_second: float


SOCKET_BYTES = Rate(100_000, 4_000)
"""All that one socket may send, whether or not it makes frames."""


@dataclass(frozen=True, slots=True)
class Limits:
    """Rates are for each address, except that of frames, which is for each socket."""

    new_tables: Rate = Rate(300, 1)
    wrong_codes: Rate = Rate(60, 0.2)
    uploads: Rate = Rate(60, 0.2)
    errands: Rate = Rate(2000, 100)
    """Every other request to the API, but for a move and a table's state."""
    work: Rate = Rate(20, 0.25)
    """Seconds of CPU spent on records, proofs, replays and QR codes."""
    hints: Rate = Rate(200, 8)
    """Hints and counting aids."""
    reviewed: Rate = Rate(50_000, 20)
    """Moves to review."""
    frames: Rate = Rate(30, 3)
    sockets: float = 500
    spectators: float = 200
    bot_turns: float = 500
    """Turns waiting for a bot, in the whole server."""
    waiting_hints: float = 50
    waiting_reviews: float = 64

    @staticmethod
    def lifted() -> "Limits":
        none = {f.name: Rate(inf, 1) if f.type is Rate else inf for f in fields(Limits)}
        return Limits(**none)  # type: ignore[arg-type]


class TooFast(Refusal):
    def __init__(self, seconds: float) -> None:
        reason = "too many requests: try again in {seconds} s"
        super().__init__(reason, "too_fast", seconds=ceil(seconds))


class Allowance:
    """A token bucket for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, address: str = "", cost: float = 1) -> None:
        """Raises TooFast, and spends nothing, unless the address can afford it."""
        if (left := self.adjust(address, 0)) < cost:
            raise TooFast((cost - left) / self._rate.a_second)
        self.adjust(address, -cost)

    def adjust(self, address: str, change: float) -> float:
        """Refund, or charge even into debt. Returns what is left."""
        now, at_once, a_second = monotonic(), self._rate.at_once, self._rate.a_second
        left, since = self._buckets.pop(address, (at_once, now))
        left = min(at_once, left + (now - since) * a_second + change)
        self._buckets[address] = (left, now)
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]  # the one that was quiet for longest
        return left


def household(address: str) -> str:
    """An IPv6 subscriber has a whole /64, so it counts as one address."""
    try:
        ip = IPv6Address(address) if ":" in address else None
    except ValueError:
        return address
    return address if ip is None else str(ip.ipv4_mapped or ip.packed[:8].hex())
