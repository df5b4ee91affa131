"""How one server is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bonepile.lab.entrants import Entrant
from bonepile.tables.timing import Timing
from bonepile.web.addresses import is_loopback
from bonepile.web.limits import Limits


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    personal: bool = False
    """Started as plain `bonepile`: a browser on this computer owns the games made on it."""
    public_url: str | None = None
    """The address that others reach it by, with no final slash."""
    proxies: tuple[str, ...] = ()
    """The addresses whose forwarded headers are believed."""
    limits: Limits = field(default_factory=Limits)
    timing: Timing = field(default_factory=Timing)
    bots: Mapping[str, Entrant] = field(default_factory=dict)
    """The custom ones, by name. Only a name ever leaves the server."""

    @property
    def shared(self) -> bool:
        return self.public_url is not None or not is_loopback(self.host)
