"""The one move that Mexican Train adds."""

from dataclasses import dataclass

from bonepile.rules.moves import Move


@dataclass(frozen=True, slots=True, repr=False)
class Stop(Move):
    """Ends a long first turn."""

    verb = "stop"


STOP = Stop()
