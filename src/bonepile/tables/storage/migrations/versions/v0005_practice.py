"""Each player's tries at puzzles, the coach's grades of their matches, and their drills."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _owner(name: str, of: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(of, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "puzzle_attempts",
        _owner("player_id", "players.id"),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("tries", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text),
    )
    op.create_table(
        "graded_matches",
        _owner("player_id", "players.id"),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("lost", sa.Double, nullable=False),
        sa.Column("mistakes", sa.Text, nullable=False),
    )
    op.create_table(
        "drills",
        _owner("player_id", "players.id"),
        _owner("table_id", "tables.id"),
        sa.Column("hand", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("step", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("decision", sa.Text, nullable=False),
        sa.Column("passes", sa.Integer, nullable=False),
        sa.Column("due", sa.Double),
    )
    op.create_index("drills_table", "drills", ["table_id"])
