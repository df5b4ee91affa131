"""Lasting players, with their devices."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _owner(primary_key: bool = True) -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text, player, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("face", sa.Text),
        sa.Column("made", sa.Double, nullable=False),
        sa.Column("maker", sa.Text, nullable=False),
    )
    op.create_index("players_maker", "players", ["maker"])
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        _owner(primary_key=False),
        sa.Column("kind", sa.Text, nullable=False),
    )
    op.create_index("devices_player", "devices", ["player_id"])
