"""A lasting player, who has no account: their devices' cookies say who they are."""

from typing import NamedTuple

from bonepile.rules.words import printable
from bonepile.tables.errors import TableError

LONGEST_NAME = 24
LOOKS = (
    "hat",
    "glasses",
    "cap",
    "shades",
    "wink",
    "headphones",
    "headband",
    "bow",
    "moustache",
    "curls",
    "crown",
    "cat",
)
COLOURS = ("gold", "coral", "sky", "lilac", "lime", "pink", "mint", "sand")
"""The browser draws these, in `static/pieces/face.js`."""


class Player(NamedTuple):
    id: str
    name: str = ""
    face: str | None = None
    """Such as "cap-sky". With None, they have the face of whichever seat they take."""


def checked_name(name: str) -> str:
    name = name.strip()
    if len(name) > LONGEST_NAME or printable(name) != name:
        raise TableError.of("bad_name", most=LONGEST_NAME)
    return name


def checked_face(face: str) -> str:
    look, _, colour = face.partition("-")
    if look not in LOOKS or colour not in COLOURS:
        raise TableError.of("bad_request-face", looks=", ".join(LOOKS), colours=", ".join(COLOURS))
    return face
