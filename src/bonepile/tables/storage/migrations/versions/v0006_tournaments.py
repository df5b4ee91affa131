"""Tournaments with their rounds and results, the sums of a class, and members' invitation."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _owner() -> sa.Column[str]:
    tournament = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    return sa.Column("tournament_id", sa.Text, tournament, primary_key=True)


def _counter(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("evening", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("maker", sa.Text, nullable=False),
        sa.UniqueConstraint("code", name="tournaments_code"),
    )
    op.create_index("tournaments_due", "tournaments", ["due"])
    op.create_index("tournaments_maker", "tournaments", ["maker"])
    op.create_table(
        "rounds",
        _owner(),
        _counter("evening"),
        _counter("number"),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "round_matches",
        _owner(),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("evening", sa.Integer, nullable=False),
        sa.Column("result", sa.Text),
    )
    op.create_index("round_matches_evening", "round_matches", ["tournament_id", "evening"])
    op.create_table(
        "tournament_listings",
        _owner(),
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("is_host", sa.Boolean, nullable=False),
    )
    op.create_index("tournament_listings_device", "tournament_listings", ["device"])
    op.create_table(
        "sums",
        _owner(),
        sa.Column("table_id", sa.Text, primary_key=True),
        _counter("hand"),
        _counter("throw"),
        _counter("entrant"),
        sa.Column("offered", sa.Text, primary_key=True),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
    )
    op.create_table(
        "invitation",
        _counter("id"),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("cookie", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
    )
