"""A lasting player, who has no account: their devices' cookies say who they are."""

from typing import NamedTuple


class Player(NamedTuple):
    id: str
    name: str = ""
    face: str | None = None
    """Such as "cap-sky". With None, they have the face of whichever seat they take."""
