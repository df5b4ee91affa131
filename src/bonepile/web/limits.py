"""How much one address may ask. A class of 35 behind one router stays far inside all of it."""

from dataclasses import dataclass, fields
from ipaddress import IPv6Address
from math import ceil, inf
from time import monotonic
from typing import NamedTuple

from bonepile.rules.errors import Refusal

LARGEST_BODY = 16_000
LARGEST_UPLOAD = 1_000_000
LARGEST_HEAD = 64_000
LARGEST_FRAME = 4_000
_MOST_ADDRESSES = 20_000


class Rate(NamedTuple):
    at_once: float
    a_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    """Rates are for each address, except that of frames, which is for each socket."""

    new_tables: Rate = Rate(300, 1)  # noqa: RUF009
    wrong_codes: Rate = Rate(60, 0.2)  # noqa: RUF009
    uploads: Rate = Rate(60, 0.2)  # noqa: RUF009
    errands: Rate = Rate(2000, 100)  # noqa: RUF009
    """Every other request to the API, but for a move and a table's state."""
    frames: Rate = Rate(30, 3)  # noqa: RUF009
    sockets: float = 500
    spectators: float = 200
    bot_turns: float = 500
    """Turns waiting for a bot, in the whole server."""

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

    def spend(self, address: str = "") -> None:
        now, (at_once, a_second) = monotonic(), self._rate
        left, since = self._buckets.pop(address, (at_once, now))
        left = min(at_once, left + (now - since) * a_second)
        self._buckets[address] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]  # the one that was quiet for longest
        if left < 1:
            raise TooFast((1 - left) / a_second)

    def refund(self, address: str) -> None:
        if bucket := self._buckets.get(address):
            self._buckets[address] = (bucket[0] + 1, bucket[1])


def household(address: str) -> str:
    """An IPv6 subscriber has a whole /64, so it counts as one address."""
    try:
        ip = IPv6Address(address) if ":" in address else None
    except ValueError:
        return address
    return address if ip is None else str(ip.ipv4_mapped or ip.packed[:8].hex())
