"""Who is who, without accounts. Only digests of cookies and tokens are ever kept."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from hashlib import sha256
from typing import NamedTuple

THIS_COMPUTER = "local"
"""Stands for any browser on the computer that runs a personal server."""
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so no words; and nothing that looks like a digit."""
CODE_LENGTH = 6
TABLE_ID = re.compile(r"[0-9a-f]{24}")
_COOKIE = re.compile(r"[A-Za-z0-9_-]{43}")
_MOST_KEYS = 8


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:40]


digest_of_token = lru_cache(maxsize=128)(digest)
"""A request shows its token to a table several times."""


def _signed(key: str, text: str) -> str:
    signature = hmac.digest(key.encode(errors="replace"), text.encode(), "sha256")
    return urlsafe_b64encode(signature).decode().rstrip("=")


def new_id() -> str:
    return secrets.token_hex(12)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass(frozen=True, slots=True)
class Device:
    """A browser, known by the random text in its cookie."""

    cookie: str = field(repr=False)
    is_local: bool = False
    """Whether it is on the computer that runs a personal server."""
    others: frozenset[str] = frozenset()
    """The other devices that are or were its player's. Their games and seats are its own."""
    apart: frozenset[str] = frozenset()
    """The other browsers on its computer. One may sit opposite, so their seats are not its own."""

    @staticmethod
    def of(cookie: str | None, is_local: bool = False) -> "Device":
        """A new device, unless the cookie is one that we could have made."""
        known = cookie if cookie and _COOKIE.fullmatch(cookie) else secrets.token_urlsafe(32)
        return Device(known, is_local)

    @staticmethod
    def asking(request_id: str, is_local: bool = False) -> "Device":
        """A device that came with no cookie: a repeat of its request gives the same one."""
        return Device(_signed(request_id, "cookie"), is_local)

    def successor(self) -> "Device":
        """What a signed-out browser becomes: the same new device in each of its requests."""
        return Device(_signed(self.cookie, "successor"), self.is_local)

    @property
    def id(self) -> str:
        return digest(self.cookie)

    @property
    def game_lists(self) -> tuple[str, ...]:
        """The lists that a game made on this device is put on."""
        return (self.id, THIS_COMPUTER) if self.is_local else (self.id,)

    @property
    def ids(self) -> frozenset[str]:
        """All the devices that it acts for."""
        return self.others.union(self.game_lists)

    def acts_for(self, person: "Person") -> bool:
        if person.keys and person.keys[0].device in self.apart:
            return self.id in person.devices
        return not self.ids.isdisjoint(person.devices)

    def token_for(self, person: "Person") -> str:
        """Derived from the cookie, so that it can be handed out again and yet is never stored."""
        return _signed(self.cookie, person.id)


class Key(NamedTuple):
    device: str
    token_digest: str


class Person(NamedTuple):
    """The holder of a seat, or a host, with a key for each device that acts for them."""

    id: str
    keys: tuple[Key, ...] = ()

    @staticmethod
    def new(device: Device) -> "Person":
        return Person(new_id()).admitting(device)

    @property
    def devices(self) -> set[str]:
        return {key.device for key in self.keys}

    def admitting(self, device: Device) -> "Person":
        return self.with_key(Key(device.id, digest(device.token_for(self))))

    def with_key(self, key: Key) -> "Person":
        if key in self.keys:
            return self
        keys = [*(other for other in self.keys if other.device != key.device), key]
        del keys[1 : -(_MOST_KEYS - 1)]  # the first device is never crowded out
        return Person(self.id, tuple(keys))

    def including(self, devices: Iterable[str]) -> "Person":
        """Each gets its token when it next asks for access."""
        return reduce(Person.with_key, (Key(d, "") for d in devices if d not in self.devices), self)

    def without(self, devices: Collection[str]) -> "Person":
        return Person(self.id, tuple(key for key in self.keys if key.device not in devices))

    def revoking(self, devices: Collection[str]) -> "Person":
        """Their tokens stop working. They stay, since their player's other devices act for them."""
        keys = (Key(key.device, "") if key.device in devices else key for key in self.keys)
        return Person(self.id, tuple(keys))

    def device_with(self, token_digest: str) -> str | None:
        for key in self.keys:
            if key.token_digest == token_digest:
                return key.device
        return None
