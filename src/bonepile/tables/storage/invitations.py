"""The one invitation of a server for members. It is in the database, so that all servers agree."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from bonepile.tables.model.identity import CODE_LETTERS
from bonepile.tables.storage import schema
from bonepile.tables.storage.database import explaining

KEY_LENGTH = 20
_TABLE = schema.invitation


@dataclass(frozen=True, slots=True)
class Invitation:
    key: str = field(repr=False)
    """The secret in the link."""
    cookie: str = field(repr=False)
    """What the key is exchanged for. It does not follow from the key, so it tests no guess."""
    address: str
    """Where the link leads; empty if that was never said."""


def read_invitation(connection: Connection) -> Invitation | None:
    row = connection.execute(select(_TABLE.c.key, _TABLE.c.cookie, _TABLE.c.address)).first()
    return Invitation(*row) if row else None


def invitation_in(engine: Engine) -> Invitation | None:
    with explaining("refused-database", engine.url), engine.connect() as connection:
        return read_invitation(connection)


def require_invitation(engine: Engine, address: str | None, anew: bool = False) -> Invitation:
    """Keep the server to members. An invitation that it has stays, unless one is wanted `anew`."""
    key = "".join(secrets.choice(CODE_LETTERS) for _ in range(KEY_LENGTH))
    fresh = {"key": key, "cookie": secrets.token_urlsafe(32)}
    changes = (fresh if anew else {}) | ({"address": address} if address else {})
    with explaining("refused-database-change", engine.url):
        if invitation_in(engine) is None:
            # Of several servers that start together, the first one's stands.
            with suppress(IntegrityError), engine.begin() as connection:
                connection.execute(insert(_TABLE).values(id=1, address="", **fresh))
        with engine.begin() as connection:
            if changes:
                connection.execute(update(_TABLE).values(changes))
            found = read_invitation(connection)
    return found or require_invitation(engine, address, anew)


def remove_invitation(engine: Engine) -> None:
    with explaining("refused-database-change", engine.url), engine.begin() as connection:
        connection.execute(delete(_TABLE))
