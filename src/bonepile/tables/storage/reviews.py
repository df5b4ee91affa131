"""What reviews have found, and which server is at work on each, as the database holds them."""

import json
from collections.abc import Iterable
from time import time

from sqlalchemy import Connection, delete, insert, or_, select

from bonepile.coach.parts import EDITION, Part
from bonepile.coach.shapes import Findings
from bonepile.tables.storage.schema import review_claims, reviews


def load_findings(connection: Connection, table_id: str, parts: Iterable[Part]) -> dict[Part, str]:
    wanted = {(part.hand, part.steps.start): part for part in parts}
    query = select(reviews.c.hand, reviews.c.step, reviews.c.findings)
    rows = connection.execute(query.filter_by(table_id=table_id, edition=EDITION)).all()
    return {wanted[hand, step]: text for hand, step, text in rows if (hand, step) in wanted}


def save_findings(table_id: str, part: Part, found: Findings, connection: Connection) -> None:
    place = {"table_id": table_id, "hand": part.hand, "step": part.steps.start}
    connection.execute(delete(reviews).filter_by(**place))
    findings = json.dumps(found, separators=(",", ":"))
    connection.execute(insert(reviews).values(**place, edition=EDITION, findings=findings))


def is_claimed_by_another(connection: Connection, table_id: str, server: str) -> bool:
    standing = review_claims.c.server != server, review_claims.c.expires > time()
    query = select(review_claims.c.server).filter_by(table_id=table_id).where(*standing)
    return connection.scalar(query) is not None


def take_claim(table_id: str, server: str, seconds: float, connection: Connection) -> None:
    """Breaks the unique key, and so raises Conflict, while another server's claim stands."""
    release_claim(table_id, server, connection)
    claim = {"table_id": table_id, "server": server, "expires": time() + seconds}
    connection.execute(insert(review_claims).values(claim))


def release_claim(table_id: str, server: str, connection: Connection) -> None:
    free = or_(review_claims.c.server == server, review_claims.c.expires <= time())
    connection.execute(delete(review_claims).where(review_claims.c.table_id == table_id, free))
