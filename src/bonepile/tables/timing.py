"""How long a server waits for things, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Timing:
    discreet: float = 0.2
    """A bot's discreet move is held this long, so that its speed does not show it was forced."""
    takeover: float = 2.0
    """How long another server's bot turn is left to that server."""
    rounds: float = 1.0
    """Between rounds of maintenance."""
    presence: float = 10.0
    """Until the people of a dead server count as away."""
    polling: float = 15.0
    """Until someone with no socket, who neither reads nor moves, counts as away."""
    idle: float = 120.0
    """Until a table that nobody watches or asks for leaves memory."""
